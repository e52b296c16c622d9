"""Who sent an update and where, and whether it is their own word."""

from telegram import Chat, Update

from core.games import Refusal
from core.text import language_for
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.receipts import BOT_STATUS


def is_from_a_bot(update: Update) -> bool:
    """Answering one could go on for ever. An anonymous admin only looks like one."""
    user, message = update.effective_user, update.message
    return bool(user and user.is_bot and message and message.text and not message.sender_chat)


async def identify(ctx: UpdateContext, update: Update) -> None:
    """Fill in the context's sender and group. Refuses text that the sender did not write."""
    services, chat, user = ctx.services, update.effective_chat, update.effective_user
    message, in_group = update.message, bool(chat and chat.type != Chat.PRIVATE)
    newer = ctx.receipt.newer
    if message and message.sender_chat:
        ctx.as_group = message.sender_chat.id == ctx.chat
    elif user and ctx.requested:
        language = language_for(user.language_code) if user.language_code else None
        # A blocked bot's buttons can still be tapped, so only a message shows a way in.
        reached = bool(message and not in_group and BOT_STATUS not in newer)
        people, name = services.tables.people, user.first_name
        if newer and (known := await people.with_account(user.id)):
            name, language = known.name, None
        ctx.sender = await people.meet(user.id, name, language, reached=reached)
        ctx.language = ctx.sender.language
    migrates = message and (message.migrate_to_chat_id or message.migrate_from_chat_id)
    if chat and in_group and not migrates:
        ctx.group = await services.chats.meet(chat.id, chat.title or "")
        if ctx.sender:
            await services.tables.members.add(ctx.group.id, ctx.sender.id)
        if ctx.requested:
            # No update says when a muted bot may write again.
            await services.delivery.set_blocked(ctx.group.id, blocked=False)
    if message and message.text and (message.forward_origin or message.via_bot):
        raise Refusal("forwarded")
