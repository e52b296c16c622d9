"""Makes calls inside Telegram's budget. Each chat has a line, so a slow one delays no other."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple, Protocol

from telegram.error import RetryAfter, TelegramError

from core.clock import Clock
from core.storage.transactions import OUTAGES
from telegram_bot.delivery import wire
from telegram_bot.delivery.budget import Gate, Pacer, pacers_for

log = logging.getLogger(__name__)

Spawn = Callable[[Coroutine[Any, Any, None]], object]

PATIENCE = 5
"""How long what is not urgent gives way to what is."""
_BACK_OFF = (0.5, 1, 2, 4, 8, 15, 30)


class Call(NamedTuple):
    make: Callable[[], Awaitable[object]]
    chat: int | None = None
    """Whose budget it spends. Only sends and edits spend any."""


class Errand(Protocol):
    @property
    def due(self) -> float: ...

    async def plan(self) -> Call | None:
        """The next call as things stand now, or `None` when the errand is done."""

    async def refused(self, error: Exception) -> None:
        """The last call can never succeed, so the next plan must differ."""


class _Line:
    """The errands that want to write in one chat. They go one at a time."""

    def __init__(self, clock: Clock, pacers: list[Pacer]) -> None:
        self.errands: list[Errand] = []
        self.gate, self._pacers = Gate(clock), pacers
        self.rested_at = 0.0
        self._follow_pacers()

    def due(self) -> float:
        return min((errand.due for errand in self.errands), default=math.inf)

    def spend(self, now: float) -> None:
        for pacer in self._pacers:
            pacer.spend(now)
        self._follow_pacers()

    def close_until(self, time: float) -> None:
        self.gate.close_until(time)
        self.rested_at = max(self.rested_at, time)

    def _follow_pacers(self) -> None:
        self.gate.close_until(max(pacer.ready_at for pacer in self._pacers))
        self.rested_at = max(self.rested_at, *(pacer.rested_at for pacer in self._pacers))


class Post:
    def __init__(self, clock: Clock, rate: float, spawn: Spawn) -> None:
        self.clock, self._spawn, self._started = clock, spawn, clock.now()
        # Spread evenly, calls leave an opening soon for one that is urgent.
        self._gate = Gate(clock, math.ceil(rate), clock.span(1 / rate))
        # The 0 stays until there are enough of them to tell the quickest by.
        self._round_trips = deque([0.0], maxlen=200)
        self._lines: dict[int, _Line] = {}
        self.errands: set[Errand] = set()

    @property
    def backlog(self) -> int:
        return len(self.errands)

    def submit(self, errand: Errand) -> None:
        """See the errand through, unless that is being done already."""
        if errand not in self.errands:
            self.errands.add(errand)
            self._spawn(self._run(errand))

    async def _run(self, errand: Errand) -> None:
        failures = 0
        while errand in self.errands:
            try:
                await self._step(errand)
                failures = 0
            except RetryAfter as error:
                await asyncio.sleep(wire.seconds_asked(error))
            except Exception as error:
                log.warning("A call will be tried again: %r", error)
                await self.clock.sleep(_BACK_OFF[min(failures, len(_BACK_OFF) - 1)])
                failures += 1

    async def _step(self, errand: Errand) -> None:
        try:
            if not (call := await errand.plan()):
                self.errands.remove(errand)
            elif call.chat is None:
                await call.make()
            else:
                await self._write(errand, call.chat)
        except Exception as error:
            if wire.passes(error) or isinstance(error, OUTAGES):
                raise
            if not isinstance(error, TelegramError):
                log.exception("A message could not be made")
            await errand.refused(error)

    async def _write(self, errand: Errand, chat: int) -> None:
        line = self._line(chat)
        line.errands.append(errand)
        await line.gate.enter(lambda: errand.due)
        await self._gate.enter(line.due)
        call, rest = None, self.clock.span(1)
        try:
            # Plan again: whatever was superseded during the wait is never sent.
            if (call := await errand.plan()) and call.chat == chat:
                sent = self.clock.now()
                await call.make()
                # The way back, and the next call's way there, take most of the quickest round trip.
                self._round_trips.append(max(self.clock.now() - sent, 0))
                rest -= 0.8 * min(self._round_trips)
        except RetryAfter as error:
            line.close_until(self.clock.now() + wire.seconds_asked(error))
            raise
        finally:
            # Telegram counts from some moment before its answer, so counting from it is safe.
            if call and call.chat == chat:
                line.spend(self.clock.now())
            asyncio.get_running_loop().call_later(rest, self._gate.leave)
            line.errands.remove(errand)
            line.gate.leave()

    def _line(self, chat: int) -> _Line:
        if chat not in self._lines:
            # A line remembers what its chat has spent, so it stays until that is made good.
            now, lines = self.clock.now(), self._lines.items()
            self._lines = {c: line for c, line in lines if line.errands or line.rested_at > now}
            pacers = pacers_for(self.clock, self._started, group=chat < 0)
            self._lines[chat] = _Line(self.clock, pacers)
        return self._lines[chat]
