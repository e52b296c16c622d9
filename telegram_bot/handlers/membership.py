"""Chats change under the bot: blocks, kicks, topics that reopen, groups that become supergroups."""

from telegram import ChatMember, Update

from telegram_bot.handlers.context import UpdateContext
from telegram_bot.models import RoomRow
from telegram_bot.screens import menus

_OUT = (ChatMember.LEFT, ChatMember.BANNED)


async def bot_status(ctx: UpdateContext, update: Update) -> None:
    assert update.my_chat_member
    change = update.my_chat_member
    was_in, is_in = (m.status not in _OUT for m in (change.old_chat_member, change.new_chat_member))
    if not ctx.group:
        await ctx.services.people.update(ctx.chat, ctx.receipt, reachable=is_in)
    elif not await _boards(ctx, blocked=not is_in) and is_in and not was_in:
        ctx.reply(menus.welcome(ctx.tr, private=False))


async def topic_reopened(ctx: UpdateContext, update: Update) -> None:
    await _boards(ctx, blocked=False)


async def migrated(ctx: UpdateContext, update: Update) -> None:
    assert update.message
    old = update.message.migrate_from_chat_id or ctx.chat
    await ctx.services.chats.migrate(old, update.message.migrate_to_chat_id or ctx.chat)


async def _boards(ctx: UpdateContext, *, blocked: bool) -> bool:
    """Stop or start showing the group's boards. Play goes on in private either way."""
    if not ctx.group:
        return False
    # A game that ended while the bot was out still owes the group its result.
    owed = RoomRow.filter(done=False, table__group_id=ctx.group.id).order_by("table_id")
    tables = [table for (table,) in await owed.values_list("table_id")]
    for table in tables:
        messages = await ctx.services.delivery.of(table)
        if (
            messages
            and (board := messages.live_messages.get(None))
            and board.shown.blocked != blocked
        ):
            board.shown.blocked = blocked
            board.touch() if blocked else board.repost()
    return bool(tables)
