"""People who play their own cards, so that one visitor can host a whole evening."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from core.games import Refusal
from core.players import decide
from core.tables.public.views import TableChange
from core.tables.service import Actor, TableService

LEVEL = "easy"
"""It decides at once, and so needs no worker process."""
PAUSE = 1.0


class Friends:
    def __init__(self) -> None:
        self.accounts: set[int] = set()
        """Of those whose phone the visitor has never picked up."""
        self._changed: set[int] = set()
        self._wake, self._rng = asyncio.Event(), Random()

    @asynccontextmanager
    async def playing(self, tables: TableService) -> AsyncIterator[None]:
        tables.listeners.append(self._on_change)
        async with asyncio.TaskGroup() as tasks:
            task = tasks.create_task(self._play(tables))
            yield
            task.cancel()

    def _on_change(self, change: TableChange) -> None:
        if self.accounts:
            self._changed.add(change.table)
            self._wake.set()

    async def _play(self, tables: TableService) -> None:
        while await self._wake.wait():
            await tables.clock.sleep(PAUSE)
            self._wake.clear()
            changed, self._changed = self._changed, set()
            for table in changed:
                public = await tables.look(table)
                for person in (public.seats[seat].person for seat in public.awaited):
                    if person and person.account in self.accounts:
                        await self._move(tables, table, person.id)

    async def _move(self, tables: TableService, table: int, person: int) -> None:
        seen = await tables.look(table, person)
        if not (seen.on_me and seen.view and (prompt := seen.view.question)):
            return
        if decision := decide(seen.game, LEVEL, seen.view, self._rng.getrandbits(64)):
            with suppress(Refusal):  # The table has moved on, and will wake us again.
                await tables.submit(table, Actor(person), prompt, decision.move)
