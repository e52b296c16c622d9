"""The sandbox's state, which both the Bot API methods and the simulated users change."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from core.clock import Clock
from telegram_bot.sandbox.chats import BOT, Chat, Query, User
from telegram_bot.sandbox.errors import ApiError, Json
from telegram_bot.sandbox.keyboards import InlineKeyboardButton
from telegram_bot.sandbox.rate_limits import RateLimiter
from telegram_bot.sandbox.updates import Updates


class Call(NamedTuple):
    """One request of the bot's, at the time when it was answered."""

    time: float
    method: str
    params: Json
    refusal: ApiError | None = None

    @property
    def chat_id(self) -> int | None:
        return self.params.get("chat_id")


class Sandbox:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.token = f"{BOT.id}:sandbox-token-that-opens-nothing-else"
        self.rate_limiter = RateLimiter(clock)
        self.updates = Updates(clock)
        self.users: dict[int, User] = {BOT.id: BOT}
        self.chats: dict[int, Chat] = {}
        """An upgraded group is here under both of its ids."""
        self.queries: dict[str, Query] = {}
        self.menus: dict[tuple[str, str], list[Json]] = {}
        """The bot's commands, by scope and language."""
        self.menu_button: InlineKeyboardButton | None = None
        """What every private chat has beside its text box, if not the list of commands."""
        self.calls: list[Call] = []
        self.ids = count(5_000_000_001)
        """Too big for 32 bits, as real ones are."""
        self.revision = 0
        self._change = asyncio.Event()

    @property
    def refusals(self) -> list[Call]:
        return [call for call in self.calls if call.refusal]

    def changed(self) -> None:
        self.revision += 1
        self._change.set()
        self._change = asyncio.Event()

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for `condition`, looking again after each call and each act of a user."""
        while not condition():
            await self._change.wait()

    def require_chat(self, chat_id: int) -> Chat:
        """The chat, if the bot may act in it."""
        if not (chat := self.chats.get(chat_id)):
            raise ApiError(400, "chat not found")
        if chat.id != chat_id:
            reason = "group chat was upgraded to a supergroup chat"
            raise ApiError(400, reason, migrate_to_chat_id=chat.id)
        match chat.bot_status, chat.type:
            case "member", _:
                return chat
            case "left", "private":
                raise ApiError(403, "bot can't initiate conversation with a user")
            case "kicked", "private":
                raise ApiError(403, "bot was blocked by the user")
            case _:
                raise ApiError(403, f"bot was kicked from the {chat.type} chat")

    def menu(self, chat: Chat, language: str) -> list[Json]:
        """The commands that an app in this language offers in this chat."""
        scope = "all_private_chats" if chat.type == "private" else "all_group_chats"
        keys = [(where, code) for where in (scope, "default") for code in (language[:2], "")]
        return next((self.menus[key] for key in keys if self.menus.get(key)), [])
