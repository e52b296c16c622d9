"""How far a screen is behind its table: what is sent first, and who was kept waiting."""

import math
from typing import NamedTuple

from core.clock import Clock
from telegram_bot.delivery.send_queue import LOW_PRIORITY_DELAY

LATE = 2
"""A screen that takes longer than this to arrive has kept its reader waiting."""


class _Pending(NamedTuple):
    """Changes that the reader has not been shown."""

    since: float = math.inf
    due: float = math.inf

    def plus(self, other: "_Pending") -> "_Pending":
        return _Pending(min(self.since, other.since), min(self.due, other.due))


class Lag:
    """Follows each change through three steps: noted, rendered (`draw`), and sent (`arrive`)."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._noted = self._drawn = _Pending()
        self._arrived_at = self._excused_until = -math.inf
        self._last_late = (math.inf, -math.inf)

    @property
    def due(self) -> float:
        """With no change owed, whatever is left to do is in no hurry."""
        due = min(self._noted.due, self._drawn.due)
        return due if due < math.inf else self._arrived_at + self._clock.span(LOW_PRIORITY_DELAY)

    @property
    def since(self) -> float:
        """When the oldest change that has not been shown was made."""
        return min(self._noted.since, self._drawn.since)

    @property
    def owed(self) -> bool:
        return self.since < math.inf

    @property
    def has_arrived(self) -> bool:
        """At least once since the table was loaded."""
        return self._arrived_at > -math.inf

    def note(self, *, urgent: bool) -> None:
        now = self._clock.now()
        due = now if urgent else now + self._clock.span(LOW_PRIORITY_DELAY)
        self._noted = self._noted.plus(_Pending(now, due))

    def draw(self) -> None:
        self._noted, self._drawn = _Pending(), self._drawn.plus(self._noted)

    def excuse(self, until: float) -> None:
        """A wait that we chose, to merge edits, is no lateness."""
        self._excused_until = until

    def arrive(self) -> None:
        self._arrived_at = now = self._clock.now()
        if self._is_overdue(self._drawn.since):
            self._last_late = self._drawn.since, now
        self._drawn = _Pending()

    def was_late(self, made_before: float, waiting_after: float) -> bool:
        """Whether a change made before the one time came late, and well after the other."""
        owed = [(self.since, self._clock.now())] if self._is_overdue(self.since) else []
        return any(
            made < made_before and shown > waiting_after + self._clock.span(LATE) / 2
            for made, shown in (*owed, self._last_late)
        )

    def _is_overdue(self, made: float) -> bool:
        return self._clock.now() > max(made, self._excused_until) + self._clock.span(LATE)
