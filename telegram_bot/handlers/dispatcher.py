"""Every update comes in here: once, in its chat's order, and never left unanswered."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from enum import StrEnum
from typing import Any
from weakref import WeakValueDictionary

from telegram import Update
from telegram.ext import (
    Application,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from core.games import Refusal
from core.storage.transactions import OUTAGES, transact
from core.text import explain, language_for
from telegram_bot import limits
from telegram_bot.delivery import Spawn
from telegram_bot.handlers import membership, routes
from telegram_bot.handlers.context import Anonymous, Services, UpdateContext
from telegram_bot.handlers.find_table import WhichTable
from telegram_bot.handlers.senders import identify, is_from_a_bot
from telegram_bot.models import ReceiptRow
from telegram_bot.screens import controls, menus
from telegram_bot.screens.parts import Screen, lines

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
RECEIPT_LIFE = 25 * 3600
"""Telegram gives up on an update after a day."""
_ROOM, _ROOM_BESIDE_IDS = 60, 38
"""Of a button's 64 bytes, for a command line; and beside a table's id and an owner's."""

Handler = Callable[[UpdateContext, Update], Awaitable[None]]


class Outcome(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    LIMITED = "limited"
    """It was part of a flood."""
    UNSTORED = "unstored"
    """The database was away."""
    FAILED = "failed"
    """It met a bug."""


class _Receipt:
    def __init__(self, update: int, now: float) -> None:
        self._row, self.written = ReceiptRow(update_id=update, at=now), False

    async def __call__(self) -> None:
        if not self.written:
            await self._row.save()
            self.written = True


class Dispatcher:
    def __init__(
        self,
        application: Application[Any, Any, Any, Any, Any, Any],
        services: Services,
        spawn: Spawn,
    ) -> None:
        self._application, self._services, self._spawn = application, services, spawn
        self._clock = clock = services.tables.clock
        self.taps = limits.Limit(clock, *limits.TAPS)
        self._messages = limits.Limit(clock, *limits.MESSAGES)
        self._chats = WeakValueDictionary[int, asyncio.Lock]()
        self._unstored: set[int] = set()
        self.outcomes = Counter[Outcome]()

        def serving(handler: Handler) -> Any:
            return lambda update, _: self._serve(handler, update)

        # Without the filter, an edited message would run its command again.
        new, status = filters.UpdateType.MESSAGE, filters.StatusUpdate
        private = new & filters.ChatType.PRIVATE
        application.add_handlers([
            CallbackQueryHandler(serving(routes.button)),
            CommandHandler(routes.COMMANDS, serving(routes.command), new),
            MessageHandler(private & filters.COMMAND, serving(routes.command)),
            MessageHandler(private & filters.TEXT, serving(routes.text)),
            MessageHandler(new & status.MIGRATE, serving(membership.migrated)),
            MessageHandler(new & status.FORUM_TOPIC_REOPENED, serving(membership.topic_reopened)),
            MessageHandler(new & status.LEFT_CHAT_MEMBER, serving(membership.member_left)),
            ChatMemberHandler(serving(membership.member_left), ChatMemberHandler.CHAT_MEMBER),
            ChatMemberHandler(serving(membership.bot_status)),
        ])  # fmt: skip

    async def receive(self, update: Update) -> bool:
        """Handle the update. `False` means that the database was away, and nothing was stored."""
        # A new supergroup's updates come after those of the group that it was.
        former = update.message and update.message.migrate_from_chat_id
        async with self._turn(_chat_of(update)), self._turn(former) if former else nullcontext():
            await self._application.process_update(update)
        stored = update.update_id not in self._unstored
        self._unstored.discard(update.update_id)
        return stored

    def _turn(self, chat: int) -> asyncio.Lock:
        return self._chats.setdefault(chat, asyncio.Lock())

    async def forget_old_receipts(self) -> None:
        while True:
            try:
                old = ReceiptRow.filter(at__lt=self._clock.wall() - RECEIPT_LIFE)
                await transact(old.delete)
            except OUTAGES as error:
                log.warning("Old receipts stay for now: %s", error)
            await asyncio.sleep(3600)

    async def _serve(self, handler: Handler, update: Update) -> None:
        user, message = update.effective_user, update.effective_message
        if is_from_a_bot(update):
            return
        receipt = _Receipt(update.update_id, self._clock.wall())
        ctx = UpdateContext(
            self._services,
            _chat_of(update),
            receipt,
            language_for(user.language_code if user else None),
            topic=message.message_thread_id if message and message.is_topic_message else None,
            query=update.callback_query,
            requested=is_request(update),
        )
        if not self._within_limits(ctx, update):
            self.outcomes[Outcome.LIMITED] += 1
            return

        async def handle() -> None:
            if await ReceiptRow.exists(update_id=update.update_id):
                receipt.written = True
                ctx.answer(ctx.toast_tr("button-repeated"))
                return
            await identify(ctx, update)
            await handler(ctx, update)

        outcome = await self._attempt(ctx, handle)
        self.outcomes[outcome] += 1
        if outcome is Outcome.UNSTORED:
            self._unstored.add(update.update_id)
        elif not receipt.written:
            try:
                await transact(receipt)
            except OUTAGES as error:
                log.info("An update without effect got no receipt: %s", error)
        if ctx.afterwards:
            self._spawn(self._finish(ctx))
        else:
            ctx.answer()

    def _within_limits(self, ctx: UpdateContext, update: Update) -> bool:
        limit, user = self.taps if ctx.query else self._messages, update.effective_user
        message = update.message
        # What Telegram tells us of a chat is nobody's flood, and must not be lost.
        if not (user and is_request(update)):
            return True
        account = message.sender_chat.id if message and message.sender_chat else user.id
        if limit.allows(account):
            return True
        if ctx.query:
            ctx.answer(ctx.toast_tr("too-fast"))
        elif limit.should_tell(account):
            ctx.say(ctx.toast_tr("too-fast"))
        return False

    async def _finish(self, ctx: UpdateContext) -> None:
        for work in ctx.afterwards:
            await self._attempt(ctx, work)
        ctx.answer()

    async def _attempt(self, ctx: UpdateContext, work: Callable[[], Awaitable[None]]) -> Outcome:
        try:
            try:
                await work()
            except Refusal as refusal:
                ctx.say(explain(refusal, ctx.toast_tr, ctx.table.game if ctx.table else None))
                return Outcome.REFUSED
            except WhichTable as which:
                line = _short(ctx.line, _ROOM_BESIDE_IDS)
                ctx.reply(ctx.own(menus.which_table(which.tables, ctx.tr, line)))
            except Anonymous:
                again = controls.command(ctx.tr("button-as-myself"), *_short(ctx.line, _ROOM))
                ctx.reply(Screen(lines(ctx.tr("anonymous")), [[controls.once(again)]]))
        except OUTAGES as error:
            log.warning("An update could not be stored: %s", error)
            if ctx.requested:
                ctx.say(ctx.toast_tr("try-again"))
            return Outcome.UNSTORED
        except Exception:
            log.exception("An update met a bug")
            ctx.say(ctx.toast_tr("our-fault"))
            return Outcome.FAILED
        return Outcome.DONE


def is_request(update: Update) -> bool:
    """A person tapped or typed it, and can do so again. All else is news of a chat."""
    return bool(update.callback_query or (update.message and update.message.text))


def _chat_of(update: Update) -> int:
    place = update.effective_chat or update.effective_user
    return place.id if place else 0


def _short(words: Sequence[str], room: int) -> list[str]:
    """As much of a command as fits in so many bytes."""
    line = list(words)
    while len(" ".join(line).lower().encode()) > room:
        line.pop()
    return line
