"""Screens become API calls, inside Telegram's budget. The rest of the bot sees only `Delivery`."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial

from telegram import Bot
from telegram.error import RetryAfter

from core.club.evenings.service import Evenings
from core.games import Prompt
from core.storage.transactions import Write
from core.tables.public.settings import Pace
from core.tables.public.views import TableView
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.bot_api import seconds_asked as seconds_asked
from telegram_bot.delivery.evening_boards import EveningBoards
from telegram_bot.delivery.live_message import LiveMessage
from telegram_bot.delivery.message_store import MessageStore
from telegram_bot.delivery.questions import NOTHING, READING_TIME, name_of
from telegram_bot.delivery.rate_limits import OVERALL_RATE as OVERALL_RATE
from telegram_bot.delivery.redraw import Redrawer, forget_screens
from telegram_bot.delivery.replies import send_once
from telegram_bot.delivery.restored import StoredMessages as StoredMessages
from telegram_bot.delivery.restored import mark_restored as mark_restored
from telegram_bot.delivery.restored import stored_messages as stored_messages
from telegram_bot.delivery.restored import tell_of_losses, told_of_restore
from telegram_bot.delivery.send_queue import SendQueue
from telegram_bot.delivery.send_queue import Spawn as Spawn
from telegram_bot.models import RoomRow
from telegram_bot.screens.controls import stamped
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen

_REPLY_LIFE = 600


class Delivery:
    """A `reader` is the person whose private screen is meant, or `None` for the group's board."""

    def __init__(
        self,
        bot: Bot,
        tables: TableService,
        evenings: Evenings,
        chats: Chats,
        links: Links,
        rate: float,
        spawn: Spawn,
    ) -> None:
        self._bot, self._clock = bot, tables.clock
        self._queue = SendQueue(tables.clock, rate, spawn)
        self._store = MessageStore(bot, tables, chats, links, self._queue)
        self._redrawer = Redrawer(self._store)
        self.evenings = EveningBoards(self._store.context, evenings)
        self.online = True

    async def start(self) -> None:
        await tell_of_losses(self._bot, self._queue)
        self._queue.spawn(self._store.keep_saved())
        self._queue.spawn(self._redrawer.run())
        self.evenings.redraw()
        self._set_menu_button()

    async def redraw(self) -> None:
        """Draw every open table's screens again, as a start with another release does."""
        await forget_screens()
        self._redrawer.wake.set()
        self.evenings.redraw()
        self._set_menu_button()

    def _set_menu_button(self) -> None:
        self.call(partial(bot_api.set_menu_button, self._bot, self._store.context.links), life=3600)

    def deadlines_moved(self, pace: Pace) -> None:
        self._redrawer.moved.add(pace)
        self._redrawer.wake.set()

    @property
    def backlog(self) -> int:
        return len(self._queue.jobs)

    @property
    def tables_loaded(self) -> int:
        return len(self._store.loaded)

    @property
    def idle(self) -> bool:
        """Nothing is waiting to be sent, but notifications that are not yet due."""
        return not any(
            (self._store.loading, self.evenings.loading, self._redrawer.busy, self.backlog)
        )

    @property
    def settled(self) -> bool:
        """No tap would be held back."""
        tables, now = self._store.loaded.values(), self._clock.now()
        return all(
            live.places.settled_at <= now for t in tables for live in t.live_messages.values()
        )

    @property
    def rate_limited(self) -> int:
        """How many calls were answered with 429."""
        return self._queue.rate_limited

    async def wait_out(self, error: RetryAfter) -> None:
        """Log and count a 429 that a call made elsewhere has met, and wait as long as it asks."""
        await self._queue.wait_out(error)

    def is_late(self, table: int, people: Collection[int], since: float) -> bool:
        return any(live.is_late(since) for live in self._loaded(table, people))

    def is_cut_off(self, table: int, people: Collection[int]) -> bool:
        """A screen for one of them is held up by a 429, or by sends that fail."""
        if self._redrawer.starting and table not in self._store.loaded:
            return bool(people)  # Its screens may have been held up before the restart.
        return any(live.cut_off for live in self._loaded(table, people))

    def _loaded(self, table: int, people: Collection[int]) -> list[LiveMessage]:
        live = messages.live_messages if (messages := self._store.loaded.get(table)) else {}
        return [live[person] for person in people if person in live]

    # Calls that are made once

    def call(self, make: Callable[[], Awaitable[object]], life: float = _REPLY_LIFE) -> None:
        """Try, for `life` seconds, a call that spends no chat's budget."""
        send_once(self._queue, make, life)

    def send(self, chat: int, topic: int | None, screen: Screen, *, notify: bool = False) -> None:
        self._store.context.newest.pop(chat, None)
        screen = stamped(screen, self._store.context.links.stamp)
        send = partial(bot_api.send, self._bot, chat, topic, screen, notify=notify)
        send_once(self._queue, send, _REPLY_LIFE, chat, (topic, screen))

    def edit(self, chat: int, message: int, screen: Screen) -> None:
        screen = stamped(screen, self._store.context.links.stamp)
        edit = partial(bot_api.edit, self._bot, chat, message, screen)
        send_once(self._queue, edit, _REPLY_LIFE, chat, (message, screen))

    # Where a table is shown

    def place(self, table: int, topic: int | None) -> Write:
        """The write that has a new table shown, in this topic of its group."""
        drawn_with = self._redrawer.drawing_with
        return partial(RoomRow.create, table_id=table, topic=topic, drawn_with=drawn_with)

    async def topics(self, tables: list[int]) -> dict[int, int | None]:
        return dict(await RoomRow.filter(table_id__in=tables).values_list("table_id", "topic"))

    async def repost(
        self, table: int, reader: int | None, topic: int | None = None, *, note: str = ""
    ) -> None:
        """Move the message to the end of its chat; a board, also into `topic`.

        A `note` is its last line, until the reader next acts or their question changes.
        """
        if (messages := await self._store.of(table)) and reader in messages.live_messages:
            messages.topic = topic if reader is None else messages.topic
            messages.live_messages[reader].repost(note)
        elif reader is None and (evening := (await self._store.context.tables.look(table)).evening):
            self.evenings.repost(evening, topic)

    async def set_blocked(self, group: int, *, blocked: bool) -> bool:
        """Stop or start showing a group's boards. Returns whether it has any."""
        # A game that ended while the bot was out still owes the group its result.
        owed = RoomRow.filter(done=False, table__group_id=group).order_by("table_id")
        tables = [table for (table,) in await owed.values_list("table_id")]
        for table in tables:
            board = await self._store.live(table, None)
            if board and board.shown.blocked != blocked:
                board.shown.blocked = blocked
                board.touch() if blocked else board.repost()
        return (not blocked and self.evenings.unblock(group)) or bool(tables)

    # What a reader does with it

    async def tapped(self, table: int, reader: int, message: int | None) -> None:
        """They tapped a game's button; on this `message` of their private chat, or on the board."""
        if live := await self._store.live(table, reader):
            live.reader.tap(self._clock.now())
            if not message and (board := await self._store.live(table, None)):
                board.reader.tap(self._clock.now())
            if message and message != live.shown.message:
                # A question about typed text, or a copy left by a send that timed out.
                live.shown.to_delete.append(message)
                live.touch()

    async def holds_back(self, table: int, reader: int | None, data: str) -> bool:
        """The tap came so soon after this button did that it may have been meant for another."""
        live = await self._store.live(table, reader)
        return bool(live and live.places.holds_back(data))

    async def typed(self, table: int, reader: int) -> None:
        """They typed a move in their private chat."""
        if live := await self._store.live(table, reader):
            live.reader.tap(self._clock.now())

    async def refresh(self, table: int, reader: int) -> None:
        """Their screen may be out of date, so it goes first."""
        if live := await self._store.live(table, reader):
            live.touch(urgent=True)

    async def is_screen(self, table: int, reader: int | None, message: int) -> bool:
        """The message is the table's own, and not a menu or a question."""
        live = await self._store.live(table, reader)
        return bool(live and message in (live.shown.message, *live.shown.to_delete))

    async def is_sending(self, table: int, reader: int) -> bool:
        """A new screen may be in their chat already, under an id that we have not been told."""
        live = await self._store.live(table, reader)
        return bool(live and live.shown.needs_repost)

    async def had_read(self, table: TableView, reader: int, prompt: Prompt, date: float) -> bool:
        """By Telegram's `date`, their chat had shown this question for long enough to read it."""
        return self._read_by(await self._asked(table.id, reader), name_of(table, prompt), date)

    async def may_have_asked(self, table: int, reader: int, date: float) -> bool:
        """Their chat showed a question of this table's at Telegram's `date`, or has done since."""
        asked = await self._asked(table, reader)
        return bool(asked) and not self._read_by(asked, NOTHING, date)

    async def knew_of_restore(
        self, tables: list[int], evening: int | None, reader: int | None, date: float
    ) -> bool:
        """By Telegram's `date`, the chat had read that these went back, if any of them did."""
        told = await told_of_restore(tables, reader, evening)
        return date >= told + self._clock.span(READING_TIME)

    async def _asked(self, table: int, reader: int) -> Mapping[str, int]:
        live = await self._store.live(table, reader)
        return live.shown.asked if live else {}

    def _read_by(self, asked: Mapping[str, int], question: str, date: float) -> bool:
        return question in asked and date >= asked[question] + self._clock.span(READING_TIME)
