"""What a message's reader has lately been asked, and has done. Nothing here is stored."""

import math
from dataclasses import dataclass

from core.tables.public.views import TableView
from telegram_bot.screens.parts import Screen, paragraphs
from telegram_bot.screens.table import Display


@dataclass
class Reader:
    """A board's reader is the whole group. A question is the name of a `Notification`."""

    question: str = ""
    """What the message in the chat has been asking since `asked_at`."""
    asked_at: float = 0
    coming: str = ""
    """The last question that called for a notification, which it did at `coming_since`."""
    coming_since: float = 0
    notified_at: float = -math.inf
    tapped_at: float = -math.inf
    first_tap_at: float = -math.inf
    """Their first tap under `question`."""
    tap_pending: bool = False
    """Their last tap has not yet led to a change."""
    waiting: bool = False
    """They caused the change that is on its way, and so are waiting for it."""
    moves_shown: int | None = None
    """How many moves had been made when their screen was last written, if that is known."""
    has_tapped: bool = False
    """They have tapped since then."""
    seen_from: float = -math.inf
    """A tap that reaches us sooner was made on the screen before that one."""
    crossed: bool = False
    """One did. They may take that screen for the tap's answer, and be aiming at it."""
    note: str = ""
    """A last line for their screen, until they tap or its question changes."""
    note_under: str | None = None

    def tap(self, now: float) -> None:
        self.tapped_at, self.tap_pending, self.note = now, True, ""
        self.has_tapped = True
        self.crossed |= now < self.seen_from
        if self.first_tap_at < self.asked_at:
            self.first_tap_at = now

    def expects(self, table: TableView) -> bool:
        """The change is their own: they have made a move, or taken a step while nobody moved."""
        if table.me is None or self.moves_shown is None or not table.view:
            return False
        if self.crossed or not self.has_tapped:
            return False
        return table.last_move > self.moves_shown or table.view.moves == self.moves_shown

    def show(self, table: TableView) -> None:
        """Told before the call. Whoever has its answer sets `seen_from`."""
        self.moves_shown = table.view.moves if table.view else 0
        self.has_tapped, self.crossed, self.seen_from = False, False, math.inf

    def see(self, question: str, now: float) -> None:
        if question != self.question:
            self.question, self.asked_at = question, now

    def with_note(self, display: Display) -> Display:
        if self.note_under not in (None, display.notification.name):
            self.note = ""
        self.note_under = display.notification.name
        if not self.note:
            return display
        text = paragraphs(display.screen.text, f"⚠️ {self.note}")
        return display._replace(screen=Screen(text, display.screen.rows))
