"""Who is in a chat, as Telegram tells it: members, admins, and the bot itself."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from telegram import ChatMember, Update
from telegram.error import TelegramError

from core.games import Refusal
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.receipts import is_in
from telegram_bot.screens import menus


async def if_member(
    ctx: UpdateContext, group: int | None, then: Callable[[], Awaitable[None]]
) -> None:
    """Whoever asks in the group is in it. Of anyone else Telegram is asked, so `then` waits.

    It knows of people whom we never saw come or go. If it will not say, our own list decides.
    """
    if ctx.group or not group:
        await then()
        return

    async def ask() -> None:
        chat = await ctx.services.chats.chat_of(group)
        with suppress(TelegramError):
            if not is_in(await ctx.services.bot.get_chat_member(chat, ctx.account)):
                raise Refusal("not-in-group")
            await ctx.tables.members.add(group, ctx.person.id)
        await then()

    ctx.effects.append(ask)


async def ask_if_admin(ctx: UpdateContext, then: Callable[[bool | None], Awaitable[None]]) -> None:
    """Only Telegram knows, so `then` runs afterwards: with `None`, if Telegram will not say."""
    if ctx.as_group:
        await then(True)
        return
    account, bot = ctx.account, ctx.services.bot

    async def is_admin() -> bool | None:
        with suppress(TelegramError):
            member = await bot.get_chat_member(ctx.chat, account)
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        # That call is sure to work only for a bot that is an admin itself.
        with suppress(TelegramError):
            return any(a.user.id == account for a in await bot.get_chat_administrators(ctx.chat))
        return None

    async def ask() -> None:
        await then(await is_admin())

    ctx.effects.append(ask)


async def member_left(ctx: UpdateContext, update: Update) -> None:
    """A large group says so only to a bot that is an admin, as a change of status."""
    if change := update.chat_member:
        user = None if is_in(change.new_chat_member) else change.new_chat_member.user
    else:
        user = update.message.left_chat_member if update.message else None
    if ctx.group and user and (person := await ctx.tables.people.with_account(user.id)):
        await ctx.tables.members.remove(ctx.group.id, person.id)


async def bot_status(ctx: UpdateContext, update: Update) -> None:
    assert update.my_chat_member
    change = update.my_chat_member
    was_in, now_in = is_in(change.old_chat_member), is_in(change.new_chat_member)
    if not ctx.group:
        await ctx.tables.people.update(ctx.chat, ctx.receipt, reachable=now_in)
        return
    has_boards = await ctx.services.delivery.set_blocked(ctx.group.id, blocked=not now_in)
    if now_in and not (was_in or has_boards):
        ctx.reply(menus.welcome(ctx.tr, private=False))


async def topic_reopened(ctx: UpdateContext, update: Update) -> None:
    if ctx.group:
        await ctx.services.delivery.set_blocked(ctx.group.id, blocked=False)


async def migrated(ctx: UpdateContext, update: Update) -> None:
    assert update.message
    old = update.message.migrate_from_chat_id or ctx.chat
    await ctx.services.chats.migrate(old, update.message.migrate_to_chat_id or ctx.chat)
