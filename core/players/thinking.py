"""Computers think in processes of their own, where they hold up nobody's tap."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor

from core.games import View
from core.players import Decision, decide, simplest
from core.players.workers import Workers

log = logging.getLogger(__name__)

Think = Callable[[str, str, View, int], Awaitable[Decision | None]]
"""`core.players.decide`, to be awaited."""

_WORKERS = min(os.cpu_count() or 1, 4)
_PATIENCE = 60


class Thinkers:
    """Workers that start when first needed, and again if one dies or hangs."""

    def __init__(self) -> None:
        self._workers: Workers | None = None

    async def think(self, game: str, level: str, view: View, seed: int) -> Decision | None:
        workers = self._workers = self._workers or Workers(_WORKERS)
        try:
            async with asyncio.timeout(_PATIENCE):
                return await asyncio.wrap_future(workers.submit(decide, game, level, view, seed))
        except (BrokenExecutor, TimeoutError, OSError) as error:
            log.error("The %s player of %s gave no answer: %r", level, game, error)
            if workers is self._workers:
                self.close()
            return simplest(view)

    def close(self) -> None:
        if self._workers:
            self._workers.end()
            self._workers = None
