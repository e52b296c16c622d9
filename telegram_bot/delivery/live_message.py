"""One table's message in one chat, kept current: a group's board, or a player's hand."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from core.storage.transactions import OUTAGES
from core.tables.public.views import Stage, TableView
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.debounce import ONLOOKERS_TIME, Pacer
from telegram_bot.delivery.lag import Lag
from telegram_bot.delivery.message_state import MessageState, digest_of
from telegram_bot.delivery.notifications import Notifier
from telegram_bot.delivery.send_queue import Call, SendQueue
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen, paragraphs
from telegram_bot.screens.table import Display, Notification

log = logging.getLogger(__name__)

_NEWS_AT_ONCE = 3
_DELETIONS_AT_ONCE = 100
_INSTANT = 0.001
_MUTED_RETRIES = (15, 30, 60, 120, 240, 480, *[900] * 96)
"""No update says when a group lifts a mute, so the board is tried again for a day."""


class Target(NamedTuple):
    chat: int
    topic: int | None
    table: TableView
    display: Display | None
    """`None` for someone who has left the table."""


class DeliveryContext(NamedTuple):
    """What the messages of every table use."""

    bot: Bot
    tables: TableService
    chats: Chats
    links: Links
    queue: SendQueue
    save: Callable[[int, bool], None]
    """Store a table's message states soon, or with `True` at once."""


Render = Callable[[MessageState], Awaitable[Target | None]]
"""What should be showing; `None` while the chat cannot be reached."""


class LiveMessage:
    def __init__(
        self, context: DeliveryContext, table: int, render: Render, shown: MessageState
    ) -> None:
        self._context, self._bot, self._clock = context, context.bot, context.tables.clock
        self._table, self._render, self.shown = table, render, shown
        self._save = partial(context.save, table)
        self.notifier, self._lag = Notifier(self._clock), Lag(self._clock)
        self.pacer = Pacer(self._clock)
        self._wanted: Target | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._busy = self._touched = self._reposting = False
        self._in_app = self._tapped = False
        self._requested = False
        """What is owed follows from something that the reader did in the chat."""
        self._muted_retries = iter(_MUTED_RETRIES)
        self._note = ""
        self._note_about: str | None = None

    @property
    def current(self) -> bool:
        return not (self._busy or self._alarm or self._in_app)

    @property
    def reached(self) -> bool:
        """Its chat has not turned it away."""
        return bool(self._wanted) and not self.shown.blocked

    @property
    def due(self) -> float:
        return self._lag.due

    @property
    def cut_off(self) -> bool:
        """A change has not been shown, because Telegram is refusing or failing."""
        chat = self._wanted and self._wanted.chat
        return self._lag.owed and self._context.queue.is_held_up(self, chat)

    def touch(self, *, urgent: bool = False) -> None:
        """What should be showing may have changed."""
        self._lag.note(urgent=urgent)
        self._busy = self._touched = True
        if urgent and self._tapped:
            self._requested, self._tapped = True, False
        self._context.queue.submit(self)

    def tapped(self) -> None:
        self.notifier.tapped_at, self._tapped = self._clock.now(), True
        self.pacer.tapped()
        self._note = ""

    def repost(self, note: str = "") -> None:
        """Move the message to the end of its chat."""
        self._note, self._note_about = note, None
        self._reposting, self._requested, self.shown.blocked = True, True, False
        self.touch(urgent=True)
        self._save(True)

    def is_late(self, since: float) -> bool:
        """Whether the reader was kept waiting while a clock ran that started at `since`."""
        asked = self._wanted and self._wanted.display and self._wanted.display.notification.name
        # For the unasked only earlier changes count. A window changes the screens of those who
        # can use it, so extending it for that would give them away.
        return self._lag.was_late(math.inf if asked else since - _INSTANT, since)

    async def plan(self) -> Call | None:
        self._in_app = not self._requested and self._is_looking()
        while self._touched and not self._in_app:
            self.shown.needs_repost |= self._reposting
            self._touched = self._reposting = False
            self._lag.draw()
            try:
                self._wanted = await self._render(self.shown)
            except OUTAGES:
                self._touched = True
                raise
        if self._alarm and not self.shown.blocked:
            self._alarm.cancel()
            self._alarm = None
        wanted = self._wanted if self.reached and not self._in_app else None
        call = self._next_call(wanted) if wanted else None
        if not call:
            self._lag.draw()
            self._lag.arrive()
            self._busy = self._requested = False
            self._save(False)
        return call

    def postponed(self, until: float) -> None:
        self._lag.excuse(until)

    async def refused(self, error: Exception) -> None:
        wanted = self._wanted
        if wanted and isinstance(error, ChatMigrated):
            await self._context.chats.migrate(wanted.chat, error.new_chat_id)
            self.touch()
        elif wanted and bot_api.shuts_out(error):
            if self._touched:
                return  # The bot may have been let in again since.
            if self.shown.person is None:
                self.shown.blocked = True
                if bot_api.is_muted(error) and (wait := next(self._muted_retries, None)):
                    self._set_alarm(self._clock.span(wait))
            else:
                await self._context.tables.people.update(wanted.chat, reachable=False)
        elif isinstance(error, BadRequest):
            log.error("Telegram refused a screen: %s", error)
        self._wanted = None

    def _is_looking(self) -> bool:
        """The reader has the table in view in the Mini App."""
        person = self.shown.person
        return person is not None and self._context.tables.presence.is_looking(self._table, person)

    def _has_only_onlookers(self, table: TableView) -> bool:
        """This is a board that no player is following, and that nobody has just asked for."""
        if self.shown.person or self._requested or table.stage is not Stage.PLAYING:
            return False
        presence = self._context.tables.presence
        return all(presence.is_looking(table.id, person.id) for person in table.staying.values())

    def _set_alarm(self, seconds: float) -> None:
        def wake() -> None:
            self._alarm, self.shown.blocked = None, False
            self.touch(urgent=True)

        self._alarm = asyncio.get_running_loop().call_later(seconds, wake)

    def _next_call(self, wanted: Target) -> Call | None:
        shown = self.shown
        if shown.person is None and shown.chat != wanted.chat:
            # The group has become a supergroup, and left its old messages behind.
            shown.chat, shown.message, shown.to_delete = wanted.chat, 0, []
        if not wanted.display:
            self._discard()
        elif call := self._show(wanted, self._with_note(wanted.display)):
            return call
        shown.to_delete = [message for message in shown.to_delete if message != shown.message]
        return Call(partial(self._delete_old, wanted.chat)) if shown.to_delete else None

    def _with_note(self, display: Display) -> Display:
        """A note lasts as long as the question that it was first shown under."""
        if self._note_about not in (None, display.notification.name):
            self._note = ""
        self._note_about = display.notification.name
        if not self._note:
            return display
        text = paragraphs(display.screen.text, f"⚠️ {self._note}")
        return display._replace(screen=Screen(text, display.screen.rows))

    def _show(self, wanted: Target, display: Display) -> Call | None:
        shown = self.shown
        if shown.news is None or not display.news:
            shown.news = display.told
        ring = self._rings_now(display.notification)
        if shown.news < display.told:
            return Call(partial(self._announce, wanted, display), wanted.chat)
        question, changed_at = display.notification.name, self._lag.since if self._lag.owed else 0
        not_before = self.pacer.not_before(wanted.table, question, changed_at)
        if ring or shown.needs_repost or not shown.message:
            return Call(partial(self._send, wanted, display, ring=ring), wanted.chat, not_before)
        if digest_of(display.screen) != shown.digest:
            gap = self.pacer.gap(wanted.table, question, requested=self._requested)
            if self._has_only_onlookers(wanted.table):
                not_before = changed_at + self._clock.span(ONLOOKERS_TIME)
            return Call(partial(self._edit, wanted, display), wanted.chat, not_before, gap)
        self._arrived(display)
        return None

    def _rings_now(self, notification: Notification) -> bool:
        at, now = self.notifier.due(notification, self.shown.notified), self._clock.now()
        if at is None:
            self.shown.notified = notification if notification.name else self.shown.notified
        elif at > now + _INSTANT:
            self._set_alarm(at - now)
        return at is not None and not self._alarm

    # A call that times out may have been made, so each first notes what it may do to the chat.

    async def _announce(self, wanted: Target, display: Display) -> None:
        self.shown.needs_repost = True
        news = Screen(paragraphs(*display.news[-_NEWS_AT_ONCE:]))
        try:
            await bot_api.send(
                self._bot, wanted.chat, wanted.topic, news, ring=not self.shown.person
            )
        except BadRequest as error:
            if bot_api.shuts_out(error):
                raise
            log.error("Telegram refused a piece of news: %s", error)
        self.shown.news = display.told
        self._save(True)

    async def _send(self, wanted: Target, display: Display, *, ring: bool) -> None:
        self.shown.needs_repost = True
        message = await bot_api.send(
            self._bot, wanted.chat, wanted.topic, display.screen, ring=ring
        )
        self._discard()
        self.shown.message, self.shown.needs_repost = message, False
        if ring:
            self.shown.notified, self.notifier.notified_at = display.notification, self._clock.now()
        self._arrived(display)
        self._save(True)

    async def _edit(self, wanted: Target, display: Display) -> None:
        self.shown.digest = ""
        if await bot_api.edit(self._bot, wanted.chat, self.shown.message, display.screen):
            self._arrived(display)
        else:
            self.shown.message = 0

    async def _delete_old(self, chat: int) -> None:
        batch = self.shown.to_delete[:_DELETIONS_AT_ONCE]
        try:
            await self._bot.delete_messages(chat, batch)
        except (BadRequest, Forbidden) as error:
            # Too old, most likely. Its buttons are harmless.
            log.info("Old messages could not be deleted: %s", error)
        self.shown.to_delete = [message for message in self.shown.to_delete if message not in batch]

    def _discard(self) -> None:
        if self.shown.message:
            self.shown.to_delete.append(self.shown.message)
        self.shown.message = 0

    def _arrived(self, display: Display) -> None:
        self.pacer.showing(display.notification.name)
        self.shown.digest = digest_of(display.screen)
        self._muted_retries = iter(_MUTED_RETRIES)
        self._lag.arrive()
