"""Whether the sender is one of the group's admins, which only Telegram knows."""

from collections.abc import Awaitable, Callable

from telegram import ChatMember
from telegram.error import TelegramError

from core.games import Refusal
from telegram_bot.handlers.context import UpdateContext


def ask_if_admin(ctx: UpdateContext, then: Callable[[bool], Awaitable[None]]) -> None:
    account = ctx.person.account or 0

    async def ask() -> None:
        try:
            member = await ctx.services.bot.get_chat_member(ctx.chat, account)
        except TelegramError as error:
            raise Refusal("admin-unknown") from error
        await then(member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))

    ctx.afterwards.append(ask)
