"""Makes the call that `next_call` chose, and records what the chat shows after it."""

import logging
from typing import NamedTuple

from telegram import Bot, Message
from telegram.error import BadRequest, Forbidden

from core.tables.public.views import TableView
from telegram_bot.delivery import bot_api, questions
from telegram_bot.delivery.message_state import MessageState, digest_of
from telegram_bot.delivery.next_api_call import Action
from telegram_bot.screens.controls import stamped
from telegram_bot.screens.parts import Screen, paragraphs
from telegram_bot.screens.table import Display, Notification

log = logging.getLogger(__name__)

_NEWS_AT_ONCE = 3
_DELETIONS_AT_ONCE = 100


class Target(NamedTuple):
    chat: int
    topic: int | None
    table: TableView
    display: Display | None
    """`None` for someone who has left the table."""


async def make_call(
    action: Action, bot: Bot, shown: MessageState, wanted: Target, stamp: str
) -> bool:
    """Returns whether it put the table's screen in the chat."""
    chat, topic, _, display = wanted
    if message := await write(action, bot, shown, chat, topic, display, stamp):
        date = (message.edit_date or message.date) if isinstance(message, Message) else None
        shown.asked = questions.shown_since(shown.asked, wanted.table, date)
    return bool(message)


async def write(
    action: Action,
    bot: Bot,
    shown: MessageState,
    chat: int,
    topic: int | None,
    display: Display | None,
    stamp: str,
) -> Message | bool:
    """If it put the screen in the chat, gives its message, or `True` if that said it already."""
    # A call that times out may have been made, so each first notes what it may do to the chat.
    if action is Action.DELETE_OLD or not display:
        await _delete_old(bot, chat, shown)
        return False
    if action is Action.SEND_NEWS:
        shown.needs_repost = True
        news = stamped(Screen(paragraphs(*display.news[-_NEWS_AT_ONCE:]), display.news_rows), stamp)
        if shown.restored:
            shown.told_of_restore = await _send_news(bot, chat, topic, Screen(display.restored))
            shown.restored, shown.notified = False, Notification()
        else:
            await _send_news(bot, chat, topic, news)
            shown.news = display.told
        return False
    screen = stamped(display.screen, stamp)
    if action is Action.EDIT:
        shown.digest = ""
        if not (message := await bot_api.edit(bot, chat, shown.message, screen)):
            shown.message = 0
            return False
    else:
        shown.needs_repost, notify = True, action is Action.NOTIFY
        message = await bot_api.send(bot, chat, topic, screen, notify=notify)
        shown.retire()
        shown.message, shown.needs_repost = message.id, False
        shown.notified = display.notification if notify else shown.notified
    shown.digest = digest_of(display.screen)
    return message


async def _send_news(bot: Bot, chat: int, topic: int | None, news: Screen) -> int:
    """Returns Telegram's date of it, or 0 if it was refused."""
    try:
        return int((await bot_api.send(bot, chat, topic, news, notify=chat < 0)).date.timestamp())
    except BadRequest as error:
        if bot_api.shuts_out(error):
            raise
        log.error("Telegram refused a piece of news: %s", error)
        return 0


async def _delete_old(bot: Bot, chat: int, shown: MessageState) -> None:
    batch = shown.to_delete[:_DELETIONS_AT_ONCE]
    try:
        await bot.delete_messages(chat, batch)
    except (BadRequest, Forbidden) as error:
        # Too old, most likely. Its buttons are harmless.
        log.info("Old messages could not be deleted: %s", error)
    shown.to_delete = [message for message in shown.to_delete if message not in batch]
