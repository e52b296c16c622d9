"""The one board of each evening, kept current. Its tables have none, or the group would drown."""

import asyncio
import logging
import math
from functools import partial

from msgspec import json
from telegram.error import BadRequest, ChatMigrated

from core.club.evenings.service import Evenings
from core.storage.transactions import OUTAGES, Write, transact
from core.tables.public.views import TableChange
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.live_message import DeliveryContext
from telegram_bot.delivery.make_api_call import write
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.delivery.next_api_call import Action, next_call
from telegram_bot.delivery.send_queue import Call
from telegram_bot.models import EveningBoardRow
from telegram_bot.screens.evening import board
from telegram_bot.screens.table import Display

log = logging.getLogger(__name__)

SCORES_GAP = 10
"""The moves at all its tables merge for this long, and only a new score or stage is written."""
_MUTED_RETRY = 300


class _Board:
    """A `SendJob`."""

    def __init__(self, context: DeliveryContext, evenings: Evenings, row: EveningBoardRow) -> None:
        self._context, self._evenings, self._clock = context, evenings, context.tables.clock
        self.row, self.shown = row, json.decode(row.shown, type=MessageState)
        self.group, self.due = 0, math.inf
        self._wanted: Display | None = None
        self._stale = self._repost = self._over = False
        self._timer: asyncio.TimerHandle | None = None
        self._saved = row.topic, row.shown, row.done

    def touch(self, *, repost: bool = False) -> None:
        if self._timer:
            self._timer.cancel()
        self._stale, self._repost, self._timer = True, self._repost or repost, None
        self.due = min(self.due, self._clock.now())
        self._context.queue.submit(self)

    def touch_in(self, seconds: float) -> None:
        if not self._timer:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(self._clock.span(seconds), self.touch)

    async def plan(self) -> Call | None:
        await self._draw()
        shown, wanted = self.shown, self._wanted
        if wanted:
            chat = await self._context.chats.chat_of(self.group)
            if shown.chat != chat:  # A new supergroup has left the old messages behind.
                shown.chat, shown.message, shown.to_delete = chat, 0, []
            shown.to_delete = [message for message in shown.to_delete if message != shown.message]
            notify = bool(wanted.notification.name) and wanted.notification != shown.notified
            if action := next_call(shown, wanted, notify=notify):
                spends = None if action is Action.DELETE_OLD else chat
                return Call(partial(self._make, action, wanted), spends)
        await self._save(done=self._over and bool(wanted))
        self.due = math.inf
        return await self.plan() if self._stale else None

    def postponed(self, until: float) -> None:
        """Its calls never ask to wait."""

    async def refused(self, error: Exception) -> None:
        self._wanted = None
        if isinstance(error, ChatMigrated):
            await self._context.chats.migrate(self.shown.chat, error.new_chat_id)
            self.touch()
        elif bot_api.shuts_out(error):
            self.shown.blocked = True
            if bot_api.is_muted(error) and not self._over:
                self.touch_in(_MUTED_RETRY)
        elif isinstance(error, BadRequest):
            log.error("Telegram refused an evening's board: %s", error)

    async def _draw(self) -> None:
        tables = self._context.tables
        while self._stale:
            # Only now, or a send that was already under way would count as the repost.
            self.shown.needs_repost |= self._repost
            self._stale = self._repost = self.shown.blocked = False
            try:
                evening = await self._evenings.look(self.row.evening_id)
                playing = {table.id: await tables.look(table.id) for table in evening.unfinished}
                language = (await tables.groups.with_id(evening.group)).language
            except OUTAGES:
                self._stale = True
                raise
            self.group, self._over = evening.group, not evening.stage.is_open
            self._wanted = board(evening, playing, language, self._context.links)

    async def _make(self, action: Action, wanted: Display) -> None:
        bot, stamp = self._context.bot, self._context.links.stamp
        await write(action, bot, self.shown, self.shown.chat, self.row.topic, wanted, stamp)
        self.due = self._clock.now()  # Or a board that keeps changing would shut replies out.
        await self._save()

    async def _save(self, *, done: bool = False) -> None:
        row = self.row
        row.shown, row.done = json.encode(self.shown).decode(), done
        if (columns := (row.topic, row.shown, row.done)) != self._saved:
            await transact(row.save)
            self._saved = columns


class EveningBoards:
    def __init__(self, context: DeliveryContext, evenings: Evenings) -> None:
        self._context, self._evenings = context, evenings
        self._boards: dict[int, _Board] = {}
        self.loading = 0
        evenings.listeners.append(self._on_change)
        context.tables.listeners.append(self._on_table_change)

    def place(self, evening: int, topic: int | None) -> Write:
        """The write that has a new evening shown, in this topic of its group."""
        return partial(EveningBoardRow.create, evening_id=evening, topic=topic)

    def topic_of(self, evening: int) -> int | None:
        return self._boards[evening].row.topic if evening in self._boards else None

    def repost(self, evening: int, topic: int | None) -> None:
        """Move the board to the end of its chat, and into `topic`."""
        if live := self._boards.get(evening):
            live.row.topic = topic
            live.touch(repost=True)

    def redraw(self) -> None:
        """Write every board that is not done with, whatever it is thought to say."""
        for live in self._boards.values():
            live.shown.digest = ""
        self._load_soon()

    def unblock(self, group: int) -> bool:
        """The bot may be able to write in the group again. Returns whether it has a board."""
        own = [live for live in self._boards.values() if live.group == group and not live.row.done]
        for live in own:
            if live.shown.blocked:
                live.touch(repost=True)
        return bool(own)

    def _on_change(self, evening: int) -> None:
        if live := self._boards.get(evening):
            live.touch()
        else:
            self._load_soon(evening_id=evening)

    def _on_table_change(self, change: TableChange) -> None:
        if change.public and (live := self._boards.get(change.evening or 0)) and not live.row.done:
            live.touch() if change.over else live.touch_in(SCORES_GAP)

    def _load_soon(self, **which: int) -> None:
        self.loading += 1
        self._context.queue.spawn(self._load(which))

    async def _load(self, which: dict[str, int]) -> None:
        while True:
            try:
                rows = await EveningBoardRow.filter(done=False, **which)
                break
            except OUTAGES:
                await asyncio.sleep(1)
        self._boards = {id: live for id, live in self._boards.items() if not live.row.done}
        for row in rows:
            if row.evening_id not in self._boards:
                live = self._boards[row.evening_id] = _Board(self._context, self._evenings, row)
                live.shown.digest = ""  # The last run may have made edits that it never stored.
            self._boards[row.evening_id].touch()
        self.loading -= 1
