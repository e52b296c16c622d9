"""How fast Telegram lets a bot speak: in one chat, in one group, and in all."""

import asyncio
import math
from collections.abc import Callable
from typing import NamedTuple

from core.clock import Clock
from telegram_bot.limits import TokenBucket

CHAT_GAP = 1.0
GROUP_GAP, GROUP_BURST = 3.4, 3
"""A burst of 3 and then one every 3.4 s make at most 20 in any minute, and never a long stall."""
CALM_GAP, CALM_BURST = 4.0, 10
"""A private chat may allow only 20 a minute too. Past this pace it is busy, and saves what is left
for questions and for its reader's own taps."""
OVERALL_RATE = 30

_CALM_MEMORY = 120
_OVERSPENT = 20
"""A busy chat is overspent if it would take this long a silence to calm it."""
_SLOWED_PER_SECOND, _LONGEST_SLOWED = 15, 3600
"""A chat is slowed for this many seconds for each one of a 429's wait, up to an hour."""
_SLOWEST_GAP = 8
_TICK = 0.001
"""The loop's timers are no finer than this."""


class Gap(NamedTuple):
    """How long after its chat's last write a write waits, for changes to merge with."""

    busy: float = 0
    overspent: float = 0


class ChatBudget:
    """When one chat may next be written in."""

    def __init__(self, clock: Clock, started: float, *, group: bool) -> None:
        """The run before this one may have used the limits up until `started`."""
        self._clock, self._group = clock, group
        self._limits = [TokenBucket(clock.span(CHAT_GAP), spent_at=started)]
        if group:
            self._limits.append(TokenBucket(clock.span(GROUP_GAP), GROUP_BURST, started))
        self._calm = TokenBucket(clock.span(CALM_GAP), CALM_BURST)
        self._slowed, self._slowed_gap = TokenBucket(0), 0.0
        self._written_at = self._slowed_until = self.barred_until = -math.inf

    @property
    def ready_at(self) -> float:
        slowed = min(self._slowed.ready_at, self._slowed_until)
        return max(self.barred_until, slowed, *(limit.ready_at for limit in self._limits))

    @property
    def rested_at(self) -> float:
        """After this there is nothing to remember."""
        return max(self._slowed_until, *(each.rested_at for each in (self._calm, *self._limits)))

    def spare_at(self, gap: Gap) -> float:
        """When to make a write that can wait. In a calm chat, that is at once."""
        calm_at = max(self._calm.ready_at, self._slowed_until)
        overspent = calm_at > self._written_at + self._clock.span(_OVERSPENT)
        return min(self._written_at + (gap.overspent if overspent else gap.busy), calm_at)

    def spend(self) -> None:
        self._written_at = now = self._clock.now()
        for bucket in (self._calm, self._slowed, *self._limits):
            bucket.spend(now)
        self._calm.rested_at = min(self._calm.rested_at, now + self._clock.span(_CALM_MEMORY))

    def bar(self, seconds: float) -> None:
        """A 429. The chat then goes slower: for longer after a long wait, and more each time."""
        now = self._clock.now()
        usual = GROUP_GAP if self._group else 0
        gap = self._slowed_gap if now < self._slowed_until else usual
        self._slowed_gap = min(max(1.5 * gap, GROUP_GAP), _SLOWEST_GAP)
        self._slowed = TokenBucket(self._clock.span(self._slowed_gap), GROUP_BURST)
        self.barred_until = now + seconds
        until = self.barred_until + min(_SLOWED_PER_SECOND * seconds, _LONGEST_SLOWED)
        self._slowed_until = max(self._slowed_until, until)


class PriorityGate:
    """Has room for `places` calls, and admits them `spacing` apart, the soonest due first."""

    def __init__(self, clock: Clock, places: int = 1, spacing: float = 0) -> None:
        self._clock, self._free, self._spacing = clock, places, spacing
        self._waiting: dict[asyncio.Future[None], Callable[[], float]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._opens_at = 0.0

    @property
    def crowded(self) -> bool:
        return bool(self._waiting)

    async def enter(self, due: Callable[[], float]) -> None:
        """`due` is asked again at each opening, since a wait can become urgent."""
        ticket = asyncio.get_running_loop().create_future()
        self._waiting[ticket] = due
        self._admit()
        await ticket

    def leave(self) -> None:
        self._free += 1
        self._admit()

    def close_until(self, time: float) -> None:
        self._opens_at = max(self._opens_at, time)

    def _admit(self) -> None:
        while self._waiting and self._free and not self._timer:
            now = self._clock.now()
            if self._opens_at > now + _TICK:
                self._timer = asyncio.get_running_loop().call_later(
                    self._opens_at - now, self._wake
                )
                return
            ticket = min(self._waiting, key=lambda waiting: self._waiting[waiting]())
            del self._waiting[ticket]
            if not ticket.cancelled():
                self._free -= 1
                self._opens_at = max(self._opens_at, now) + self._spacing
                ticket.set_result(None)

    def _wake(self) -> None:
        self._timer = None
        self._admit()
