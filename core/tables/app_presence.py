"""Who has a table in view in a client that shows each change at once."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

_REMEMBERED = 10_000


class Presence:
    """An open window may have nobody in front of it, so their input counts too."""

    def __init__(self) -> None:
        self._looking = Counter[tuple[int, int]]()
        self._input_at = LRUCache[tuple[int, int], float](_REMEMBERED)
        self._missed_at = LRUCache[tuple[int, int], float](_REMEMBERED)
        self.listeners: list[Callable[[int, int], None]] = []
        """Each is given the table and the person, when they stop looking."""

    def is_looking(self, table: int, person: int) -> bool:
        return (table, person) in self._looking and (table, person) not in self._missed_at

    def last_input(self, table: int, person: int) -> float:
        return self._input_at.get((table, person), -math.inf)

    def note_input(self, table: int, person: int, at: float) -> None:
        self._input_at[table, person] = max(at, self.last_input(table, person))
        if at > self._missed_at.get((table, person), math.inf):
            del self._missed_at[table, person]

    def miss(self, table: int, person: int, now: float) -> None:
        """They seem to have walked away. They count as gone until their next input."""
        self._missed_at[table, person] = now
        self._announce(table, person)

    @contextmanager
    def looking(self, table: int, person: int) -> Iterator[None]:
        self._looking[table, person] += 1
        try:
            yield
        finally:
            self._looking[table, person] -= 1
            if not self._looking[table, person]:
                del self._looking[table, person]
                self._announce(table, person)

    def _announce(self, table: int, person: int) -> None:
        for listener in self.listeners:
            listener(table, person)
