"""The buttons under a message, and the links that they may open."""

import re
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

from telegram_bot.sandbox.errors import ApiError

BOT_NAME = "hanpan_bot"
MOST_IN_A_ROW = 8
MOST_BUTTONS = 100
MOST_DATA_BYTES = 64

_LINK_TO_BOT = re.compile(rf"https://t\.me/{BOT_NAME}(?:\?start=([A-Za-z0-9_-]{{1,64}}))?")


def start_payload(url: str) -> str | None:
    """What a link to the bot's private chat carries, maybe nothing; `None` for any other link."""
    match = _LINK_TO_BOT.fullmatch(url)
    return (match[1] or "") if match else None


class WebAppInfo(Struct, frozen=True, forbid_unknown_fields=True):
    url: str

    def check(self) -> None:
        # Telegram's test server takes plain HTTP too, and the demo needs that.
        if not self.url.startswith(("https://", "http://")):
            reason = f"inline keyboard button Web App URL '{self.url}' is invalid"
            raise ApiError(400, f"{reason}: Only HTTPS links are allowed")


class InlineKeyboardButton(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    callback_data: str = ""
    url: str = ""
    web_app: WebAppInfo | None = None
    style: Literal["primary", "success", "danger"] | None = None

    def check(self) -> None:
        if not self.text.strip():
            raise ApiError(400, "BUTTON_TEXT_INVALID")
        if sum(map(bool, (self.callback_data, self.url, self.web_app))) != 1:
            raise ApiError(400, "Text buttons are unallowed in the inline keyboard")
        if len(self.callback_data.encode()) > MOST_DATA_BYTES:
            raise ApiError(400, "BUTTON_DATA_INVALID")
        if self.url and not _is_public(self.url):
            reason = f"inline keyboard button URL '{self.url}' is invalid: Wrong HTTP URL"
            raise ApiError(400, reason)
        if self.web_app:
            self.web_app.check()


class InlineKeyboardMarkup(Struct, frozen=True, forbid_unknown_fields=True):
    inline_keyboard: tuple[tuple[InlineKeyboardButton, ...], ...]

    @property
    def buttons(self) -> list[InlineKeyboardButton]:
        return [button for row in self.inline_keyboard for button in row]

    def check(self) -> None:
        too_wide = any(len(row) > MOST_IN_A_ROW for row in self.inline_keyboard)
        if too_wide or len(self.buttons) > MOST_BUTTONS:
            raise ApiError(400, "reply markup is too long")
        for button in self.buttons:
            button.check()


NO_KEYBOARD = InlineKeyboardMarkup(())


def _is_public(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    host = parts.hostname or ""
    named = "." in host and not host.startswith("127.")
    return parts.scheme == "tg" or (parts.scheme in ("http", "https") and named)
