"""The one clock that tables, delivery and the sandbox share."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass


def _elapsed() -> float:
    """Monotonic, and counting the time that the machine sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


_START = time.time() - _elapsed()


@dataclass(frozen=True)
class Clock:
    """`scale` stretches or shrinks every span of play."""

    scale: float = 1.0
    now: Callable[[], float] = lambda: _START + _elapsed()
    """Seconds that never step, for pacing and waiting. They mean nothing to another process."""
    wall: Callable[[], float] = time.time
    """Unix time, for what is stored or shown. The host may set it either way."""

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
