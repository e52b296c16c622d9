"""When a screen comes as a new message, which notifies, and not as an edit, which does not."""

from core.clock import Clock
from telegram_bot.delivery.reader import Reader
from telegram_bot.screens.table import Notification

LOOKING = 30
"""Someone who tapped this recently is probably still looking at the chat."""
SILENCE = 8
"""How long they get to show that they are."""


def notify_at(clock: Clock, reader: Reader, new: Notification, last: Notification) -> float | None:
    """When to send the `new` notification, after the `last` one; `None` if there is no need."""
    now, since, span = clock.now(), reader.coming_since, clock.span
    if not new.name or new == last:
        return None
    if new.name == last.name:
        return None if now < reader.notified_at + span(SILENCE) else now
    if not new.patient or reader.tapped_at < since - span(LOOKING):
        return now
    return None if reader.tapped_at > since else since + span(SILENCE)
