"""Tables in memory. Each change waits its turn, is stored in one transaction, and is announced.

A change is handed the table with all its secrets, so only `core.tables` may use this.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache
from msgspec import json
from msgspec.structs import replace

from core.clock import Clock
from core.games import Refusal
from core.storage.transactions import OUTAGES, Write, transact
from core.tables.actions import votes
from core.tables.actions.play import Dealer, advance
from core.tables.actions.time_limits import schedule_deadlines
from core.tables.model.table import Table
from core.tables.public.views import RatingChange, Stage, TableChange, TableView
from core.tables.saving.play_time import PlayTime
from core.tables.saving.rows import (
    Snapshot,
    insert_table,
    last_restore,
    load_table,
    open_table_ids,
    save_stranded,
    update_table,
)

T = TypeVar("T")
Rate = Callable[[Table], Awaitable[tuple[RatingChange, ...]]]
"""Says what a game that has just finished does to ratings, which is stored with its result."""

log = logging.getLogger(__name__)
fault_records = logging.getLogger("hanpan.faults")
"""The records of tables that met a bug. They hold every secret, so stay out of the main log."""
fault_records.propagate = False
fault_records.addHandler(logging.NullHandler())


def report_fault(table: Table) -> None:
    log.error("A bug at table %d; its record is in the faults file", table.id)
    # Without names, because /forget cannot reach that file.
    seats = tuple(f"Seat {seat}" for seat in range(len(table.seats)))
    record = replace(table.record(), name=f"Table {table.id}", players=seats)
    fault_records.error("%s", json.encode(record).decode())


class TableRepository:
    def __init__(self, clock: Clock, dealer: Dealer | None, rng: Random, rate: Rate | None) -> None:
        self.clock, self.play_time, self.rng = clock, PlayTime(clock), rng
        self.listeners: list[Callable[[TableChange], None]] = []
        self.group_listeners: list[Callable[[int], Awaitable[None]]] = []
        self._rate = rate
        self._dealer = dealer or (lambda game: game.deal(rng))
        self._loaded = TTLCache[int, Table](500, ttl=600, timer=clock.now)
        self._stamp: str | None = None
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._results_locks = WeakValueDictionary[int, asyncio.Lock]()

    async def add(self, tables: Sequence[Table], *also: Write, origin: str | None = None) -> None:
        """Store new tables, all or none, which gives them their ids."""
        for table in tables:
            self._advance(table)
        await transact(
            *(partial(insert_table, t, self.clock.wall(), origin) for t in tables), *also
        )
        for table in tables:
            self._announce(table, table.state.host)

    async def change(
        self, table_id: int, request: Callable[[Table], T], *also: Write, actor: int | None = None
    ) -> T:
        """Once this returns, the request's effect and `also` are stored; if it raises, neither."""
        async with self._locked(table_id) as table:
            before = Snapshot.of(table)
            table.seen.clear()
            try:
                outcome = request(table)
                self._advance(table)
                async with self._finishing(table, before):
                    after = Snapshot.of(table)
                    if after != before:
                        also = (lambda: update_table(table, before, self.clock.wall()), *also)
                    if also:
                        await transact(*also)
            except BaseException as error:
                if not isinstance(error, Refusal) or Snapshot.of(table) != before:
                    self._loaded.pop(table_id, None)
                raise
            if after != before:
                table.revision += 1
                moved = before.moves if after.moves > before.moves else -1
                self._announce(table, actor, moved, public=after.public != before.public)
            return outcome

    async def read(self, table_id: int, query: Callable[[Table], T]) -> T:
        async with self._locked(table_id) as table:
            return query(table)

    async def look(self, table_id: int, person: int | None) -> TableView:
        """A view is built once between changes, however often its owner looks."""
        # A table has a lock only while somebody holds it or waits for it.
        idle = None if table_id in self._locks else self._loaded.get(table_id)
        if idle and (seen := idle.seen.get((person, self.play_time.downtime))):
            return seen
        async with self._locked(table_id) as table:
            key = person if table.seat_of(person) is not None else None, self.play_time.downtime
            if key not in table.seen:
                table.seen[key] = table.view(*key)
            return table.seen[key]

    async def reload(self, table_ids: list[int]) -> None:
        """Pick up what was written beside these tables: a name, a language, a key."""
        for table_id in table_ids:
            async with self._lock(table_id):
                self._loaded.pop(table_id, None)
        for table_id in await open_table_ids(id__in=table_ids):
            # An empty change starts a lobby that was waiting for its last player to be reachable.
            await self.change(table_id, lambda table: None)
            await self.announce(table_id)

    async def announce(self, table_id: int) -> None:
        """Tell the listeners of the table as it stands."""
        await self.read(table_id, self._announce)

    async def announce_group(self, group: int) -> None:
        """Its members, their names, its language or its addresses have changed."""
        for listener in self.group_listeners:
            await listener(group)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def _locked(self, table_id: int) -> AsyncIterator[Table]:
        async with self._lock(table_id):
            if not (table := self._loaded.get(table_id) or await load_table(table_id)):
                raise Refusal("table-unknown")
            if self._stamp is None:
                self._stamp = await last_restore()
            table.stamp = self._stamp
            if table.stranded:
                await save_stranded(table, self.clock.wall())
                self._announce(table)
            self._loaded[table_id] = table
            try:
                yield table
            except Exception as error:
                if not isinstance(error, (Refusal, *OUTAGES)):
                    report_fault(table)
                raise

    @asynccontextmanager
    async def _finishing(self, table: Table, before: Snapshot) -> AsyncIterator[None]:
        """A group's games finish one at a time, since each is rated from those before it."""
        if not (table.group and before.finished_since(table)):
            yield
            return
        async with self._results_locks.setdefault(table.group, asyncio.Lock()):
            if self._rate and table.result:
                table.result = replace(table.result, ratings=await self._rate(table))
            yield

    def _advance(self, table: Table) -> None:
        if table.stage in (Stage.PLAYING, Stage.PAUSED):
            votes.recount(table)
        advance(table, self._dealer, self.rng)
        schedule_deadlines(table, self.play_time.now(), self.clock, self.rng)

    def _announce(
        self, table: Table, actor: int | None = None, moved: int = -1, *, public: bool = True
    ) -> None:
        """Urgent readers are the actor, and whoever was asked something after move `moved`."""
        asked = table.running().asked if table.stage is Stage.PLAYING else {}
        fresh = (seat for seat, prompt in asked.items() if public and prompt.since > moved)
        readers = {actor, *(table.seats[seat].person for seat in fresh)}
        urgent = frozenset(person for person in readers if person is not None)
        over, people = not table.stage.is_open, table.staying_people
        change = TableChange(
            table.id, table.revision, over, table.state.due, people, urgent, public, table.evening
        )
        for listener in self.listeners:
            listener(change)
