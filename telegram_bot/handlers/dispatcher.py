"""Every update comes in here: once, in its chat's order, and never left unanswered."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache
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
from telegram_bot.handlers.access import Gate
from telegram_bot.handlers.context import Anonymous, Services, UpdateContext
from telegram_bot.handlers.find_table import WhichTable
from telegram_bot.handlers.receipts import RECEIPT_LIFE, Receipt, chat_of, is_request
from telegram_bot.handlers.senders import is_from_a_bot
from telegram_bot.models import ReceiptRow
from telegram_bot.screens import controls, menus
from telegram_bot.screens.parts import Screen, lines

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
_ROOM, _ROOM_BESIDE_IDS = 56, 34
"""Of a button's 64 bytes, for a command line beside its marks; and beside two ids as well."""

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


@dataclass
class _Handling:
    """An update that is under way."""

    comes_again: bool
    stored: bool = True
    done: asyncio.Event = field(default_factory=asyncio.Event)
    in_background: bool = False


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
        self._gate = Gate(clock)
        self._messages = limits.Limit(clock, *limits.MESSAGES)
        self._chats = WeakValueDictionary[int, asyncio.Lock]()
        self._under_way: dict[int, _Handling] = {}
        self._promised = LRUCache[int, bool](10_000)
        """The updates whose senders have been told that they will come again."""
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

    async def receive(self, update: Update, *, comes_again: bool = False) -> bool:
        """Handle the update. `False` means that the database was away, and nothing was stored.

        With `comes_again`, Telegram repeats the update in that case, so its whole effect is
        awaited. Without, a part that waits on Telegram is left to finish by itself.
        """
        number, mine = update.update_id, _Handling(comes_again)
        async with AsyncExitStack() as turns:
            for chat in _chats_awaited(update):
                await turns.enter_async_context(self._chats.setdefault(chat, asyncio.Lock()))
            if (handling := self._under_way.setdefault(number, mine)) is mine:
                try:
                    await self._application.process_update(update)
                finally:
                    if not handling.in_background:
                        self._under_way.pop(number).done.set()
        if comes_again:
            await handling.done.wait()
        return handling.stored or not handling.done.is_set()

    async def unfinished(self, patience: float) -> list[int]:
        """The updates whose effects are still not stored after at most so many seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                for handling in list(self._under_way.values()):
                    await handling.done.wait()
        return list(self._under_way)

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
        receipt, handling = Receipt(update, self._clock.wall()), self._under_way[update.update_id]
        ctx = UpdateContext(
            self._services,
            chat_of(update),
            receipt,
            language_for(user.language_code if user else None),
            topic=message.message_thread_id if message and message.is_topic_message else None,
            query=update.callback_query,
            requested=is_request(update),
        )
        if not (update.update_id in self._promised or self._within_limits(ctx, update)):
            self.outcomes[Outcome.LIMITED] += 1
            return

        async def handle() -> None:
            await receipt.look_up()
            if receipt.written:
                ctx.answer(ctx.toast_tr("button-repeated"))
            elif receipt.still_counts():
                await self._gate.admit(ctx, update, lambda: handler(ctx, update))

        handling.stored = False
        outcome = await self._attempt(ctx, handle)
        if ctx.effects:
            handling.in_background = True
            self._spawn(self._settle_later(ctx, update.update_id, outcome))
        else:
            await self._settle(ctx, update.update_id, outcome)

    async def _settle_later(self, ctx: UpdateContext, number: int, outcome: Outcome) -> None:
        try:
            for effect in ctx.effects:
                if outcome is Outcome.DONE:
                    outcome = await self._attempt(ctx, effect)
            await self._settle(ctx, number, outcome)
        finally:
            self._under_way.pop(number).done.set()

    async def _settle(self, ctx: UpdateContext, number: int, outcome: Outcome) -> None:
        """The update has had all the effect that it will have."""
        handling = self._under_way[number]
        self.outcomes[outcome] += 1
        handling.stored = outcome is not Outcome.UNSTORED
        if handling.stored and not ctx.receipt.written:
            try:
                await transact(ctx.receipt)
            except OUTAGES as error:
                log.info("An update without effect got no receipt: %s", error)
        if handling.stored or not ctx.requested:
            self._promised.pop(number, None)
        elif not handling.comes_again:
            # The database may have gone away just after the effect was stored.
            ctx.say(ctx.toast_tr("try-again-if" if ctx.receipt.written else "try-again"))
        elif number not in self._promised:
            self._promised[number] = True
            ctx.say(ctx.toast_tr("comes-again"))
        if ctx.afterwards and handling.stored:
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
            if await self._attempt(ctx, work) is Outcome.UNSTORED and not ctx.replied_plainly:
                ctx.say(ctx.toast_tr("try-again-if"))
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
            return Outcome.UNSTORED
        except Exception:
            log.exception("An update met a bug")
            ctx.say(ctx.toast_tr("our-fault"))
            return Outcome.FAILED
        return Outcome.DONE


def _chats_awaited(update: Update) -> list[int]:
    """The chats in which it takes a turn. A private one is last, which rules out a deadlock."""
    # A new supergroup's updates come after those of the group that it was.
    former = update.message.migrate_from_chat_id if update.message else None
    # A request stores its sender, which must not cross their /forget.
    sender = update.effective_user.id if update.effective_user and is_request(update) else None
    return [*dict.fromkeys([chat_of(update), *filter(None, [former, sender])])]


def _short(words: Sequence[str], room: int) -> list[str]:
    """As much of a command as fits in so many bytes."""
    line = list(words)
    while len(" ".join(line).lower().encode()) > room:
        line.pop()
    return line
