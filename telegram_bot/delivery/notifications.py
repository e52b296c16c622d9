"""When a screen comes as a new message, which notifies, and not as an edit, which does not."""

import math

from core.clock import Clock
from core.tables.public.views import TableView
from telegram_bot.delivery.reader import Reader
from telegram_bot.screens.table import Notification, notification_of

LOOKING = 30
"""Someone who tapped this recently is probably still looking at the chat."""
SILENCE = 8
"""How long they get to show that they are."""
NO_INPUT = 15
"""How long a question may wait in an open Mini App that nobody touches."""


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


class InApp:
    """What a reader has been shown in the Mini App, in the place of a notification."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._shown, self._since, self._urged = clock, Notification(), math.inf, False

    def missed_at(self, table: TableView, last: Notification, last_input: float) -> float | None:
        """When to stop trusting that they are at the app, if there is anything to notify."""
        new, now = notification_of(table), self._clock.now()
        if new != self._shown:
            again = new.name in (self._shown.name, last.name)
            self._shown, self._since = new, now
            self._urged = table.on_me and (again or table.warned)
        if not new.name or new == last or self.was_seen(new, last_input):
            return None
        return now if self._urged else max(self._since, last_input) + self._clock.span(NO_INPUT)

    def was_seen(self, notification: Notification, last_input: float) -> bool:
        """News is seen once the app is touched. A question needs its answer."""
        return notification == self._shown and not notification.urging and last_input > self._since
