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
from telegram_bot.delivery.rate_limits import CHAT_GAP, ChatBudget, Gap, PriorityGate

log = logging.getLogger(__name__)

Spawn = Callable[[Coroutine[Any, Any, None]], object]

LOW_PRIORITY_DELAY = 5
"""How long what is not urgent gives way to what is."""
_BACK_OFF = (0.5, 1, 2, 4, 8, 15, 30)


class Call(NamedTuple):
    make: Callable[[], Awaitable[object]]
    chat: int | None = None
    """Whose budget it spends. Only sends and edits spend any."""
    not_before: float = 0
    gap: Gap = Gap()


class SendJob(Protocol):
    @property
    def due(self) -> float: ...

    async def plan(self) -> Call | None:
        """The next call as things stand now, or `None` when the job is done."""

    def postponed(self, until: float) -> None:
        """The planned call waits by choice, until then or until the job is submitted again."""

    async def refused(self, error: Exception) -> None:
        """The last call can never succeed, so the next plan must differ."""


class _ChatQueue:
    """The jobs that want to write in one chat. They go one at a time."""

    def __init__(self, clock: Clock, budget: ChatBudget) -> None:
        self.jobs: list[SendJob] = []
        self.gate, self.budget = PriorityGate(clock), budget
        self.gate.close_until(budget.ready_at)

    def due(self) -> float:
        return min((job.due for job in self.jobs), default=math.inf)


class SendQueue:
    def __init__(self, clock: Clock, rate: float, spawn: Spawn) -> None:
        self.clock, self.spawn, self._started = clock, spawn, clock.now()
        # Spread evenly, calls leave an opening soon for one that is urgent.
        self._gate = PriorityGate(clock, math.ceil(rate), clock.span(1 / rate))
        # The 0 stays until there are enough of them to tell the quickest by.
        self._round_trips = deque([0.0], maxlen=200)
        self._chats: dict[int, _ChatQueue] = {}
        self._failing: set[SendJob] = set()
        self.jobs: dict[SendJob, asyncio.Event] = {}
        """Each one's event is set when it is submitted again."""
        self.rate_limited = 0
        """How many calls were answered with 429."""

    @property
    def has_room(self) -> bool:
        # Just after the start every chat is resting, and what waits has not reached the gate.
        settled = self.clock.now() > self._started + self.clock.span(CHAT_GAP)
        return settled and not self._gate.crowded

    def submit(self, job: SendJob) -> None:
        """See the job through, unless that is being done already."""
        if job in self.jobs:
            self.jobs[job].set()
        else:
            self.jobs[job] = asyncio.Event()
            self.spawn(self._run(job))

    def is_held_up(self, job: SendJob, chat: int | None) -> bool:
        """Its last call failed, or its chat is waiting out a 429."""
        line = self._chats.get(chat) if chat else None
        return job in self._failing or bool(line and line.budget.barred_until > self.clock.now())

    async def wait_out(self, error: RetryAfter) -> None:
        seconds = bot_api.seconds_asked(error)
        self.rate_limited += 1
        log.warning("Telegram says that we send too much (429), and to wait %d s", seconds)
        await asyncio.sleep(seconds)

    async def _run(self, job: SendJob) -> None:
        failures = 0
        while job in self.jobs:
            try:
                await self._step(job)
                failures = 0
                self._failing.discard(job)
            except RetryAfter as error:
                self._failing.add(job)
                await self.wait_out(error)
            except Exception as error:
                self._failing.add(job)
                log.warning("A call will be tried again: %r", error)
                await self.clock.sleep(_BACK_OFF[min(failures, len(_BACK_OFF) - 1)])
                failures += 1

    async def _step(self, job: SendJob) -> None:
        changed = self.jobs[job]
        changed.clear()
        try:
            if not (call := await job.plan()):
                del self.jobs[job]
            elif call.chat is None:
                await call.make()
            # What has failed is overdue already.
            elif job not in self._failing and (until := self._postponement(call, call.chat)):
                job.postponed(until)
                await self.clock.wait(changed, until)
                job.postponed(self.clock.now())
            else:
                await self._write(job, call.chat)
        except Exception as error:
            if bot_api.passes(error) or isinstance(error, OUTAGES):
                raise
            if not isinstance(error, TelegramError):
                log.exception("A message could not be made")
            await job.refused(error)

    def _postponement(self, call: Call, chat: int) -> float | None:
        until = max(call.not_before, self._line(chat).budget.spare_at(call.gap))
        return until if until > self.clock.now() else None

    async def _write(self, job: SendJob, chat: int) -> None:
        line = self._line(chat)
        line.jobs.append(job)
        await line.gate.enter(lambda: job.due)
        await self._gate.enter(line.due)
        spent, rest = False, self.clock.span(1)
        try:
            # Plan again: whatever was superseded during the wait is never sent.
            call = await job.plan()
            if call and call.chat == chat and call.not_before <= self.clock.now():
                spent, sent = True, self.clock.now()
                await call.make()
                # The way back, and the next call's way there, take most of the quickest round trip.
                self._round_trips.append(self.clock.now() - sent)
                rest -= 0.8 * min(self._round_trips)
        except RetryAfter as error:
            line.budget.bar(bot_api.seconds_asked(error))
            raise
        finally:
            # Telegram counts from some moment before its answer, so counting from it is safe.
            if spent:
                line.budget.spend()
                line.gate.close_until(line.budget.ready_at)
            asyncio.get_running_loop().call_later(rest if spent else 0, self._gate.leave)
            line.jobs.remove(job)
            line.gate.leave()

    def _line(self, chat: int) -> _ChatQueue:
        if chat not in self._chats:
            # A line remembers what its chat has spent, so it stays until that is made good.
            now, lines = self.clock.now(), self._chats.items()
            self._chats = {c: line for c, line in lines if line.jobs or line.budget.rested_at > now}
            budget = ChatBudget(self.clock, self._started, group=chat < 0)
            self._chats[chat] = _ChatQueue(self.clock, budget)
        return self._chats[chat]
