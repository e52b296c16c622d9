"""When a screen comes as a new message, which rings, and not as an edit, which does not."""

import math

from core.clock import Clock
from telegram_bot.screens.table import Notification

LOOKING = 30
"""Someone who tapped this recently is probably still looking at the chat."""
SILENCE = 8
"""How long they get to show that they are."""


class Notifier:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.tapped_at = self.notified_at = -math.inf
        self._name, self._since = "", 0.0

    def due(self, notification: Notification, last: Notification) -> float | None:
        """When to send `notification`, after the `last` one; `None` if there is no need."""
        now, span = self._clock.now(), self._clock.span
        if not notification.name or notification == last:
            return None
        if notification.name == last.name:
            return None if now < self.notified_at + span(SILENCE) else now
        if notification.name != self._name:
            self._name, self._since = notification.name, now
        if not notification.patient or self.tapped_at < self._since - span(LOOKING):
            return now
        return None if self.tapped_at > self._since else self._since + span(SILENCE)
