"""The second half of a double tap, where the screen has changed under the thumb in between.

Layouts keep one question's buttons apart, but any question can follow any other: Pass on one
animal, and Pass on the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from core.clock import Clock

QUICK = 0.5
"""Seconds. Nobody reads a new question and answers it sooner than this after their last tap."""

Keyboard = Sequence[Sequence[str]]
"""Each button's data."""


class Spot(NamedTuple):
    """A chat grows upwards, so rows count from the bottom. The sides are shares of the width."""

    row: int
    left: float
    right: float

    def overlaps(self, other: "Spot") -> bool:
        return self.row == other.row and self.left < other.right and other.left < self.right


def spots(keyboard: Keyboard) -> dict[str, Spot]:
    return {
        data: Spot(height, place / len(row), (place + 1) / len(row))
        for height, row in enumerate(reversed(keyboard))
        for place, data in enumerate(row)
    }


class _Tap(NamedTuple):
    at: float
    spot: Spot
    offered: frozenset[str]


class RecentTaps:
    def __init__(self) -> None:
        self._last: dict[int, _Tap] = {}

    def doubled(self, person: int, keyboard: Keyboard, data: str, clock: Clock) -> bool:
        """Note a tap. Whether its button has only just appeared where the last tap fell."""
        now, quick = clock.now(), clock.span(QUICK)
        self._last = {who: tap for who, tap in self._last.items() if now - tap.at < quick}
        places, last = spots(keyboard), self._last.get(person)
        if not (spot := places.get(data)):
            return False
        if last and data not in last.offered and spot.overlaps(last.spot):
            return True
        self._last[person] = _Tap(now, spot, frozenset(places))
        return False
