"""The arguments of Kuhhandel's moves, read and written."""

import re
from collections.abc import Sequence

from core.games.errors import Unreadable
from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.money import VALUES, Money
from core.games.moves import Move, Seat

Argument = int | Animal

_NUMBER = re.compile(r"[0-9]{1,9}")
_CARDS = {str(value): value for value in VALUES}
_BARE = ("auction", "pass", "close", "sell", "buy", "accept")
_WITH_MONEY = ("pay", "counter", "offer")


def write(seat: Seat | None, verb: str, *arguments: Argument) -> Move:
    return Move(seat, verb, tuple(map(str, arguments)))


def read_number(word: str) -> int:
    if not _NUMBER.fullmatch(word):
        reason = (
            "kuhhandel-number-long" if word.isascii() and word.isdigit() else "kuhhandel-number"
        )
        raise Unreadable(reason, text=word[:24])
    return int(word)


def read_animal(word: str) -> Animal:
    try:
        return Animal(word.lower())
    except ValueError:
        raise Unreadable("kuhhandel-animal-unknown", text=word[:24]) from None


def read_money(words: Sequence[str]) -> Money:
    for word in words:
        if word not in _CARDS:
            raise Unreadable("kuhhandel-card-unknown", text=word[:24])
    return tuple(sorted(_CARDS[word] for word in words))


def read(move: Move) -> Sequence[Argument]:
    """A move's arguments, in their standard order.

    >>> read(Move.parse("0 trade 2 Cow 50 0"))
    [2, <Animal.COW: 'cow'>, 0, 50]
    """
    match move.verb, move.words:
        case verb, () if verb in _BARE:
            return []
        case verb, cards if verb in _WITH_MONEY:
            return read_money(cards)
        case "deck", animals:
            return [read_animal(word) for word in animals]
        case "bid", (amount,):
            return [read_number(amount)]
        case "trade", (rival, animal, *offer):
            return [read_number(rival), read_animal(animal), *read_money(offer)]
        case ("bid" | "trade") as verb, _:
            raise Unreadable(f"kuhhandel-form-{verb}")
        case verb, _ if verb in _BARE:
            raise Unreadable("kuhhandel-form-bare", verb=verb)
    raise Unreadable("kuhhandel-verb-unknown", text=move.verb[:24])
