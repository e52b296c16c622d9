"""One line of calls for each chat, so that a slow chat delays no other."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from datetime import timedelta
from typing import Any, NamedTuple, Protocol

from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from core.clock import Clock
from core.storage.transactions import OUTAGES
from telegram_bot.delivery.budget import Gate, Pacer, pacers_for

log = logging.getLogger(__name__)

Spawn = Callable[[Coroutine[Any, Any, None]], object]

PATIENCE = 10
"""How long what is not urgent gives way to what is."""
_LONGEST_BACK_OFF = 30


class Place(NamedTuple):
    """A chat, by the core's id for its group or its person, which outlasts a change of chat id."""

    group: int | None = None
    person: int | None = None


class Call(NamedTuple):
    make: Callable[[], Awaitable[object]]
    counts: bool = True
    """It uses up the chat's budget, as sends and edits do."""


class Errand(Protocol):
    @property
    def due(self) -> float: ...

    async def plan(self) -> Call | None:
        """The next call as things stand now, or `None` when the errand is done."""

    async def refused(self, error: Exception) -> None:
        """The last call can never succeed, so the next plan must differ."""


class _Line:
    def __init__(self, pacers: list[Pacer]) -> None:
        self.pacers = pacers
        self.errands: dict[Errand, None] = {}
        self.stirred = asyncio.Event()
        self.failures = 0

    def due(self) -> float:
        return min((errand.due for errand in self.errands), default=math.inf)

    def first(self) -> Errand:
        return min(self.errands, key=lambda errand: errand.due)


class Post:
    def __init__(self, clock: Clock, rate: float, spawn: Spawn) -> None:
        self._clock, self._spawn = clock, spawn
        self._gate = Gate(clock, rate)
        self._lines: dict[object, _Line] = {}
        self._started = clock.now()

    @property
    def backlog(self) -> int:
        return sum(len(line.errands) for line in self._lines.values())

    def waiting(self, place: Place) -> list[Errand]:
        return list(self._lines[place].errands) if place in self._lines else []

    def submit(self, place: Place | None, errand: Errand) -> None:
        """An errand with no place, such as the answer to a tap, has a line to itself."""
        key = place or errand
        if key not in self._lines:
            group = bool(place and place.group)
            pacers = pacers_for(self._clock, self._started, group=group) if place else []
            self._lines[key] = _Line(pacers)
            self._spawn(self._serve(key))
        self._lines[key].errands[errand] = None
        self._lines[key].stirred.set()

    async def _serve(self, key: object) -> None:
        line = self._lines[key]
        while True:
            while line.errands:
                await self._step(line)
            # The line remembers what the chat has spent, so it stays until that is made good.
            rested_at = max((pacer.rested_at for pacer in line.pacers), default=0)
            if rested_at <= self._clock.now():
                del self._lines[key]
                return
            line.stirred.clear()
            await self._clock.wait(line.stirred, rested_at)

    async def _step(self, line: _Line) -> None:
        errand = line.first()
        try:
            if not (call := await errand.plan()):
                del line.errands[errand]
            elif (ready_at := self._ready_at(line, call)) > self._clock.now():
                line.stirred.clear()
                await self._clock.wait(line.stirred, ready_at)
            else:
                await self._gate.turn(line.due)
                # Plan again: whatever was superseded during the wait is never sent.
                errand = line.first()
                call = await errand.plan()
                if call and self._ready_at(line, call) <= self._clock.now():
                    await self._make(line, call)
        except Exception as error:
            await self._recover(line, errand, error)

    def _ready_at(self, line: _Line, call: Call) -> float:
        return max((pacer.ready_at for pacer in line.pacers if call.counts), default=0)

    async def _make(self, line: _Line, call: Call) -> None:
        try:
            await call.make()
            line.failures = 0
        finally:
            # Counted from the answer, since Telegram counts from some moment before it.
            for pacer in line.pacers if call.counts else ():
                pacer.spend(self._clock.now())

    async def _recover(self, line: _Line, errand: Errand, error: Exception) -> None:
        if isinstance(error, RetryAfter):
            await asyncio.sleep(seconds_asked(error))
        elif _passes(error):
            log.warning("A call will be tried again: %r", error)
            line.failures += 1
            await self._clock.sleep(min(2 ** min(line.failures - 2, 10), _LONGEST_BACK_OFF))
        else:
            if not isinstance(error, TelegramError):
                log.error("A message could not be made", exc_info=error)
            try:
                await errand.refused(error)
            except Exception:
                log.exception("A refused call could not be dealt with")
                await asyncio.sleep(_LONGEST_BACK_OFF)


def _passes(error: Exception) -> bool:
    # A BadRequest is a NetworkError too. A bare TelegramError is an answer that was not JSON.
    network = isinstance(error, NetworkError) and not isinstance(error, BadRequest)
    return network or type(error) is TelegramError or isinstance(error, OUTAGES)


def seconds_asked(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
