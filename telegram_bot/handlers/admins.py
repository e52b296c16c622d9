"""Whether the sender is one of the group's admins, which only Telegram knows."""

from collections.abc import Awaitable
from typing import Protocol

from telegram import ChatMember
from telegram.error import TelegramError

from core.games import Refusal
from telegram_bot.handlers.visit import Visit


class Work(Protocol):
    def __call__(self, *, admin: bool) -> Awaitable[None]: ...


def ask_if_admin(visit: Visit, then: Work) -> None:
    account = visit.person.account or 0

    async def ask() -> None:
        try:
            member = await visit.services.bot.get_chat_member(visit.chat, account)
        except TelegramError as error:
            raise Refusal("admin-unknown") from error
        await then(admin=member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))

    visit.afterwards.append(ask)
