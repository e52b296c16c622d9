"""What players type, in either language: amounts, and the words that the bot prints for moves."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from core.games import Refusal, Seat
from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.money import Money, exact_amounts, together, without
from core.games.kuhhandel.notation import read_money, read_number
from core.text.kuhhandel.labels import EMOJI
from core.text.translator import LANGUAGES, Translator
from core.text.typed import ANSWERS, answer_in, blunt, folded, split_at_names

_VERBS = {
    "accept": "accept 수락 받기 받을게 받을래 받아",
    "buy": "buy keep 구매 사기 살게 살께 살래 사 삽니다 사겠습니다",
    "sell": "sell sold 판매 팔기 팔게 팔께 팔래 팔아 팝니다 팔겠습니다",
    "counter": "counter 역제안",
    "trade": "trade challenge 트레이드 거래",
    "pay": "pay 내기 지불 낼게 낼께 냅니다",
    "bid": "bid bluff 입찰 블러핑 부를게",
    "offer": "offer offering 제안",
    "auction": "auction 경매",
}
_ALSO_NOUNS = {"offer", "auction"}
"""They give way to another verb: "accept the offer", 경매 패스."""
_FILLERS = (
    "a the for on with to it top card use option two 💡 🔨 "
    "님 에게 한테 에 을 를 으로 로 와 과 랑 이랑 하기 걸기 쓰기 옵션 맨 위 카드 마리 내가 제가 걸게"
)
_LONGEST = 400
"""Characters: enough to name every money card in the game."""
_NO_CARDS = re.compile(r"no cards|빈손")
# "1,200" is one number, but "0,100" and "50,100" are two cards each.
_THOUSANDS = re.compile(r"(?<![0-9,])([1-9]),(?=[0-9]{3}\b)|(?<=[0-9]),(?=000)")
_CURRENCY = re.compile(r"(?<=[0-9])\s*(원|won)|[₩$](?=[0-9])")
_DIGITS = {digit: value for value, digit in enumerate("일이삼사오육칠팔구", 1)}
_UNITS = {"십": 10, "백": 100, "천": 1000}
_IN_KOREAN = re.compile(rf"(?<![0-9])(?:[{''.join(_DIGITS)}]?[십백천])+")
_NEGATIVE = re.compile(r"(?<!\w)[-−–][0-9]")
_TOTAL_BEFORE_CARDS = re.compile(r"\b[0-9]+ ?(?=\([0-9])")
_REPEATED = re.compile(r"\b([0-9]{1,3}) ?[×x*] ?([1-9][0-9]?)\b")
_SEPARATORS = re.compile(r"[\s,+:·()=!]+|\.+(?![0-9])")


class Typed(NamedTuple):
    """The parts of a move that a message named."""

    verb: str = ""
    rival: Seat | None = None
    animal: Animal | None = None
    amounts: tuple[int, ...] | None = None
    """Empty for "no cards"."""


def read_typed(text: str, rivals: Mapping[Seat, str]) -> Typed:
    """Every word must be known, so that talk is never taken for a move.

    >>> read_typed("１,２００원", {}).amounts, read_typed("수락", {}).verb
    ((1200,), 'accept')
    >>> read_typed("Challenge Bo for the geese, offering 20 (0 + 10×2)", {1: "🤖Bo"})
    Typed(verb='trade', rival=1, animal=<Animal.GOOSE: 'goose'>, amounts=(0, 10, 10))
    """
    if len(text) > _LONGEST:
        raise Refusal("kuhhandel-typed-unknown", text=f"{text[:24]}…")
    if answer := answer_in(text):
        return Typed(answer)
    pieces = split_at_names(text, rivals, _vocabulary())
    named = {piece for piece in pieces if not isinstance(piece, str)}
    rest = blunt(" ".join(piece for piece in pieces if isinstance(piece, str)), _vocabulary())
    rest = _IN_KOREAN.sub(_in_digits, rest)
    if _NEGATIVE.search(rest):
        raise Refusal("kuhhandel-typed-negative")
    rest, empty_handed = _NO_CARDS.subn(" ", rest)
    rest = _TOTAL_BEFORE_CARDS.sub("", _THOUSANDS.sub(r"\1", _CURRENCY.sub("", rest)))
    rest = _REPEATED.sub(lambda cards: f"{cards[1]} " * int(cards[2]), rest)
    parts = [part for word in _SEPARATORS.split(rest) for part in _parts(word, text)]
    animals = {part for part in parts if isinstance(part, Animal)}
    verbs = {part for part in parts if isinstance(part, str) and part} - animals
    if verbs - {"yes", "no", "back"}:
        verbs.discard("yes")  # 네, 팔게요
    verbs = verbs - _ALSO_NOUNS or verbs
    if len(verbs) > 1 or len(animals) > 1 or len(named) > 1:
        raise Refusal("kuhhandel-typed-several")
    amounts = tuple(part for part in parts if isinstance(part, int))
    rival = min(named, default=None)
    typed = Typed(
        "".join(verbs), rival, min(animals, default=None), amounts or (() if empty_handed else None)
    )
    if typed == Typed():
        raise Refusal("kuhhandel-typed-unknown", text=text.strip()[:24])
    return typed


def _in_digits(number: re.Match[str]) -> str:
    """백오십 is 150."""
    terms = re.findall("([^십백천]?)([십백천])", number[0])
    return f" {sum(_DIGITS.get(digit, 1) * _UNITS[unit] for digit, unit in terms)}"


@cache
def _vocabulary() -> Mapping[str, str]:
    """What each word stands for: a verb, an `Animal`, or nothing."""
    animals = {
        Translator(language)(f"kuhhandel-{number}-{animal}"): animal
        for language in LANGUAGES
        for number in ("animal", "animals")
        for animal in Animal
    }
    verbs = {word: verb for verb, words in _VERBS.items() for word in words.split()}
    # Beside other words, a lone letter is more likely a slip than an answer.
    verbs |= {word: answer for word, answer in ANSWERS.items() if len(word) > 1 or word in "네넵응"}
    signs = {sign: animal for animal, sign in EMOJI.items()}
    return {**dict.fromkeys(_FILLERS.split(), ""), **verbs, **animals, **signs}


@cache
def _part() -> re.Pattern[str]:
    known = sorted(_vocabulary(), key=len, reverse=True)
    return re.compile("|".join(["[0-9]+", "[a-z]+", *map(re.escape, known)]))


def _parts(word: str, text: str) -> Iterator[str | int]:
    """Korean joins its particles to a word: 소에, 50에."""
    parts = _part().findall(word)
    if "".join(parts) != word or not all(p.isdecimal() or p in _vocabulary() for p in parts):
        as_typed = next((typed for typed in text.split() if word in folded(typed)), text.strip())
        raise Refusal("kuhhandel-typed-unknown", text=as_typed[:24])
    return (read_number(part) if part.isdecimal() else _vocabulary()[part] for part in parts)


def typed_cards(amounts: Sequence[int], purse: Money) -> Money:
    """Cards by name (`50 10 0`), or one amount to be made up, with any 0s (`60 0`)."""
    zeros = [amount for amount in amounts if not amount]
    if len(amounts) - len(zeros) == 1:
        cards = together(zeros, _exactly(sum(amounts), purse))
    else:
        cards = read_money([str(amount) for amount in amounts])
    without(purse, cards)
    return cards


def _exactly(amount: int, purse: Money) -> Money:
    ways = exact_amounts(purse)
    if amount > sum(purse):
        raise Refusal("kuhhandel-typed-too-much", amount=amount, total=sum(purse))
    if amount not in ways:
        below = max(way for way in ways if way < amount)
        above = min(way for way in ways if way > amount)
        raise Refusal("kuhhandel-typed-inexact", amount=amount, below=below, above=above)
    return ways[amount]
