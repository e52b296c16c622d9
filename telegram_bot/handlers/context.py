"""One update: who it is from, where, and the ways to answer it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from telegram import Bot, CallbackQuery, Message

from core.club.evenings.service import Evenings
from core.club.leagues import Leagues
from core.games import Refusal
from core.history.review_queue import Reviewer
from core.tables.people.groups import Group
from core.tables.public.views import Person, TableView
from core.tables.service import Actor, TableService
from core.text import Translator
from telegram_bot.chats import Chats
from telegram_bot.delivery import Delivery
from telegram_bot.handlers.receipts import Receipt
from telegram_bot.screens.controls import clipped, owned
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen, lines

_ANSWER_LIFE = 30
LONGEST_TOAST = 200


@dataclass(frozen=True)
class Services:
    bot: Bot
    tables: TableService
    chats: Chats
    delivery: Delivery
    links: Links
    reviewer: Reviewer
    leagues: Leagues
    evenings: Evenings


class Anonymous(Exception):
    """The sender speaks as the group or as a channel. A tap would tell us who they are."""


@dataclass
class UpdateContext:
    services: Services
    chat: int
    receipt: Receipt
    """Marks the update as handled. It belongs in the transaction of the update's effect."""
    language: str
    sender: Person | None = None
    group: Group | None = None
    topic: int | None = None
    query: CallbackQuery | None = None
    requested: bool = True
    """A person is waiting for an answer."""
    as_group: bool = False
    """The message was sent in the group's own name, which only its admins can do."""
    line: Sequence[str] = ()
    """The command and its words, typed or carried by a button."""
    confirmed: bool = False
    """They typed `yes` after the command, or tapped the button of a confirmation."""
    table: TableView | None = None
    """The table that it turned out to be about."""
    answered: bool = False
    replied_plainly: bool = False
    """The last reply had no buttons, so it asks nothing."""
    _menu_taken: bool = False
    effects: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """The rest of what it stores, which waits on Telegram and must not hold up other updates."""
    afterwards: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Slow answers, such as a hint. They store nothing, so the update is confirmed without them."""

    @property
    def person(self) -> Person:
        if not self.sender:
            raise Anonymous
        return self.sender

    @property
    def account(self) -> int:
        assert self.person.account is not None
        return self.person.account

    @property
    def tables(self) -> TableService:
        return self.services.tables

    @property
    def actor(self) -> Actor:
        return Actor(self.person.id, (self.receipt,))

    @property
    def reader(self) -> int | None:
        """Whose screens this chat shows; `None` for a group's boards."""
        return None if self.group else self.person.id

    @property
    def tapped(self) -> bool:
        """The request came from a button, and was not typed."""
        return self.query is not None

    @property
    def words(self) -> list[str]:
        return [word for word in self.line[1:] if not word.startswith("#")]

    @property
    def number(self) -> int | None:
        """The first word, where a command takes a number."""
        if not self.words:
            return None
        if not (self.words[0].isdecimal() and len(self.words[0]) < 4):
            raise Refusal("not-a-number", word=self.words[0][:30])
        return int(self.words[0])

    @property
    def named_person(self) -> int | None:
        """The id that a button carries after its number."""
        word = self.words[1] if self.tapped and len(self.words) > 1 else ""
        return int(word) if word.isdecimal() and len(word) < 10 else None

    @property
    def tr(self) -> Translator:
        """For the chat that the update came from."""
        return self._translator((self.group and self.group.language) or self.language)

    @property
    def toast_tr(self) -> Translator:
        """For `say`: a toast is read by the tapper alone."""
        return self._translator(self.language) if self.query else self.tr

    def _translator(self, language: str) -> Translator:
        return self.table.translator(language) if self.table else Translator(language)

    @property
    def message(self) -> int | None:
        """The message whose button was tapped."""
        return self.query.message.message_id if self.query and self.query.message else None

    def answer(self, text: str = "", *, alert: bool = False, url: str = "") -> None:
        """Stop the tapped button spinning, once."""
        if not self.query or self.answered:
            return
        self.answered = True
        short = clipped(text, LONGEST_TOAST)
        answer = partial(self.services.bot.answer_callback_query, self.query.id, short or None)
        self.services.delivery.call(partial(answer, alert or None, url or None), _ANSWER_LIFE)

    def say(self, text: str, *, alert: bool = False) -> None:
        """A short answer: a toast for a tap, a message for anything else."""
        if self.tapped:
            self.answer(text, alert=alert or len(text) > 70)
        else:
            self.reply(Screen(lines(text)))

    def reply(self, screen: Screen, *, notify: bool = False) -> None:
        self.replied_plainly = not screen.rows
        self.services.delivery.send(self.chat, self.topic, screen, notify=notify)

    async def show(self, screen: Screen) -> None:
        """Reply, in the place of the menu that was tapped if there is one."""
        if message := await self._take_menu():
            self.services.delivery.edit(self.chat, message, screen)
        else:
            self.reply(screen)

    def own(self, screen: Screen) -> Screen:
        """A question or a menu for the sender, whose buttons nobody else in a group may tap."""
        return owned(screen, self.sender.id) if self.group and self.sender else screen

    async def bring_down(self, table: int) -> None:
        """Move the table's message to the end of this chat, and into this topic."""
        await self.services.delivery.repost(table, self.reader, self.topic)

    async def tell_group(self, table: TableView, draw: Callable[[Translator], Screen]) -> None:
        """Ring the table's group, wherever the update came from."""
        assert table.group
        group, services = await self.tables.groups.with_id(table.group), self.services
        chat = await services.chats.chat_of(group.id)
        topic = (await services.delivery.topics([table.id])).get(table.id)
        services.delivery.send(chat, topic, draw(table.translator(group.language)), notify=True)

    def tell(self, person: Person, table: TableView, draw: Callable[[Translator], Screen]) -> None:
        """Ring somebody's private chat, if it is open to us."""
        if person.account and person.reachable:
            screen = draw(table.translator(person.language))
            self.services.delivery.send(person.account, None, screen, notify=True)

    async def dismiss(self) -> None:
        """Delete the menu or the question that was tapped, if one was."""
        if message := await self._take_menu():
            delete = partial(self.services.bot.delete_messages, self.chat, [message])
            self.services.delivery.call(delete)

    async def _take_menu(self) -> int | None:
        """The tapped message, once, unless it is a table's own or never had that button."""
        message = self.query.message if self.query else None
        if self._menu_taken or not (isinstance(message, Message) and message.reply_markup):
            return None
        self._menu_taken = True
        assert self.query
        offered = [b.callback_data for row in message.reply_markup.inline_keyboard for b in row]
        table, delivery = self.table, self.services.delivery
        own = table and await delivery.is_screen(table.id, self.reader, message.id)
        return message.id if self.query.data in offered and not own else None
