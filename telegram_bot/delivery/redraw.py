"""Redraws the screens that the last run left stale, and then any whose change was missed."""

import asyncio
import logging

from tortoise.expressions import F

from core.storage.transactions import OUTAGES
from core.tables.public.settings import Pace
from core.tables.service import TableService
from telegram_bot.delivery.message_store import MessageStore
from telegram_bot.delivery.send_queue import SendQueue
from telegram_bot.models import RoomRow

log = logging.getLogger(__name__)

_LOOK_EVERY = 60
_REDRAW_GAP = 0.25
"""Between tables that are in no hurry. Redrawing them then takes about half of the budget."""


class Redrawer:
    def __init__(self, tables: TableService, store: MessageStore, queue: SendQueue) -> None:
        self._tables, self._store, self._queue = tables, store, queue
        self.busy = False

    async def run(self) -> None:
        restarted = True
        while True:
            self.busy = True
            try:
                await self._redraw_stale(restarted=restarted)
            except OUTAGES:
                await asyncio.sleep(1)
            else:
                restarted = self.busy = False
                await asyncio.sleep(_LOOK_EVERY)

    async def _redraw_stale(self, *, restarted: bool) -> None:
        """Live tables go first. The others give way to everything else that is to be sent."""
        stale = RoomRow.filter(done=False, table__revision__gt=F("shown"))
        rows = await stale.values_list("table_id", "table__revision", "table__pace")
        for table, revision, pace in sorted(rows, key=lambda row: row[2] != Pace.LIVE):
            loaded = self._store.loaded.get(table)
            if loaded and loaded.revision >= revision and not restarted:
                continue
            if pace != Pace.LIVE:
                await self._give_way()
            await self._redraw(table, restarted=restarted)

    async def _give_way(self) -> None:
        await self._tables.clock.sleep(_REDRAW_GAP)
        while not self._queue.has_room:
            await self._tables.clock.sleep(_REDRAW_GAP)

    async def _redraw(self, table: int, *, restarted: bool) -> None:
        try:
            if restarted and (messages := await self._store.of(table)):
                messages.invalidate()
            await self._tables.announce(table)
        except OUTAGES:
            raise
        except Exception:
            log.exception("The screens of table %d could not be brought back", table)
