"""Worker processes that are shared fairly, so that nobody's work can starve another's."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import BrokenExecutor
from itertools import count
from typing import NamedTuple, Protocol, TypeVar

from cachetools import LRUCache

from core.players.workers import Workers

T = TypeVar("T")

WORKER_FAULTS = BrokenExecutor, TimeoutError, OSError
"""The worker died, froze or could not start. The next job gets a new one."""


class Run(Protocol):
    """`Pool.run`, or `run_here`."""

    def __call__(
        self, job: Callable[[], T], owner: Hashable = None, priority: int = 0
    ) -> Awaitable[T]: ...


async def run_here(job: Callable[[], T], owner: Hashable = None, priority: int = 0) -> T:
    """In this process, for when nothing else is waiting for it."""
    return job()


class _Ticket(NamedTuple):
    owner: Hashable
    priority: int
    granted: asyncio.Future[None]


class Pool:
    """Jobs go by priority, lowest first, and then their owners take turns.

    The last free worker is kept for an owner who has none.
    """

    def __init__(self, size: int, *, timeout: float = 60, background: bool = False) -> None:
        """`background` workers use only the processor time that nothing else wants."""
        self._free, self._timeout, self._background = size, timeout, background
        self._idle: list[Workers] = []
        self._waiting: list[_Ticket] = []
        self._running = Counter[Hashable]()
        self._turns, self._last_turn = count(), LRUCache[Hashable, int](10_000)

    async def run(self, job: Callable[[], T], owner: Hashable = None, priority: int = 0) -> T:
        """`job` is pickled. Its time-out starts once it has a worker."""
        ticket = _Ticket(owner, priority, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        self._grant()
        try:
            await asyncio.shield(ticket.granted)
            return await self._work(job)
        finally:
            if ticket.granted.done():
                self._free += 1
                self._running -= Counter([owner])
                self._grant()
            else:
                self._waiting.remove(ticket)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()

    def _grant(self) -> None:
        while self._free:
            allowed = (t for t in self._waiting if self._free > 1 or not self._running[t.owner])
            if not (ticket := min(allowed, key=self._place, default=None)):
                return
            self._waiting.remove(ticket)
            self._free -= 1
            self._running[ticket.owner] += 1
            self._last_turn[ticket.owner] = next(self._turns)
            ticket.granted.set_result(None)

    def _place(self, ticket: _Ticket) -> tuple[int, int]:
        return ticket.priority, self._last_turn.get(ticket.owner, -1)

    async def _work(self, job: Callable[[], T]) -> T:
        worker = self._idle.pop() if self._idle else Workers(1, background=self._background)
        try:
            async with asyncio.timeout(self._timeout):
                result = await asyncio.wrap_future(worker.submit(job))
        except BaseException:
            worker.end()
            raise
        self._idle.append(worker)
        return result
