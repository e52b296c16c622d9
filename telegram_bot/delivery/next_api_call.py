"""Which call brings a chat closer to what it should show. Nothing here changes anything."""

from enum import Enum, auto

from telegram_bot.delivery.message_state import MessageState, digest_of
from telegram_bot.screens.table import Display


class Action(Enum):
    SEND_NEWS = auto()
    """Tell what has happened, such as a round's score, in a message that stays."""
    NOTIFY = auto()
    """Send the screen as a new message, with a sound."""
    SEND = auto()
    """The same, silently."""
    EDIT = auto()
    DELETE_OLD = auto()


def next_call(shown: MessageState, wanted: Display | None, *, notify: bool) -> Action | None:
    """`wanted` is `None` if the chat should have no screen. `notify` says that one is due now."""
    if wanted is None:
        return Action.DELETE_OLD if shown.to_delete else None
    if shown.restored or (shown.news is not None and shown.news < wanted.told):
        return Action.SEND_NEWS
    if notify:
        return Action.NOTIFY
    if shown.needs_repost or not shown.message:
        return Action.SEND
    if shown.digest != digest_of(wanted.screen):
        return Action.EDIT
    return Action.DELETE_OLD if shown.to_delete else None
