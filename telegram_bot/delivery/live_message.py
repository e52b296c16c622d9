"""One table's message in one chat, kept current: a group's board, or a player's hand."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from core.storage.transactions import OUTAGES
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.lag import Lag
from telegram_bot.delivery.notifications import Notifier
from telegram_bot.delivery.send_queue import Call, SendQueue
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen, paragraphs
from telegram_bot.screens.table import Display, Notification

log = logging.getLogger(__name__)

_NEWS_AT_ONCE = 3
_DELETIONS_AT_ONCE = 100
_INSTANT = 0.001
_STORED_NAMES = {
    "notified": "rung",
    "needs_repost": "sunk",
    "blocked": "shut",
    "stopped_cleanly": "vouched",
    "to_delete": "litter",
}


class MessageState(Struct, omit_defaults=True, rename=_STORED_NAMES):
    """What is in the chat now. It is stored, so that a restart sends only the difference."""

    person: int | None = None
    """`None` for the board."""
    chat: int = 0
    """Where the board is. A person's chat is their account, which only they may store."""
    message: int = 0
    digest: str = ""
    """Empty when there is no knowing what the message says."""
    news: int | None = None
    """How many of the game's milestones have been told here."""
    notified: Notification = Notification()
    needs_repost: bool = False
    """Something may have been said below the message, so it must move down."""
    blocked: bool = False
    """The group does not let the bot write there."""
    stopped_cleanly: bool = False
    """The bot stopped cleanly with work pending, so `digest` can be trusted."""
    to_delete: list[int] = []
    """Old messages to delete."""


class Target(NamedTuple):
    chat: int
    topic: int | None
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
        self._render, self._save, self.shown = render, partial(context.save, table), shown
        self.notifier, self._lag = Notifier(self._clock), Lag(self._clock)
        self.asked: tuple[str, float] = ("", 0)
        """The question that is showing, and since when."""
        self._wanted: Target | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._busy = self._touched = self._reposting = False

    @property
    def current(self) -> bool:
        return not (self._busy or self._alarm)

    @property
    def reached(self) -> bool:
        """Its chat has not turned it away."""
        return bool(self._wanted) and not self.shown.blocked

    @property
    def due(self) -> float:
        return self._lag.due

    def touch(self, *, urgent: bool = False) -> None:
        """What should be showing may have changed."""
        self._lag.note(urgent=urgent)
        self._busy = self._touched = True
        self._context.queue.submit(self)

    def repost(self) -> None:
        """Move the message to the end of its chat."""
        self._reposting, self.shown.blocked = True, False
        self.touch(urgent=True)
        self._save(True)

    def is_late(self, since: float) -> bool:
        """Whether the reader was kept waiting while a clock ran that started at `since`."""
        asked = self._wanted and self._wanted.display and self._wanted.display.notification.name
        # For the unasked only earlier changes count. A window changes the screens of those who
        # can use it, so extending it for that would give them away.
        return self._lag.was_late(math.inf if asked else since - _INSTANT, since)

    async def plan(self) -> Call | None:
        while self._touched:
            self.shown.needs_repost |= self._reposting
            self._touched = self._reposting = False
            self._lag.draw()
            try:
                self._wanted = await self._render(self.shown)
            except OUTAGES:
                self._touched = True
                raise
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        call = self._next_call(self._wanted) if self._wanted and self.reached else None
        if not call:
            self._lag.arrive()
            self._busy = False
            self._save(False)
        return call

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
            else:
                await self._context.tables.people.update(wanted.chat, reachable=False)
        elif isinstance(error, BadRequest):
            log.error("Telegram refused a screen: %s", error)
        self._wanted = None

    def _next_call(self, wanted: Target) -> Call | None:
        shown = self.shown
        if shown.person is None and shown.chat != wanted.chat:
            # The group has become a supergroup, and left its old messages behind.
            shown.chat, shown.message, shown.to_delete = wanted.chat, 0, []
        if not wanted.display:
            self._discard()
        elif call := self._show(wanted, wanted.display):
            return call
        shown.to_delete = [message for message in shown.to_delete if message != shown.message]
        return Call(partial(self._delete_old, wanted.chat)) if shown.to_delete else None

    def _show(self, wanted: Target, display: Display) -> Call | None:
        shown = self.shown
        if shown.news is None:
            shown.news = display.told
        posting = (
            (ring := self._rings_now(display.notification))
            or shown.needs_repost
            or not shown.message
        )
        differs = _digest(display.screen) != shown.digest
        # Someone who is waiting to play gets their screen first, and the news after it.
        if shown.news < display.told and (posting or not (differs and self._lag.hurried)):
            return Call(partial(self._announce, wanted, display), wanted.chat)
        if posting:
            return Call(partial(self._send, wanted, display, ring=ring), wanted.chat)
        if differs:
            return Call(partial(self._edit, wanted, display), wanted.chat)
        self._arrived(display)
        return None

    def _rings_now(self, notification: Notification) -> bool:
        at, now = self.notifier.due(notification, self.shown.notified), self._clock.now()
        if at is None:
            self.shown.notified = notification if notification.name else self.shown.notified
        elif at > now + _INSTANT:
            wake = partial(self.touch, urgent=True)
            self._alarm = asyncio.get_running_loop().call_later(at - now, wake)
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
        if display.notification.name != self.asked[0]:
            self.asked = display.notification.name, self._clock.now()
        self.shown.digest = _digest(display.screen)
        self._lag.arrive()


def _digest(screen: Screen) -> str:
    content = repr((str(screen.text), [list(row) for row in screen.rows if row]))
    return blake2b(content.encode(errors="replace"), digest_size=8).hexdigest()
