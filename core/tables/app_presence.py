"""Who has a table in view in a client that shows each change at once."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Presence:
    def __init__(self) -> None:
        self._looking = Counter[tuple[int, int]]()
        self.listeners: list[Callable[[int, int], None]] = []
        """Each is given the table and the person, when they stop looking."""

    def is_looking(self, table: int, person: int) -> bool:
        return (table, person) in self._looking

    @contextmanager
    def looking(self, table: int, person: int) -> Iterator[None]:
        self._looking[table, person] += 1
        try:
            yield
        finally:
            self._looking[table, person] -= 1
            if not self._looking[table, person]:
                del self._looking[table, person]
                for listener in self.listeners:
                    listener(table, person)
