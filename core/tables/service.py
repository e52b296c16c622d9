"""The one way to a table: request, rules, one transaction, notice."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec import json
from msgspec.structs import replace

from core.clock import Clock
from core.games import Refusal
from core.recent import Recent
from core.storage.transactions import OUTAGES, Write, transact
from core.tables.deadlines import schedule_deadlines
from core.tables.play import Dealer, settle
from core.tables.store import Snapshot, insert_table, load_table, open_table_ids, update_table
from core.tables.table import Table
from core.tables.uptime import Uptime
from core.tables.views import Stage, TableView

T = TypeVar("T")

log = logging.getLogger(__name__)
fault_records = logging.getLogger("hanpan.faults")
"""The records of tables that met a bug. They hold every secret, so stay out of the main log."""
fault_records.propagate = False
fault_records.addHandler(logging.NullHandler())


def report_fault(table: Table) -> None:
    log.error("A bug at table %d; its record is in the faults file", table.id)
    # No names, which could not be forgotten there.
    seats = tuple(f"Seat {seat}" for seat in range(len(table.seats)))
    record = replace(table.record(), name=f"Table {table.id}", players=seats)
    fault_records.error("%s", json.encode(record).decode())


class TableChange(NamedTuple):
    """A table has changed, and the change is stored."""

    table: int
    revision: int
    over: bool
    due: float | None
    people: tuple[int, ...]
    """Who has a seat."""
    urgent: frozenset[int]
    """Whoever acted, or is newly awaited or reminded."""
    public: bool
    """More has changed than the actor's own draft."""


class TableService:
    """Loads tables on demand, and serves each one's requests in the order that they came."""

    def __init__(self, clock: Clock, dealer: Dealer | None = None, rng: Random | None = None):
        self.clock = clock
        self.uptime = Uptime(clock)
        self.rng = rng or SystemRandom()
        self.listeners: list[Callable[[TableChange], None]] = []
        self._dealer = dealer or (lambda game: game.deal(self.rng))
        self._loaded = Recent[int, Table](clock, most=500)
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    async def open(
        self, table: Table, also: Callable[[int], Iterable[Write]], origin: str | None = None
    ) -> int:
        """Store a new table. `also` is given its id, for more writes in the same transaction."""
        self._settle(table)

        async def write() -> None:
            await insert_table(table, self.clock.now(), origin)
            for more in also(table.id):
                await more()

        await transact(write)
        self._tell(table, table.state.host)
        return table.id

    async def change(
        self, table_id: int, request: Callable[[Table], T], *also: Write, actor: int | None = None
    ) -> T:
        """Once this returns, the request's effect and `also` are stored; if it raises, neither."""
        async with self._turn(table_id) as table:
            before = Snapshot.of(table)
            try:
                outcome = request(table)
                self._settle(table)
                after = Snapshot.of(table)
                if after != before:
                    also = (lambda: update_table(table, before), *also)
                if also:
                    await transact(*also)
            except BaseException as error:
                if not isinstance(error, Refusal) or Snapshot.of(table) != before:
                    self._loaded.drop(table_id)
                raise
            if after != before:
                table.revision += 1
                moved = before.moves if after.moves > before.moves else -1
                self._tell(table, actor, moved, public=after.public != before.public)
            return outcome

    async def read(self, table_id: int, question: Callable[[Table], T]) -> T:
        async with self._turn(table_id) as table:
            return question(table)

    async def look(self, table_id: int, person: int | None = None) -> TableView:
        return await self.read(table_id, lambda table: table.view(person, self.uptime.downtime))

    async def reload(self, table_ids: list[int]) -> None:
        """Take in what was written around these tables: a name, a language, a key."""
        for table_id in table_ids:
            async with self._lock(table_id):
                self._loaded.drop(table_id)
        for table_id in await open_table_ids(id__in=table_ids):
            # A lobby may have been waiting for just this.
            await self.change(table_id, lambda table: None)
            await self.notify_again(table_id)

    async def notify_again(self, table_id: int) -> None:
        """Give notice of the table as it is."""
        await self.read(table_id, self._tell)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def _turn(self, table_id: int) -> AsyncIterator[Table]:
        async with self._lock(table_id):
            if not (table := self._loaded.get(table_id) or await load_table(table_id)):
                raise Refusal("table-unknown")
            self._loaded.put(table_id, table)
            try:
                yield table
            except Exception as error:
                if not isinstance(error, (Refusal, *OUTAGES)):
                    report_fault(table)
                raise

    def _settle(self, table: Table) -> None:
        settle(table, self._dealer, self.rng)
        schedule_deadlines(table, self.uptime.now(), self.clock, self.rng)

    def _tell(
        self, table: Table, actor: int | None = None, moved: int = -1, *, public: bool = True
    ) -> None:
        """After moves from number `moved` on, only those with a new question are in a hurry."""
        asked = table.running().asked if table.stage is Stage.PLAYING else {}
        fresh = (seat for seat, prompt in asked.items() if public and prompt.since > moved)
        urgent = {actor, *(table.seats[seat].person for seat in fresh)}
        people = tuple(s.person for s in table.seats if s.person is not None and not s.left)
        hurried = frozenset(person for person in urgent if person is not None)
        over = not table.stage.is_open
        notice = TableChange(
            table.id, table.revision, over, table.state.due, people, hurried, public
        )
        for listener in self.listeners:
            listener(notice)
