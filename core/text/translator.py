"""Messages by name, from every `*.en.ftl` and `*.ko.ftl` under this package."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

from fluent.runtime import FluentBundle, FluentResource

from core.games import Seat
from core.text.korean import with_particle

LANGUAGES = ("en", "ko")


def language_for(tag: str | None) -> str:
    """The language that we speak to someone whose app says `tag`, such as `ko-KR`."""
    code = (tag or "")[:2].lower()
    return code if code in LANGUAGES else LANGUAGES[0]


def _josa(word: object, particle: str) -> str:
    return with_particle(f"{word:,}" if isinstance(word, int) else str(word), particle)


def _capital(word: str) -> str:
    """The reader at the start of a sentence. Names are left as their owners write them."""
    return f"Y{word[1:]}" if word.partition(" ")[0] in ("you", "your") else word


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"JOSA": _josa, "CAP": _capital}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for path in sorted(Path(__file__).parent.rglob(f"*.{language}.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


# Fluent is slow, and every screen of a table repeats most of the last one's lines.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, arguments: tuple[tuple[str, object], ...]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{language} message {key}: {errors[0]!r}")
    return str(text)


@dataclass(frozen=True)
class Translator:
    """Speaks one language to one reader. All that it says is plain text, still to be escaped."""

    language: str
    names: tuple[str, ...] = ()
    """The players, by seat."""
    me: Seat | None = None
    stand_in_moves: Mapping[int, Seat] = field(default_factory=dict, hash=False)
    """Moves that a computer made for a person, by `Event.move`."""
    former_names: tuple[tuple[Seat, int, str], ...] = ()
    """Oldest first: a seat, how many moves had been made when it changed hands, and from whom."""
    stood_in_for: Seat | None = None
    """Whose stand-in made the move that is being told. `at` sets it."""

    def __call__(self, key: str, /, **arguments: object) -> str:
        return _format(self.language, key, tuple(arguments.items()))

    def at(self, move: int) -> Self:
        """For telling of one move: with the names of that time, and its stand-in marked.

        >>> tr = Translator("en", ("Ann", "Di"), 1, {7: 0}, ((1, 5, "Bo"),))
        >>> tr.at(5).who(1), tr.at(6).who(1), tr.at(7).who(0)
        ('Bo', 'you', 'Ann’s stand-in 🤖')
        """
        if not self.former_names and self.stood_in_for == self.stand_in_moves.get(move):
            return self
        then = {seat: name for seat, until, name in reversed(self.former_names) if move <= until}
        names = tuple(then.get(seat, name) for seat, name in enumerate(self.names))
        mine = self.me is not None and names[self.me] == self.names[self.me]
        me = self.me if mine else None
        return replace(self, names=names, me=me, stood_in_for=self.stand_in_moves.get(move))

    def who(self, seat: Seat) -> str:
        """A player in a sentence: "you", "Ann"; 나, 민수님, and a computer without the 님."""
        name = self.names[seat]
        if seat == self.stood_in_for:
            return self("who-your-stand-in") if seat == self.me else self("who-stand-in", name=name)
        if seat == self.me:
            return self("who-you")
        return name if name.startswith("🤖") else self("who-person", name=name)

    def name(self, seat: Seat) -> str:
        """A player at the head of a line, or in a list: "You", "Ann"; 나, 민수."""
        plain = seat not in (self.me, self.stood_in_for)
        return self.names[seat] if plain else _capital(self.who(seat))

    def knows(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)
