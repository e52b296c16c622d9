"""Keeping the bot to its owner's people. Nothing is stored of a stranger, so this comes first."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import TTLCache
from telegram import Message, Update
from telegram.error import TelegramError

from core.clock import Clock
from core.games import Refusal
from core.tables.public.names import legible
from core.tables.public.views import Person
from core.text import Translator
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.receipts import is_in
from telegram_bot.handlers.senders import identify
from telegram_bot.limits import Limit
from telegram_bot.screens import access as screens
from telegram_bot.screens import menus

REQUESTS = 3, 8 * 3600
"""To the owner, from all strangers together: so many at once, then one in so many seconds."""
_ASKED_FOR = 7 * 24 * 3600
"""For so many seconds, neither a group nor the person who asked for it can ask again."""
_GROUPS_ASKED = 10
"""Telegram is asked whether a newcomer is in so many of the newest groups."""
_LOOKUPS = 3, 60


class Gate:
    """Lets an update through to its handler, or tells its sender that the bot is private."""

    def __init__(self, clock: Clock) -> None:
        self._requests, self._lookups = Limit(clock, *REQUESTS), Limit(clock, *_LOOKUPS)
        self._asked = TTLCache[int, bool](1000, clock.span(_ASKED_FOR), clock.now)

    async def admit(
        self, ctx: UpdateContext, update: Update, handle: Callable[[], Awaitable[None]]
    ) -> None:
        async def enter() -> None:
            await identify(ctx, update)
            await handle()

        access, code = ctx.tables.access, screens.owner_code(_start_payload(update))
        if code and not await access.is_owner_code(code):
            raise Refusal("owner-code-spent")
        if code or access.policy.public:
            await enter()
        elif ctx.chat < 0:
            await self._from_group(ctx, update, enter)
        else:
            await self._from_person(ctx, update, enter)

    async def _from_group(
        self, ctx: UpdateContext, update: Update, enter: Callable[[], Awaitable[None]]
    ) -> None:
        access, chats, message = ctx.tables.access, ctx.services.chats, update.message
        group, sender = await chats.group_of(ctx.chat), await _known_sender(ctx, update)
        if chats.is_listed(ctx.chat) or (group and await access.permits(group, None)):
            return await enter()
        status = update.my_chat_member
        added = status and is_in(status.new_chat_member) and not is_in(status.old_chat_member)
        if not (ctx.requested or added):
            # News, such as a member's leaving, matters only for a group that is already stored.
            if group or (message and (message.migrate_to_chat_id or message.migrate_from_chat_id)):
                await enter()
            return None
        owner = await access.owner() if access.policy.owner_decides else None
        if owner and sender and sender.id == owner.id:
            assert update.effective_chat
            met = await chats.meet(ctx.chat, update.effective_chat.title or "")
            await access.allow(met.id, owner.id)
            return await enter()
        if group and sender and await access.is_playing(group, sender.id):
            return await enter()
        if owner:
            self._ask_owner(ctx, update, owner)
        raise await _refusal(ctx)

    def _ask_owner(self, ctx: UpdateContext, update: Update, owner: Person) -> None:
        chat, user = update.effective_chat, update.effective_user
        if not (chat and user and owner.account and owner.reachable):
            return
        if chat.id in self._asked or user.id in self._asked or not self._requests.allows(0):
            return
        self._asked[chat.id] = self._asked[user.id] = True
        names = legible(chat.title or ""), legible(user.first_name)
        request = screens.request(chat.id, *names, Translator(owner.language))
        ctx.services.delivery.send(owner.account, None, request, notify=True)

    async def _from_person(
        self, ctx: UpdateContext, update: Update, enter: Callable[[], Awaitable[None]]
    ) -> None:
        access, sender = ctx.tables.access, await _known_sender(ctx, update)
        if not ctx.requested or (sender and await _is_welcome(ctx, update, sender)):
            return await enter()
        payload, groups = _start_payload(update), []
        if payload.startswith("join-"):
            with suppress(Refusal):
                table = await ctx.tables.groups.table_with_key(payload.removeprefix("join-"))
                group = (await ctx.tables.look(table)).group
                groups = [group] if group and await access.permits(group, None) else []
        elif access.policy.owner_decides:
            groups = list(await access.groups())[:_GROUPS_ASKED]
        if not (groups and self._lookups.allows(ctx.chat)):
            raise await _refusal(ctx)

        # A member of a group may write here before they have said anything there.
        async def ask_telegram() -> None:
            answers = await asyncio.gather(*(_is_member(ctx, group) for group in groups))
            if not any(answers):
                raise await _refusal(ctx)
            await identify(ctx, update)
            for group in (group for group, member in zip(groups, answers, strict=True) if member):
                await ctx.tables.members.add(group, ctx.person.id)
            await enter()

        return ctx.effects.append(ask_telegram)


def _start_payload(update: Update) -> str:
    name, *words = ((update.message and update.message.text) or "").split() or [""]
    return "".join(words) if name.partition("@")[0].lower() == "/start" else ""


async def _known_sender(ctx: UpdateContext, update: Update) -> Person | None:
    user = update.effective_user
    return await ctx.tables.people.with_account(user.id) if user else None


async def _is_welcome(ctx: UpdateContext, update: Update, person: Person) -> bool:
    """Whoever is stored may always have themselves forgotten."""
    access, query = ctx.tables.access, update.callback_query
    said = (query.data if query else update.message and update.message.text) or ""
    if said.lower().startswith(("/forget", "c:forget", "c:cancel")):
        return True
    return await access.permits(None, person.id) or await access.is_playing(None, person.id)


async def _is_member(ctx: UpdateContext, group: int) -> bool:
    chat = await ctx.services.chats.chat_of(group)
    with suppress(TelegramError):
        return is_in(await ctx.services.bot.get_chat_member(chat, ctx.chat))
    return False


async def _refusal(ctx: UpdateContext) -> Refusal:
    """Says what would let this chat play."""
    access, in_group = ctx.tables.access, ctx.chat < 0
    if access.policy.owner_decides and not await access.owner():
        return Refusal("bot-unowned")
    if not in_group:
        return Refusal("person-not-permitted")
    if access.policy.listed:
        return Refusal("group-not-listed", chat=str(ctx.chat))
    return Refusal("group-not-allowed", command=ctx.services.links.command("start"))


async def require_permitted(ctx: UpdateContext) -> None:
    """For somebody who was let in only to finish a game. The service would not say what helps."""
    group = ctx.group.id if ctx.group else None
    if not await ctx.tables.access.permits(group, None if group else ctx.person.id):
        raise await _refusal(ctx)


async def make_owner(ctx: UpdateContext, code: str) -> None:
    await ctx.tables.access.make_owner(ctx.person.id, code, ctx.receipt)
    ctx.reply(screens.owner_welcome(ctx.services.links, ctx.tr))


async def allow(ctx: UpdateContext) -> None:
    """The owner answers a group's request, or takes the answer back."""
    access, chats = ctx.tables.access, ctx.services.chats
    await access.require_owner(ctx.person.id)
    chat, allowed = screens.answer_of(ctx.words)
    group = await chats.meet(chat, "")
    news = allowed and not await access.permits(group.id, None)
    await access.allow(group.id, ctx.person.id, ctx.receipt, allowed=allowed)
    ctx.answer(ctx.tr("group-allowed" if allowed else "group-stopped"))
    if ctx.query and isinstance(ctx.query.message, Message) and ctx.query.message.text:
        question = ctx.query.message.text.partition("\n")[0]
        await ctx.show(screens.answered(chat, question, ctx.tr, allowed=allowed))
    if news:
        ctx.services.delivery.send(chat, None, menus.welcome(ctx.tr, private=False))
