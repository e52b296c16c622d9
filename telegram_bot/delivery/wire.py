"""A screen as the Bot API wants it."""

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode

from telegram_bot.screens.parts import Screen

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(b.label, b.url or None, b.data or None, style=b.style) for b in row]
        for row in screen.rows
        if row
    ]
    return InlineKeyboardMarkup(rows) if rows else None


async def send(bot: Bot, chat: int, topic: int | None, screen: Screen, *, ring: bool) -> int:
    message = await bot.send_message(
        chat,
        str(screen.text),
        ParseMode.HTML,
        reply_markup=_keyboard(screen),
        message_thread_id=topic,
        disable_notification=None if ring else True,
        link_preview_options=_NO_PREVIEW,
    )
    return message.message_id


async def edit(bot: Bot, chat: int, message: int, screen: Screen) -> None:
    await bot.edit_message_text(
        str(screen.text),
        chat,
        message,
        parse_mode=ParseMode.HTML,
        reply_markup=_keyboard(screen),
        link_preview_options=_NO_PREVIEW,
    )
