"""Computers think in processes of their own, where they hold up nobody's tap."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from core.games import View
from core.players import Decision, decide, simplest

log = logging.getLogger(__name__)

Think = Callable[[str, str, View, int], Awaitable[Decision | None]]
"""`core.players.decide`, to be awaited."""

_WORKERS = min(os.cpu_count() or 1, 4)
_PATIENCE = 60


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Thinkers:
    """A pool that starts when it is first needed, and again if a worker dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, game: str, level: str, view: View, seed: int) -> Decision | None:
        context = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(_WORKERS, context, _serve_parent)
        try:
            async with asyncio.timeout(_PATIENCE):
                return await asyncio.wrap_future(self._pool.submit(decide, game, level, view, seed))
        except (BrokenExecutor, TimeoutError, OSError) as error:
            log.error("The %s player of %s gave no answer: %r", level, game, error)
            self.close(cancel=False)
            return simplest(view)

    def close(self, *, cancel: bool = True) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=cancel)
            self._pool = None
