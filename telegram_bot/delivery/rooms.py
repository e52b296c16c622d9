"""The rooms of the tables that are in use: loading them, storing them, and letting them go."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from telegram import Bot
from tortoise.expressions import F

from core.storage.transactions import OUTAGES, transact
from core.tables.people import People
from core.tables.queue import Notice, Tables
from telegram_bot.chats import Chats
from telegram_bot.delivery.panel import Panel
from telegram_bot.delivery.post import Post, Spawn
from telegram_bot.delivery.room import House, Room
from telegram_bot.models import RoomRow
from telegram_bot.screens.links import Links

log = logging.getLogger(__name__)

_IDLE = 180
_LOOK_EVERY = 60
_SAVE_EVERY = 0.25
"""Edits are stored in batches. One that a crash keeps from being stored is only made again."""


class Rooms:
    def __init__(
        self,
        bot: Bot,
        tables: Tables,
        people: People,
        chats: Chats,
        links: Links,
        post: Post,
        spawn: Spawn,
    ) -> None:
        self._house = House(bot, tables, people, chats, links, post, self._save_soon)
        self._clock, self._spawn = tables.clock, spawn
        self._rooms: dict[int, Room] = {}
        self._held: dict[int, list[Notice]] = {}
        self._unsaved: dict[int, Room] = {}
        self._changed, self._pressing = asyncio.Event(), asyncio.Event()
        self.online = True
        tables.listeners.append(self._notice)

    def __len__(self) -> int:
        return len(self._rooms)

    @property
    def idle(self) -> bool:
        """Nothing is waiting to be sent, but rings that are not yet due."""
        return not (self._held or self._house.post.backlog)

    def is_late(self, table: int, people: Collection[int], since: float) -> bool:
        panels = self._rooms[table].panels if table in self._rooms else {}
        return any(panels[person].is_late(since) for person in people if person in panels)

    async def of(self, table: int) -> Room | None:
        """`None` for a table that is shown in no chat."""
        if table not in self._rooms:
            if not (row := await RoomRow.get_or_none(table_id=table).select_related("table")):
                return None
            self._rooms.setdefault(table, Room(self._house, row, row.table.group_id))
        self._rooms[table].used_at = self._clock.now()
        return self._rooms[table]

    async def panel(self, table: int, person: int | None) -> Panel | None:
        """A person's message of a table, or with `None` its board."""
        room = await self.of(table)
        return room.panels.get(person) if room else None

    def _notice(self, notice: Notice) -> None:
        if notice.table in self._held:
            self._held[notice.table].append(notice)
        elif room := self._rooms.get(notice.table):
            room.used_at = self._clock.now()
            room.notice(notice)
        else:
            self._held[notice.table] = [notice]
            self._spawn(self._load(notice.table))

    async def _load(self, table: int) -> None:
        while table in self._held:
            try:
                room = await self.of(table)
            except OUTAGES:
                await asyncio.sleep(1)
                continue
            for notice in self._held.pop(table):
                if room:
                    room.notice(notice)

    async def reconcile(self) -> None:
        """Mend the screens that the last run left stale, then any whose notice an outage ate."""
        restarted = True
        while True:
            try:
                stale = RoomRow.filter(done=False, table__revision__gt=F("shown"))
                for table, revision in await stale.values_list("table_id", "table__revision"):
                    await self._catch_up(table, revision, restarted=restarted)
            except OUTAGES:
                await asyncio.sleep(1)
            else:
                restarted = False
                await asyncio.sleep(_LOOK_EVERY)

    async def _catch_up(self, table: int, revision: int, *, restarted: bool) -> None:
        try:
            if (room := await self.of(table)) and (restarted or room.revision < revision):
                if restarted:
                    room.doubt()
                await self._house.tables.retell(table)
        except OUTAGES:
            raise
        except Exception:
            log.exception("The screens of table %d could not be brought back", table)

    def _save_soon(self, room: Room, at_once: bool) -> None:
        self._unsaved[room.table] = room
        self._changed.set()
        if at_once:
            self._pressing.set()

    async def keep_saved(self) -> None:
        try:
            while True:
                await self._clock.wait(self._changed, self._clock.now() + _IDLE)
                await self._clock.wait(self._pressing, self._clock.now() + _SAVE_EVERY)
                try:
                    await self._save()
                except OUTAGES:
                    self._changed.set()
                    await asyncio.sleep(1)
                self._let_go()
        finally:
            for room in self._rooms.values():
                room.vouch()
            with suppress(*OUTAGES):
                self._unsaved |= self._rooms
                await self._save()

    async def _save(self) -> None:
        self._changed.clear()
        self._pressing.clear()
        rooms, self._unsaved = self._unsaved, {}
        changes = [(room, columns) for room in rooms.values() if (columns := room.unsaved())]
        writes = [partial(RoomRow.filter(table_id=r.table).update, **c) for r, c in changes]
        try:
            if writes:
                await transact(*writes)
        except BaseException:
            self._unsaved |= rooms
            raise
        for room, columns in changes:
            room.saved(columns)

    def _let_go(self) -> None:
        unused_since = self._clock.now() - _IDLE
        for table, room in list(self._rooms.items()):
            if room.used_at < unused_since and room.current and table not in self._unsaved:
                del self._rooms[table]
