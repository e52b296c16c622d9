"""The messages of the tables that are in use: loading them, storing them, and unloading them."""

import asyncio
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from telegram import Bot

from core.storage.transactions import OUTAGES, transact
from core.tables.public.views import TableChange
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery.live_message import DeliveryContext, LiveMessage
from telegram_bot.delivery.send_queue import SendQueue
from telegram_bot.delivery.table_messages import TableMessages
from telegram_bot.models import RoomRow
from telegram_bot.screens.links import Links

_IDLE = 180
_SAVE_EVERY = 0.25
"""Edits are stored in batches. One that a crash keeps from being stored is only made again."""


class MessageStore:
    def __init__(
        self, bot: Bot, tables: TableService, chats: Chats, links: Links, queue: SendQueue
    ) -> None:
        newest = LRUCache[int, int](10_000)
        self.context = DeliveryContext(bot, tables, chats, links, queue, self._save_soon, newest)
        self._clock, self._spawn = tables.clock, queue.spawn
        self.loaded: dict[int, TableMessages] = {}
        self.loading: dict[int, list[TableChange]] = {}
        """The changes that wait for their table's messages to be loaded."""
        self._unsaved: dict[int, TableMessages] = {}
        self._changed, self._urgent = asyncio.Event(), asyncio.Event()
        tables.listeners.append(self._on_change)
        tables.presence.listeners.append(self._on_look_away)

    async def of(self, table: int) -> TableMessages | None:
        """`None` for a table that is shown in no chat."""
        if table not in self.loaded:
            if not (row := await RoomRow.get_or_none(table_id=table)):
                return None
            # An evening has one board for all its tables.
            has_board = await RoomRow.exists(
                id=row.id, table__group_id__isnull=False, table__evening__isnull=True
            )
            self.loaded.setdefault(table, TableMessages(self.context, row, has_board))
        self.loaded[table].used_at = self._clock.now()
        return self.loaded[table]

    async def live(self, table: int, person: int | None) -> LiveMessage | None:
        """A person's message of a table, or with `None` its board."""
        messages = await self.of(table)
        return messages.live_messages.get(person) if messages else None

    def _on_change(self, change: TableChange) -> None:
        if change.table in self.loading:
            self.loading[change.table].append(change)
        elif messages := self.loaded.get(change.table):
            messages.used_at = self._clock.now()
            messages.changed(change)
        else:
            self.loading[change.table] = [change]
            self._spawn(self._load(change.table))

    def _on_look_away(self, table: int, person: int) -> None:
        """A table whose screen stood back is not current, and so is still loaded."""
        messages = self.loaded[table].live_messages if table in self.loaded else {}
        for reader in person, None:
            if (live := messages.get(reader)) and not live.current:
                live.touch(urgent=reader == person)

    async def _load(self, table: int) -> None:
        while table in self.loading:
            try:
                messages = await self.of(table)
            except OUTAGES:
                await asyncio.sleep(1)
                continue
            for change in self.loading.pop(table):
                if messages:
                    messages.changed(change)

    def _save_soon(self, table: int, at_once: bool) -> None:
        self._unsaved[table] = self.loaded[table]
        self._changed.set()
        if at_once:
            self._urgent.set()

    async def keep_saved(self) -> None:
        try:
            while True:
                await self._clock.wait(self._changed, self._clock.now() + _IDLE)
                await self._clock.wait(self._urgent, self._clock.now() + _SAVE_EVERY)
                try:
                    await self._save()
                except OUTAGES:
                    self._changed.set()
                    await asyncio.sleep(1)
                self._unload_idle()
        finally:
            for messages in self.loaded.values():
                messages.mark_clean_stop()
            with suppress(*OUTAGES):
                self._unsaved |= self.loaded
                await self._save()

    async def _save(self) -> None:
        self._changed.clear()
        self._urgent.clear()
        batch, self._unsaved = self._unsaved, {}
        changes = [(each, columns) for each in batch.values() if (columns := each.unsaved())]
        writes = [partial(RoomRow.filter(table_id=r.table).update, **c) for r, c in changes]
        try:
            if writes:
                await transact(*writes)
        except BaseException:
            self._unsaved |= batch
            raise
        for messages, columns in changes:
            messages.saved(columns)

    def _unload_idle(self) -> None:
        unused_since = self._clock.now() - _IDLE
        for table, messages in list(self.loaded.items()):
            if messages.used_at < unused_since and messages.current and table not in self._unsaved:
                del self.loaded[table]
