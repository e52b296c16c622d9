"""A screen as the Bot API wants it, and what its refusals mean."""

from datetime import timedelta

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    MenuButtonDefault,
    MenuButtonWebApp,
    Message,
    WebAppInfo,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from telegram_bot.screens.links import HOME, Links
from telegram_bot.screens.parts import Button, Screen

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_MUTED = ("not enough rights", "no write access", "chat_write_forbidden", "chat_restricted")
_SHUT = ("topic_closed", "topic_deleted", "thread not found", "chat not found", *_MUTED)


def _button(button: Button) -> InlineKeyboardButton:
    label, data, url, style, address = button
    web_app = WebAppInfo(address) if address else None
    return InlineKeyboardButton(label, url or None, data or None, web_app=web_app, style=style)


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in screen.rows if row]
    return InlineKeyboardMarkup(rows) if rows else None


async def send(bot: Bot, chat: int, topic: int | None, screen: Screen, *, notify: bool) -> Message:
    return await bot.send_message(
        chat,
        str(screen.text),
        ParseMode.HTML,
        reply_markup=_keyboard(screen),
        message_thread_id=topic,
        disable_notification=None if notify else True,
        link_preview_options=_NO_PREVIEW,
    )


async def edit(bot: Bot, chat: int, message: int, screen: Screen) -> Message | bool:
    """`True` if the message said that already, and `False` if it is no longer there."""
    try:
        return await bot.edit_message_text(
            str(screen.text),
            chat,
            message,
            parse_mode=ParseMode.HTML,
            reply_markup=_keyboard(screen),
            link_preview_options=_NO_PREVIEW,
        )
    except BadRequest as error:
        if not _says(error, "not modified", *_GONE):
            raise
        return not _says(error, *_GONE)


def passes(error: Exception) -> bool:
    """The same call may succeed later. A revoked token counts: its screens stay owed."""
    lasting = (BadRequest, Forbidden, ChatMigrated)
    return isinstance(error, TelegramError) and not isinstance(error, lasting)


def shuts_out(error: Exception) -> bool:
    """The bot may not write in that chat or topic."""
    return isinstance(error, Forbidden) or (isinstance(error, BadRequest) and _says(error, *_SHUT))


def is_muted(error: Exception) -> bool:
    return isinstance(error, TelegramError) and _says(error, *_MUTED)


def seconds_asked(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


async def set_menu_button(bot: Bot, links: Links) -> None:
    """For every private chat. Without the app it is taken away, so that no old address stays."""
    app = MenuButtonWebApp("🎴 Hanpan", WebAppInfo(links.play(HOME)))
    await bot.set_chat_menu_button(menu_button=app if links.mini_app else MenuButtonDefault())
