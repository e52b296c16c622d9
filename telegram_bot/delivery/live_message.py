"""One table's message in one chat, kept current: a group's board, or a player's hand."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, MutableMapping
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated

from core.storage.transactions import OUTAGES
from core.tables.public.views import Stage, TableView
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery import bot_api, debounce
from telegram_bot.delivery.lag import Lag
from telegram_bot.delivery.make_api_call import Target, make_call
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.delivery.next_api_call import Action, next_call
from telegram_bot.delivery.notifications import InApp, notify_at
from telegram_bot.delivery.places import IN_TRANSIT, Places
from telegram_bot.delivery.reader import Reader
from telegram_bot.delivery.send_queue import Call, SendQueue
from telegram_bot.screens.links import Links
from telegram_bot.screens.table import Display, Notification

log = logging.getLogger(__name__)

_INSTANT = 0.001
_MUTED_RETRIES = (15, 30, 60, 120, 240, 480, *[900] * 96)
"""No update says when a group lifts a mute, so the board is tried again for a day."""


class DeliveryContext(NamedTuple):
    """What the messages of every table use."""

    bot: Bot
    tables: TableService
    chats: Chats
    links: Links
    queue: SendQueue
    save: Callable[[int, bool], None]
    """Store a table's message states soon, or with `True` at once."""
    newest: MutableMapping[int, int]
    """For a chat whose last message from us is a table's own, that table."""


Render = Callable[[MessageState], Awaitable[Target | None]]
"""What should be showing; `None` while the chat cannot be reached."""


class _Pending(IntEnum):
    """What has been asked for since the screen was last rendered."""

    NOTHING = 0
    RENDER = 1
    REPOST = 2


class LiveMessage:
    def __init__(
        self, context: DeliveryContext, table: int, render: Render, shown: MessageState
    ) -> None:
        self._context, self._clock = context, context.tables.clock
        self._table, self._render, self.shown = table, render, shown
        self._save = partial(context.save, table)
        self._in_app = InApp(self._clock)
        self.reader, self._lag = Reader(), Lag(self._clock)
        self.places = Places(self._clock, in_chat=bool(shown.message))
        self._pending = _Pending.NOTHING
        self._wanted: Target | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._muted_retries = iter(_MUTED_RETRIES)

    @property
    def current(self) -> bool:
        return not (self._pending or self._alarm or self in self._context.queue.jobs)

    @property
    def reached(self) -> bool:
        """Its chat has not turned it away."""
        return bool(self._wanted) and not self.shown.blocked

    @property
    def due(self) -> float:
        return self._lag.due

    @property
    def cut_off(self) -> bool:
        """A change has not been shown, because Telegram is refusing or failing.

        A restart forgets that it was, so the first screen has to get through.
        """
        chat = self._wanted and self._wanted.chat
        held_up = self._context.queue.is_held_up(self, chat)
        return self._lag.owed and (held_up or not self._lag.has_arrived)

    def touch(self, *, urgent: bool = False) -> None:
        """What should be showing may have changed."""
        self._lag.note(urgent=urgent)
        self._pending = max(self._pending, _Pending.RENDER)
        if urgent and self.reader.tap_pending:
            self.reader.waiting, self.reader.tap_pending = True, False
        self._context.queue.submit(self)

    def repost(self, note: str = "") -> None:
        """Move the message to the end of its chat."""
        self.reader.note, self.reader.note_under = note, None
        self._pending, self.reader.waiting, self.shown.blocked = _Pending.REPOST, True, False
        self.touch(urgent=True)
        self._save(True)

    def is_late(self, since: float) -> bool:
        """Whether the reader was kept waiting while a clock ran that started at `since`."""
        asked = self._wanted and self._wanted.display and self._wanted.display.notification.name
        # For the unasked only earlier changes count. A window changes the screens of those who
        # can use it, so extending it for that would give them away.
        return self._lag.was_late(math.inf if asked else since - _INSTANT, since)

    async def plan(self) -> Call | None:
        if wait := await self._wait_for_onlookers():
            return wait
        patience = await self._patience_with_app()
        if self._is_in_app():
            self._pending = max(self._pending, _Pending.RENDER)  # When they look away.
        else:
            await self._render_pending()
        if self._alarm and not self.shown.blocked:
            self._alarm.cancel()
            self._alarm = None
        if patience and not self._alarm:
            self._set_alarm(patience)
        wanted = self._wanted if self.reached and not self._pending else None
        if wanted and (call := self._call_towards(wanted)):
            return call
        self._lag.draw()
        self._lag.arrive()
        self.reader.waiting = False
        self._save(False)
        return None

    def postponed(self, until: float) -> None:
        self._lag.excuse(until)

    async def refused(self, error: Exception) -> None:
        wanted = self._wanted
        if wanted and isinstance(error, ChatMigrated):
            await self._context.chats.migrate(wanted.chat, error.new_chat_id)
            self.touch()
        elif wanted and bot_api.shuts_out(error):
            if self._pending:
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

    async def _render_pending(self) -> None:
        while self._pending:
            # Only now, or a send that was already under way would count as the repost.
            self.shown.needs_repost |= self._pending is _Pending.REPOST
            self._pending = _Pending.NOTHING
            self._lag.draw()
            try:
                self._wanted = await self._render(self.shown)
            except OUTAGES:
                self._pending = max(self._pending, _Pending.RENDER)
                raise

    def _is_in_app(self) -> bool:
        """The reader has the table in view in the Mini App, and asked for nothing in the chat."""
        person, presence = self.shown.person, self._context.tables.presence
        return bool(person and not self.reader.waiting and presence.is_looking(self._table, person))

    async def _patience_with_app(self) -> float | None:
        """The seconds for which the app may yet stand in for a notification, if one is owed."""
        if not ((person := self.shown.person) and self._is_in_app()):
            return None
        tables = self._context.tables
        table = await tables.look(self._table, person)
        at = self._in_app.missed_at(table, self.shown.notified, self._last_input)
        if at is None or at > self._clock.now() + _INSTANT:
            return at and at - self._clock.now()
        tables.presence.miss(self._table, person, self._clock.now())
        return None

    @property
    def _last_input(self) -> float:
        return self._context.tables.presence.last_input(self._table, self.shown.person or 0)

    async def _wait_for_onlookers(self) -> Call | None:
        """A board that no player is following is not even drawn until its edit is due."""
        shown, last, tables = self.shown, self._wanted, self._context.tables
        if shown.person or self._pending is not _Pending.RENDER or self.reader.waiting:
            return None
        until = self._lag.since + self._clock.span(debounce.ONLOOKERS_TIME)
        if not (last and self._owes_only_an_edit(last) and self._clock.now() < until < math.inf):
            return None
        table = await tables.look(self._table)
        in_app = all(tables.presence.is_looking(table.id, p.id) for p in table.staying.values())
        if in_app and _has_only_played_on(last.table, table):
            return Call(self._render_pending, last.chat, until)
        return None

    def _owes_only_an_edit(self, last: Target) -> bool:
        notified = last.display and last.display.notification == self.shown.notified
        action = next_call(self.shown, last.display, notify=not notified)
        return self.reached and action in (None, Action.EDIT)

    def _set_alarm(self, seconds: float) -> None:
        def wake() -> None:
            self._alarm, self.shown.blocked = None, False
            self.touch(urgent=True)

        self._alarm = asyncio.get_running_loop().call_later(seconds, wake)

    def _call_towards(self, wanted: Target) -> Call | None:
        shown, display = self.shown, wanted.display and self.reader.with_note(wanted.display)
        if shown.person is None and shown.chat != wanted.chat:
            # The group has become a supergroup, and left its old messages behind.
            shown.chat, shown.message, shown.to_delete = wanted.chat, 0, []
        if not display:
            shown.retire()
        elif not display.news:
            shown.news = display.told
        shown.to_delete = [message for message in shown.to_delete if message != shown.message]
        notify = bool(display and self._notifies_now(display.notification))
        action = next_call(shown, display, notify=notify)
        if display and action in (None, Action.DELETE_OLD):
            self._arrived(display)
        return action and self._timed(action, wanted._replace(display=display))

    def _timed(self, action: Action, wanted: Target) -> Call:
        make, (chat, _, table, display) = partial(self._make, action, wanted), wanted
        if not display or action in (Action.DELETE_OLD, Action.SEND_NEWS):
            return Call(make, chat if action is Action.SEND_NEWS else None)
        clock, reader, question = self._clock, self.reader, display.notification.name
        changed_at = self._lag.since if self._lag.owed else 0
        not_before = debounce.not_before(clock, reader, table, changed_at)
        if action is not Action.EDIT:
            return Call(make, chat, not_before)
        return Call(make, chat, not_before, debounce.edit_gap(clock, reader, table, question))

    def _notifies_now(self, notification: Notification) -> bool:
        """One that is due later sets the alarm. One that is not needed counts as sent."""
        if notification.name and self._in_app.was_seen(notification, self._last_input):
            self.shown.notified = notification
        now, last = self._clock.now(), self.shown.notified
        if notification.name not in ("", last.name, self.reader.coming):
            self.reader.coming, self.reader.coming_since = notification.name, now
        if (at := notify_at(self._clock, self.reader, notification, last)) is None:
            self.shown.notified = notification if notification.name else last
        elif at > now + _INSTANT:
            self._set_alarm(at - now)
        return at is not None and not self._alarm

    async def _make(self, action: Action, wanted: Target) -> None:
        if wanted.display and action in (Action.NOTIFY, Action.SEND, Action.EDIT):
            self._note_places(action, wanted, wanted.display)
        bot, stamp = self._context.bot, self._context.links.stamp
        if await make_call(action, bot, self.shown, wanted, stamp) and wanted.display:
            self.places.written()
            self.reader.seen_from = self._clock.now() + self._clock.span(IN_TRANSIT)
            self._arrived(wanted.display)
        if action is Action.NOTIFY:
            self.reader.notified_at = self._clock.now()
        # A message that a crash keeps from being stored would be sent twice.
        self._save(action not in (Action.EDIT, Action.DELETE_OLD))

    def _note_places(self, action: Action, wanted: Target, display: Display) -> None:
        newest, covers_another = self._context.newest, False
        if action is not Action.EDIT:
            covers_another, newest[wanted.chat] = (
                newest.get(wanted.chat) != self._table,
                self._table,
            )
        expected = self.reader.expects(wanted.table)
        self.places.writing(display.screen.rows, expected=expected, covers_another=covers_another)
        self.reader.show(wanted.table)

    def _arrived(self, display: Display) -> None:
        self.reader.see(display.notification.name, self._clock.now())
        self._muted_retries = iter(_MUTED_RETRIES)
        self._lag.arrive()


def _has_only_played_on(before: TableView, now: TableView) -> bool:
    """Play has not started or stopped in between, and there is no news to send."""
    playing = before.stage is now.stage is Stage.PLAYING
    return bool(playing and before.view and now.view and before.view.news == now.view.news)
