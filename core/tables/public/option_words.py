"""The words after a game's command, in any language: `/tichu 500 slow`, `/tichu 느긋하게`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from unicodedata import normalize

from core.games import Option, Refusal, Value, rules_of
from core.tables.public.settings import TABLE_OPTIONS, TURN, Settings, table_options, with_choices
from core.text import LANGUAGES, Translator, choice_name

Meaning = tuple[str, Value]
"""An option's name, and a value for it."""

_NUMBER = re.compile(r"(\d{1,9})(\D*)")


def choice_label(game: str, option: Option, value: Value, tr: Translator) -> str:
    return choice_name("table" if option in TABLE_OPTIONS else game, option, value, tr)


def with_words(game: str, settings: Settings, words: Sequence[str], language: str) -> Settings:
    """Apply each word: a choice, the name of a switch, or a number. `language` is a refusal's."""
    known = _vocabulary(game)
    numeric = [option for option in rules_of(game).options if option.numbers]
    choices: dict[str, Value] = {}
    numbers = []
    rest = [normalize("NFKC", word) for word in words]
    while rest:
        # A label is one word or two.
        length = 2 if _plain(rest[:2]) in known else 1
        typed, rest = rest[:length], rest[length:]
        if meaning := known.get(_plain(typed)):
            choices.update([meaning])
        elif (number := _number(game, numeric, typed[0])) is not None:
            numbers.append(number)
        else:
            allowed = [*_offered(game, language), *(option.allowed for option in numeric)]
            raise Refusal("word-unknown", word=typed[0][:30], allowed=", ".join(allowed))
    for number in numbers:
        options = with_choices(game, settings, choices).options
        choices[next((o for o in numeric if o.applies(options)), numeric[0]).name] = number
    return with_choices(game, settings, choices)


def _plain(words: Sequence[str]) -> str:
    return " ".join(words).lower().rstrip(",")


def _number(game: str, numeric: Sequence[Option], word: str) -> int | None:
    """Bare, or as a label writes it: `500점`."""
    if not (numeric and (match := _NUMBER.fullmatch(word.replace(",", "")))):
        return None
    number = int(match[1])
    labels = (choice_name(game, o, number, Translator(c)) for o in numeric for c in LANGUAGES)
    return number if not match[2] or match[0] in (x.replace(",", "") for x in labels) else None


def _labels(game: str, language: str) -> Iterator[tuple[list[str], Meaning]]:
    """The words of each choice's label. A table's switch is named only to turn it on."""
    of_the_rules = rules_of(game).options
    for option in (o for o in (*of_the_rules, *table_options(game)) if not o.numbers):
        for choice in option.choices:
            if option in of_the_rules or isinstance(choice, str) or (choice and not option.default):
                label = choice_label(game, option, choice, Translator(language))
                yield re.findall(r"[^\W\d]+", label.partition("(")[0]), (option.name, choice)


def _offered(game: str, language: str) -> list[str]:
    return [_plain(words[:1]) for words, _ in _labels(game, language)]


@cache
def _vocabulary(game: str) -> dict[str, Meaning]:
    known: dict[str, Meaning] = {}
    for language in LANGUAGES:
        tr = Translator(language)
        for words, (name, choice) in _labels(game, language):
            spellings = [_plain(words[:1]), _plain(words[:2]), "".join(words).lower()]
            if choice:
                word = choice if isinstance(choice, str) else name
                others = tr(f"words-for-{word}").split() if tr.knows(f"words-for-{word}") else []
                spellings += [word, *others]
            known |= dict.fromkeys(spellings, (name, choice))
        known |= {tr("word-for-turn", seconds=n): (TURN.name, n) for n in TURN.choices}
    return known
