"""What only a group's admins may do."""

from collections.abc import Awaitable, Callable

from telegram import ChatMember
from telegram.error import TelegramError

from core.games import Refusal
from telegram_bot.handlers.visit import Visit


def as_admin(
    visit: Visit,
    work: Callable[[], Awaitable[None]],
    otherwise: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """Ask Telegram, once the update is confirmed, and then do one or the other."""
    account = visit.person.account or 0

    async def check() -> None:
        try:
            member = await visit.services.bot.get_chat_member(visit.chat, account)
        except TelegramError as error:
            if not otherwise:
                raise Refusal("admin-unknown") from error
            return await otherwise()
        if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
            return await work()
        if not otherwise:
            raise Refusal("admin-only")
        return await otherwise()

    visit.afterwards.append(check)
