"""How fast Telegram lets a bot speak: in one chat, in one group, and in all."""

import asyncio
from collections.abc import Callable

from core.clock import Clock
from telegram_bot.limits import TokenBucket

CHAT_GAP = 1.0
GROUP_GAP, GROUP_BURST = 3.4, 3
"""A burst of 3 and then one every 3.4 s make at most 20 in any minute, and never a long stall."""
OVERALL_RATE = 30

_TICK = 0.001
"""The loop's timers are no finer than this."""


def buckets_for(clock: Clock, started: float, *, group: bool) -> list[TokenBucket]:
    """A chat's limits. The run before this one may have used them up until `started`."""
    chat = TokenBucket(clock.span(CHAT_GAP), spent_at=started)
    return [chat, TokenBucket(clock.span(GROUP_GAP), GROUP_BURST, started)] if group else [chat]


class PriorityGate:
    """Has room for `places` calls, and admits them `spacing` apart, the soonest due first."""

    def __init__(self, clock: Clock, places: int = 1, spacing: float = 0) -> None:
        self._clock, self._free, self._spacing = clock, places, spacing
        self._waiting: dict[asyncio.Future[None], Callable[[], float]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._opens_at = 0.0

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
