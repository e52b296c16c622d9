"""Calls that are made once and not kept current: replies, and the answers to taps."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.clock import Clock
from telegram_bot.delivery.post import Call

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Letter:
    clock: Clock
    make: Callable[[], Awaitable[object]]
    due: float
    expires: float
    """After this it would be no use, so it is not tried any more."""
    content: object = None
    """Equal for two letters that say the same."""

    async def plan(self) -> Call | None:
        return Call(self._deliver) if self.clock.now() < self.expires else None

    async def _deliver(self) -> None:
        await self.make()
        self.expires = 0

    async def refused(self, error: Exception) -> None:
        log.info("Telegram refused a reply: %r", error)
        self.expires = 0
