"""The notation that every game's moves are written in: `SEAT verb arguments`."""

import re
from typing import NamedTuple, Self

from core.games.errors import Unreadable

Seat = int

DEALER = None
"""The seat of whoever makes the moves of chance and of the clock, written `*`."""

_MOVE = re.compile(r"\s*(\*|[0-9]{1,2})\s+([A-Za-z]+)(\s.*)?", re.DOTALL)


class Move(NamedTuple):
    """One move of any game.

    >>> Move.parse("1 Bid  30")
    Move(seat=1, verb='bid', words=('30',))
    >>> str(Move(DEALER, "close"))
    '* close'
    """

    seat: Seat | None
    verb: str
    words: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := _MOVE.fullmatch(text)):
            raise Unreadable("move-unreadable", text=text[:40])
        seat, verb, rest = match.groups("")
        return cls(DEALER if seat == "*" else int(seat), verb.lower(), tuple(rest.split()))

    def __str__(self) -> str:
        return " ".join(("*" if self.seat is DEALER else str(self.seat), self.verb, *self.words))
