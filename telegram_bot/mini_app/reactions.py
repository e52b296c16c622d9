"""One-tap reactions. They live a few seconds in memory, and are no part of the record."""

from math import inf, nextafter
from typing import NamedTuple

from cachetools import TTLCache

from core.clock import Clock
from core.games import Refusal, Seat
from telegram_bot.limits import Limit

SIGNS = {"good": "👍", "bravo": "👏", "laugh": "😂", "wow": "😮", "cry": "😭", "think": "🤔"}
LIMIT = 3, 3.0
"""So many at once, and then one more every so many seconds."""
_LIFE = 5


class Reaction(NamedTuple):
    at: float
    seat: Seat
    sign: str


class Reactions:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._limit = clock, Limit(clock, *LIMIT)
        self._recent = TTLCache[int, list[Reaction]](10_000, ttl=_LIFE, timer=clock.now)

    def add(self, table: int, person: int, seat: Seat, name: str) -> None:
        if name not in SIGNS:
            raise Refusal("button-unknown")
        if not self._limit.allows(person):
            raise Refusal("too-fast")
        earlier = self.since(table, 0)
        # Its time is its place in the order too, and the clock may not have moved since the last.
        at = max([self._clock.now(), *(nextafter(reaction.at, inf) for reaction in earlier)])
        self._recent[table] = [*earlier, Reaction(at, seat, SIGNS[name])]

    def since(self, table: int, heard: float) -> list[Reaction]:
        """Those that came after the one at `heard`."""
        oldest = max(heard, self._clock.now() - _LIFE)
        return [reaction for reaction in self._recent.get(table, ()) if reaction.at > oldest]
