"""Chats change under the bot: blocks, kicks, topics that reopen, groups that become supergroups."""

from telegram import ChatMember, Update

from telegram_bot.handlers.context import UpdateContext
from telegram_bot.screens import menus

_OUT = (ChatMember.LEFT, ChatMember.BANNED)


async def bot_status(ctx: UpdateContext, update: Update) -> None:
    assert update.my_chat_member
    change = update.my_chat_member
    was_in, is_in = (m.status not in _OUT for m in (change.old_chat_member, change.new_chat_member))
    if not ctx.group:
        await ctx.tables.people.update(ctx.chat, ctx.receipt, reachable=is_in)
        return
    has_boards = await ctx.services.delivery.set_blocked(ctx.group.id, blocked=not is_in)
    if is_in and not (was_in or has_boards):
        ctx.reply(menus.welcome(ctx.tr, private=False))


async def topic_reopened(ctx: UpdateContext, update: Update) -> None:
    if ctx.group:
        await ctx.services.delivery.set_blocked(ctx.group.id, blocked=False)


async def migrated(ctx: UpdateContext, update: Update) -> None:
    assert update.message
    old = update.message.migrate_from_chat_id or ctx.chat
    await ctx.services.chats.migrate(old, update.message.migrate_to_chat_id or ctx.chat)
