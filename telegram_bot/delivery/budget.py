"""How fast Telegram lets a bot speak: in one chat, in one group, and in all."""

import asyncio
from collections.abc import Callable

from core.clock import Clock

CHAT_GAP = 1.0
GROUP_GAP, GROUP_BURST = 3.4, 3
"""A burst of 3 and then one every 3.4 s make at most 20 in any minute, and never a long stall."""
OVERALL_RATE = 30
_MARGIN = 1.04
"""Calls arrive a little less evenly than they leave."""


class Pacer:
    """Allows `burst` events at once, and one more every `gap` seconds."""

    def __init__(self, gap: float, burst: int = 1, spent_at: float | None = None) -> None:
        self._gap, self._allowance = gap, gap * (burst - 1)
        self.rested_at = 0 if spent_at is None else spent_at + gap * burst

    @property
    def ready_at(self) -> float:
        return self.rested_at - self._allowance

    def spend(self, now: float) -> None:
        self.rested_at = max(self.rested_at, now) + self._gap


def pacers_for(clock: Clock, started: float, *, group: bool) -> list[Pacer]:
    """A chat's limits. The run before this one may have used them up until `started`."""
    chat = Pacer(clock.span(CHAT_GAP), spent_at=started)
    return [chat, Pacer(clock.span(GROUP_GAP), GROUP_BURST, started)] if group else [chat]


class Gate:
    """Lets calls through at an even rate, the one that is due first ahead of the others."""

    def __init__(self, clock: Clock, rate: float) -> None:
        self._clock = clock
        self._pacer = Pacer(clock.span(_MARGIN / rate))
        self._waiting: dict[asyncio.Future[None], Callable[[], float]] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def turn(self, due: Callable[[], float]) -> None:
        """`due` is asked again at each opening, since a wait can become urgent."""
        ticket = asyncio.get_running_loop().create_future()
        self._waiting[ticket] = due
        if not self._timer:
            self._open()
        await ticket

    def _open(self) -> None:
        self._timer = None
        while self._waiting:
            now = self._clock.now()
            # The loop's timers are no finer than a millisecond.
            if (wait := self._pacer.ready_at - now) > 0.001:
                self._timer = asyncio.get_running_loop().call_later(wait, self._open)
                return
            ticket = min(self._waiting, key=lambda waiting: self._waiting[waiting]())
            del self._waiting[ticket]
            if not ticket.cancelled():
                self._pacer.spend(now)
                ticket.set_result(None)
