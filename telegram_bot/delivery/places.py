"""Which buttons of a message stand where something else was a moment ago.

A screen that changes just before a tap puts another button under the thumb. So a place that is
used again makes no move until its new meaning has been there for a second. Nothing here is stored.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from core.clock import Clock
from telegram_bot.delivery.debounce import DOUBLE_TAP
from telegram_bot.screens.parts import Button, Row
from telegram_bot.screens.protocol import is_idle

IN_TRANSIT = 0.25
"""The time that a tap takes to reach us. Telegram does not say when it was made."""
SETTLING = 1 + IN_TRANSIT


class _Place(NamedTuple):
    button: Button
    height: int
    """Rows count from the bottom, since a message grows upwards."""
    left: float
    right: float

    def overlap(self, other: "_Place") -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        return max(width, 0) if self.height == other.height else 0

    def is_reused_by(self, new: "_Place") -> bool:
        return self.overlap(new) > 0 and _meaning(self.button) != _meaning(new.button)


def _meaning(button: Button) -> tuple[str, str]:
    """What its reader sees, and the question that it answers."""
    return button.label, button.data.rpartition(":")[0]


def _places(rows: Sequence[Row]) -> Iterator[_Place]:
    for height, row in enumerate(filter(None, reversed(rows))):
        for n, button in enumerate(row):
            if not is_idle(button):
                yield _Place(button, height, n / len(row), (n + 1) / len(row))


@dataclass
class _Keyboard:
    rows: Sequence[Row] | None
    """`None` if it is not known, and so may have had a button anywhere."""
    aimed_at_until: float = math.inf

    def had_another_at(self, place: _Place) -> bool:
        return self.rows is None or any(old.is_reused_by(place) for old in _places(self.rows))

    def fills(self, place: _Place) -> bool:
        width = sum(place.overlap(own) for own in _places(self.rows or ()))
        return math.isclose(width, place.right - place.left)


class Places:
    def __init__(self, clock: Clock, *, in_chat: bool) -> None:
        """With `in_chat`, the message was written earlier, and its buttons are not known."""
        self._clock = clock
        self._keyboards = [_Keyboard(None)] if in_chat else []
        """Oldest first: those that may be in the chat, or were lately."""
        self._held, self._held_until = "", -math.inf

    @property
    def settled_at(self) -> float:
        """From then on, no tap is held back."""
        shown = list(_places(self._keyboards[-1].rows or ())) if self._keyboards else []
        return max([self._held_until, *(self._new_until(p, self._keyboards) for p in shown)])

    def writing(self, rows: Sequence[Row], *, expected: bool, covers_another: bool) -> None:
        """Told before the call, since a tap may come sooner than its answer, or with none.

        A reader who `expected` the change, having made it, is no longer aiming at what it replaces.
        """
        now = self._clock.now()
        shown = self._keyboards
        if expected:
            shown = [old for old in shown if old.aimed_at_until < math.inf]
        elif covers_another:
            shown = [*shown, _Keyboard(None)]
        lately = now - self._clock.span(DOUBLE_TAP)
        self._keyboards = [old for old in shown if old.aimed_at_until > lately]
        if self._keyboards[-1:] != [_Keyboard(rows)]:
            self._keyboards.append(_Keyboard(rows))

    def written(self) -> None:
        until = self._clock.now() + self._clock.span(SETTLING)
        for old in self._keyboards[:-1]:
            old.aimed_at_until = min(old.aimed_at_until, until)

    def holds_back(self, data: str) -> bool:
        """Whether a tap on this button, or its first half, may have been aimed at another."""
        now = self._clock.now()
        if data == self._held and now < self._held_until:
            return True
        if new := self._is_new(data, now):
            # Its second half may be longer on its way than it was.
            self._held, self._held_until = data, now + self._clock.span(DOUBLE_TAP + IN_TRANSIT)
        return new

    def _is_new(self, data: str, now: float) -> bool:
        for n, keyboard in reversed([*enumerate(self._keyboards, 1)]):
            places = (p for p in _places(keyboard.rows or ()) if p.button.data == data)
            if place := next(places, None):
                return now < self._new_until(place, self._keyboards[:n])
        return False

    def _new_until(self, place: _Place, keyboards: Sequence[_Keyboard]) -> float:
        """`place` is on the last of the keyboards.

        Where it was empty in between, a double tap's first half goes unheard, and the second
        comes that much later.
        """
        times = (
            old.aimed_at_until + (0 if after.fills(place) else self._clock.span(DOUBLE_TAP))
            for old, after in pairwise(keyboards)
            if old.had_another_at(place)
        )
        return max(times, default=-math.inf)
