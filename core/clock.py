"""The one clock that tables, delivery and the sandbox share."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass


@dataclass(frozen=True)
class Clock:
    """Tells the time in Unix seconds. `scale` stretches or shrinks every span of play."""

    scale: float = 1.0
    now: Callable[[], float] = time.time

    def span(self, seconds: float) -> float:
        return seconds * self.scale

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(self.span(seconds))

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when `event` is set or the time is `until`, whichever comes first."""
        with suppress(TimeoutError):
            # A wait too short for the clock to register would spin.
            async with asyncio.timeout(max(until - self.now(), 0.001)):
                await event.wait()
