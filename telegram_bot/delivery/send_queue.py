"""Makes calls inside Telegram's budget. Each chat has a queue, and delays no other."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple, Protocol

from telegram.error import RetryAfter, TelegramError

from core.clock import Clock
from core.storage.transactions import OUTAGES
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.rate_limits import PriorityGate, buckets_for
from telegram_bot.limits import TokenBucket

log = logging.getLogger(__name__)

Spawn = Callable[[Coroutine[Any, Any, None]], object]

LOW_PRIORITY_DELAY = 5
"""How long what is not urgent gives way to what is."""
_BACK_OFF = (0.5, 1, 2, 4, 8, 15, 30)


class Call(NamedTuple):
    make: Callable[[], Awaitable[object]]
    chat: int | None = None
    """Whose budget it spends. Only sends and edits spend any."""


class SendJob(Protocol):
    @property
    def due(self) -> float: ...

    async def plan(self) -> Call | None:
        """The next call as things stand now, or `None` when the errand is done."""

    async def refused(self, error: Exception) -> None:
        """The last call can never succeed, so the next plan must differ."""


class _ChatQueue:
    """The errands that want to write in one chat. They go one at a time."""

    def __init__(self, clock: Clock, buckets: list[TokenBucket]) -> None:
        self.jobs: list[SendJob] = []
        self.gate, self._buckets = PriorityGate(clock), buckets
        self.rested_at = 0.0
        self._follow_buckets()

    def due(self) -> float:
        return min((job.due for job in self.jobs), default=math.inf)

    def spend(self, now: float) -> None:
        for bucket in self._buckets:
            bucket.spend(now)
        self._follow_buckets()

    def close_until(self, time: float) -> None:
        self.gate.close_until(time)
        self.rested_at = max(self.rested_at, time)

    def _follow_buckets(self) -> None:
        self.gate.close_until(max(bucket.ready_at for bucket in self._buckets))
        self.rested_at = max(self.rested_at, *(bucket.rested_at for bucket in self._buckets))


class SendQueue:
    def __init__(self, clock: Clock, rate: float, spawn: Spawn) -> None:
        self.clock, self.spawn, self._started = clock, spawn, clock.now()
        # Spread evenly, calls leave an opening soon for one that is urgent.
        self._gate = PriorityGate(clock, math.ceil(rate), clock.span(1 / rate))
        # The 0 stays until there are enough of them to tell the quickest by.
        self._round_trips = deque([0.0], maxlen=200)
        self._chats: dict[int, _ChatQueue] = {}
        self.jobs: set[SendJob] = set()

    def submit(self, job: SendJob) -> None:
        """See the errand through, unless that is being done already."""
        if job not in self.jobs:
            self.jobs.add(job)
            self.spawn(self._run(job))

    async def _run(self, job: SendJob) -> None:
        failures = 0
        while job in self.jobs:
            try:
                await self._step(job)
                failures = 0
            except RetryAfter as error:
                await asyncio.sleep(bot_api.seconds_asked(error))
            except Exception as error:
                log.warning("A call will be tried again: %r", error)
                await self.clock.sleep(_BACK_OFF[min(failures, len(_BACK_OFF) - 1)])
                failures += 1

    async def _step(self, job: SendJob) -> None:
        try:
            if not (call := await job.plan()):
                self.jobs.remove(job)
            elif call.chat is None:
                await call.make()
            else:
                await self._write(job, call.chat)
        except Exception as error:
            if bot_api.passes(error) or isinstance(error, OUTAGES):
                raise
            if not isinstance(error, TelegramError):
                log.exception("A message could not be made")
            await job.refused(error)

    async def _write(self, job: SendJob, chat: int) -> None:
        line = self._line(chat)
        line.jobs.append(job)
        await line.gate.enter(lambda: job.due)
        await self._gate.enter(line.due)
        call, rest = None, self.clock.span(1)
        try:
            # Plan again: whatever was superseded during the wait is never sent.
            if (call := await job.plan()) and call.chat == chat:
                sent = self.clock.now()
                await call.make()
                # The way back, and the next call's way there, take most of the quickest round trip.
                self._round_trips.append(max(self.clock.now() - sent, 0))
                rest -= 0.8 * min(self._round_trips)
        except RetryAfter as error:
            line.close_until(self.clock.now() + bot_api.seconds_asked(error))
            raise
        finally:
            # Telegram counts from some moment before its answer, so counting from it is safe.
            if call and call.chat == chat:
                line.spend(self.clock.now())
            asyncio.get_running_loop().call_later(rest, self._gate.leave)
            line.jobs.remove(job)
            line.gate.leave()

    def _line(self, chat: int) -> _ChatQueue:
        if chat not in self._chats:
            # A line remembers what its chat has spent, so it stays until that is made good.
            now, lines = self.clock.now(), self._chats.items()
            self._chats = {c: line for c, line in lines if line.jobs or line.rested_at > now}
            buckets = buckets_for(self.clock, self._started, group=chat < 0)
            self._chats[chat] = _ChatQueue(self.clock, buckets)
        return self._chats[chat]
