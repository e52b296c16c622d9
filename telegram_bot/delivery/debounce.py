"""Which writes to a chat can wait, and for how long.

All of it follows from what the chat's reader has seen and done, so its timing tells no secret.
"""

from core.clock import Clock
from core.tables.public.views import Stage, TableView
from telegram_bot.delivery.rate_limits import Gap
from telegram_bot.delivery.reader import Reader

DOUBLE_TAP = 0.6
"""A screen stands still this long after a tap, so that the tap's second half finds the same button.
Every button names its whole meaning, so pressing it again changes nothing."""
COMPUTERS_TIME = 1.5
"""Alone with computers, a screen waits this long for them to finish, since they do not pause."""
MERGE_GAP = 5
"""In a busy chat, the moves of others merge until this long after the last write."""
PICK_GAP = 4
"""The same for the steps of a pick, alone with computers, when no one else's turn rests the chat.
Each step's toast shows it at once."""
ONLOOKERS_TIME = 10
"""With every player in the Mini App, a board's edit waits this long. Only onlookers read it."""


def not_before(clock: Clock, reader: Reader, table: TableView, changed_at: float) -> float:
    """The earliest time to write the screen."""
    double_tap = clock.span(DOUBLE_TAP)
    if table.me is None:
        # A crowd's taps must not freeze a board.
        return min(reader.tapped_at, changed_at + double_tap) + double_tap
    times = [reader.tapped_at + double_tap]
    if _is_alone(table) and not _waits_only_for_reader(table):
        times.append(changed_at + clock.span(COMPUTERS_TIME))
    return max(times)


def edit_gap(clock: Clock, reader: Reader, table: TableView, question: str) -> Gap:
    # Nobody is awaited in a bomb window. It hurries every seat alike, with a bomb or without.
    if table.me is None or not table.awaited or question not in ("", reader.question):
        return Gap()
    if not reader.waiting:
        # Whoever is deciding must not be left with an old price.
        return Gap(clock.span(MERGE_GAP), clock.span(MERGE_GAP if table.on_me else 2 * MERGE_GAP))
    # Delay the edit by at most the time that the player took over their first tap.
    wait = min(max(reader.first_tap_at - reader.asked_at, 0), clock.span(PICK_GAP))
    return Gap(wait, wait) if _is_alone(table) else Gap()


def _is_alone(table: TableView) -> bool:
    return len(table.staying) == 1 and table.stage is Stage.PLAYING


def _waits_only_for_reader(table: TableView) -> bool:
    if table.awaited:
        return table.on_me and table.awaited == (table.me,)
    return bool(table.view and table.view.can_interrupt)
