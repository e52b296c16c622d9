"""Which writes to a chat can wait, and for how long.

All of it follows from what the chat's reader has seen and done, so its timing tells no secret.
"""

import math

from core.clock import Clock
from core.tables.public.views import Stage, TableView
from telegram_bot.delivery.rate_limits import Gap

DOUBLE_TAP = 0.5
"""A new question waits this long after a tap, so that the tap's second half cannot answer it."""
COMPUTERS_TIME = 1.5
"""Alone with computers, a screen waits this long for them to finish, since they do not pause."""
MERGE_GAP = 5
"""In a busy chat, the moves of others merge until this long after the last write."""
PICK_GAP = 4
"""The same for the steps of a pick, alone with computers, when no one else's turn rests the chat.
Each step's toast shows it at once."""
ONLOOKERS_TIME = 10
"""With every player in the Mini App, a board's edit waits this long. Only onlookers read it."""


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.question, self.asked_at = "", 0.0
        """The name of the notification that is showing, and since when."""
        self._tapped_at = self._first_tap_at = -math.inf

    def showing(self, question: str) -> None:
        if question != self.question:
            self.question, self.asked_at = question, self._clock.now()

    def tapped(self) -> None:
        self._tapped_at = self._clock.now()
        if self._first_tap_at < self.asked_at:
            self._first_tap_at = self._tapped_at

    def not_before(self, table: TableView, question: str, changed_at: float) -> float:
        double_tap = self._clock.span(DOUBLE_TAP)
        if table.me is None:
            # Any change may be a new question on a board. A crowd's taps must not freeze it.
            return min(self._tapped_at, changed_at + double_tap) + double_tap
        times = [self._tapped_at + double_tap] if self._is_new(question) else []
        if _is_alone(table) and not _waits_only_for_reader(table):
            times.append(changed_at + self._clock.span(COMPUTERS_TIME))
        return max(times, default=0)

    def gap(self, table: TableView, question: str, *, requested: bool) -> Gap:
        """For an edit. It is `requested` if the reader's own tap led to it."""
        span = self._clock.span
        # Nobody is awaited in a bomb window. It hurries every seat alike, with a bomb or without.
        if table.me is None or not table.awaited or self._is_new(question):
            return Gap()
        if not requested:
            # Whoever is deciding must not be left with an old price.
            return Gap(span(MERGE_GAP), span(MERGE_GAP if table.on_me else 2 * MERGE_GAP))
        # Nobody waits longer for a step than they took to think.
        wait = min(max(self._first_tap_at - self.asked_at, 0), span(PICK_GAP))
        return Gap(wait, wait) if _is_alone(table) else Gap()

    def _is_new(self, question: str) -> bool:
        return question not in ("", self.question)


def _is_alone(table: TableView) -> bool:
    return len(table.staying) == 1 and table.stage is Stage.PLAYING


def _waits_only_for_reader(table: TableView) -> bool:
    if table.awaited:
        return table.on_me and table.awaited == (table.me,)
    return bool(table.view and table.view.can_interrupt)
