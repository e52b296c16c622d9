"""A cache whose size follows what is in use."""

from collections import OrderedDict
from typing import Generic, TypeVar

from core.clock import Clock

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps at most `most` values, and none that has gone unused for `idle` seconds."""

    def __init__(self, clock: Clock, most: int, idle: float = 600) -> None:
        self._now, self._most, self._idle = clock.now, most, idle
        self._entries = OrderedDict[K, tuple[float, V]]()

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: K) -> V | None:
        if key not in self._entries:
            return None
        return self.put(key, self._entries[key][1])

    def put(self, key: K, value: V) -> V:
        now, entries = self._now(), self._entries
        entries[key] = now, value
        entries.move_to_end(key)
        while len(entries) > self._most or next(iter(entries.values()))[0] < now - self._idle:
            entries.popitem(last=False)
        return value

    def drop(self, key: K) -> None:
        self._entries.pop(key, None)
