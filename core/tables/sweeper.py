"""Fires the stored deadlines. No timer of the game lives only in memory."""

import asyncio
import logging
import math
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from core.games import Move
from core.players.thinking import Think
from core.storage.models import TableRow
from core.storage.transactions import OUTAGES
from core.tables.actions import attendance, timeouts
from core.tables.actions.timeouts import Question
from core.tables.app_presence import Presence
from core.tables.model.table import Table
from core.tables.public.settings import Pace
from core.tables.public.views import Pause, Stage, TableChange
from core.tables.saving.play_time import PlayTime
from core.tables.saving.repository import TableRepository
from core.tables.saving.rows import open_table_ids

log = logging.getLogger(__name__)

LONG_OUTAGE = 300
"""After this long down, live tables wait for someone to tap Continue."""
THOUGHT = 1.0
"""A computer that people watch takes at least this long, so its speed tells nothing of its hand."""
_BEAT, _IDLE_BEAT = 2, 60
_STALL = 5
"""A beat this many real seconds overdue means that the machine slept, or the database was away."""
_AT_ONCE = 100


class Client(Protocol):
    """Whatever shows the tables to their players."""

    @property
    def online(self) -> bool:
        """Players can reach us. While they cannot, no clock runs."""

    def deadlines_moved(self, pace: Pace) -> None:
        """The games in play at this pace have to be shown again."""

    def is_late(self, table: int, people: Collection[int], since: float) -> bool:
        """Whether any of them was kept waiting for the table as it was at that `Clock.now`."""

    def is_cut_off(self, table: int, people: Collection[int]) -> bool:
        """Whether the table cannot be shown to one of them just now."""


class _Reach(NamedTuple):
    """Somebody who is looking at the table is being reached, whatever the clients say."""

    table: int
    clients: list[Client]
    presence: Presence
    play_time: PlayTime

    def is_late(self, people: Collection[int], since: float) -> bool:
        since += self.play_time.offset
        return any(c.is_late(self.table, self._elsewhere(people), since) for c in self.clients)

    def is_cut_off(self, people: Collection[int]) -> bool:
        return any(c.is_cut_off(self.table, self._elsewhere(people)) for c in self.clients)

    def _elsewhere(self, people: Collection[int]) -> list[int]:
        return [person for person in people if not self.presence.is_looking(self.table, person)]


class Sweeper:
    def __init__(self, tables: TableRepository, presence: Presence, think: Think) -> None:
        self._tables, self._presence, self._think = tables, presence, think
        self.clients: list[Client] = []
        self._clock, self._play_time = tables.clock, tables.play_time
        self._busy: set[int] = set()
        self._wake = asyncio.Event()
        self._next, self._beat_by = -math.inf, math.inf
        tables.listeners.append(self._on_change)

    async def recover(self) -> None:
        """Account for the time since the last run. Call it before any request."""
        await self._beat(down=await self._play_time.load())

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._wake.clear()
                self._next = math.inf
                until = self._clock.now() + 1
                try:
                    if all(client.online for client in self.clients):
                        until = await self._sweep(tasks)
                except OUTAGES as error:
                    log.warning("The clocks are waiting for the database: %s", error)
                self._next = until - self._play_time.offset
                await self._clock.wait(self._wake, until)

    def _on_change(self, change: TableChange) -> None:
        if change.due is not None and change.due < self._next:
            self._wake.set()

    async def _sweep(self, tasks: asyncio.TaskGroup) -> float:
        """Start on all that is due. Returns when to look again."""
        beat = max(self._clock.span(_BEAT), 0.5)
        if self._clock.now() >= self._play_time.last_beat + beat:
            await self._beat(down=self._stall())
        rows = TableRow.filter(due__isnull=False).order_by("due").limit(_AT_ONCE)
        soonest = math.inf
        for table_id, due in await rows.values_list("id", "due"):
            if due > self._play_time.now():
                soonest = due + self._play_time.offset
                break
            if table_id not in self._busy:
                self._busy.add(table_id)
                tasks.create_task(self._attend(table_id))
        quiet = not self._busy and soonest > self._clock.now() + self._clock.span(LONG_OUTAGE)
        self._beat_by = self._play_time.last_beat + (_IDLE_BEAT if quiet else beat)
        return min(soonest, self._beat_by)

    def _stall(self) -> float:
        now = self._clock.now()
        return now - self._play_time.last_beat if now > self._beat_by + _STALL else 0

    async def _beat(self, down: float) -> None:
        """Record that the bot is alive, after it was `down` for so many seconds."""
        long = self._clock.span(LONG_OUTAGE)
        live = {"stage": Stage.PLAYING.value, "pace": Pace.LIVE.value}
        for table_id in await open_table_ids(**live) if down > long else ():
            await self._pause(table_id, Pause.OUTAGE)
        moved = await self._play_time.beat(self._stall())
        self._beat_by = self._play_time.last_beat + _BEAT
        for pace, noticeable in (Pace.LIVE, 1), (Pace.SLOW, long):
            for client in self.clients if moved > noticeable else ():
                client.deadlines_moved(pace)

    async def _pause(self, table_id: int, why: Pause) -> bool:
        try:
            await self._tables.change(table_id, partial(attendance.pause, why=why))
        except OUTAGES:
            raise
        except Exception:
            log.exception("Table %d could not be paused", table_id)
            return False
        return True

    async def _attend(self, table_id: int) -> None:
        try:
            await self._fire(table_id)
        except OUTAGES:
            await asyncio.sleep(1)
        except Exception:
            log.exception("The clock of table %d failed", table_id)
            with suppress(*OUTAGES):
                if not await self._pause(table_id, Pause.FAULT):
                    await asyncio.sleep(_IDLE_BEAT)
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def _fire(self, table_id: int) -> None:
        reach = _Reach(table_id, self.clients, self._presence, self._play_time)

        def carry_out(table: Table) -> list[Question]:
            return timeouts.carry_out(table, self._play_time.now(), reach, self._clock)

        questions = await self._tables.change(table_id, carry_out)
        moves = await asyncio.gather(*map(self._decide, questions))
        for question, move in zip(questions, moves, strict=True):
            decide = partial(timeouts.take_decision, question=question, move=move)
            await self._tables.change(table_id, decide)

    async def _decide(self, question: Question) -> Move | None:
        _, game, level, view, people, watched = question
        seed = self._tables.rng.getrandbits(64)
        thought = self._think(game, level, view, seed, owner=people, watched=watched)
        decision, _ = await asyncio.gather(thought, self._clock.sleep(THOUGHT if watched else 0))
        return decision and decision.move
