"""The parts of a table's last frames. Most of a frame is the same as the one before."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from core.games import Seat
from core.text import Translator
from viewer.pages import TEMPLATES


class Sections(NamedTuple):
    """What a game puts in `frame.html`. Whatever is not markup is escaped there."""

    standing: str
    felt: str
    question: str
    tray: str
    hand: str
    keys: str
    dialogs: str = ""


@cache
def macros(template: str) -> Any:
    return TEMPLATES.get_template(template).module


def joined(*parts: str) -> Markup:
    return Markup("\n").join(parts)


class Parts:
    """`draw(name, macro, t, *arguments)` calls the macro unless it was last called just so.

    A macro sees nothing but its arguments, so what is remembered cannot be stale, and cannot hold
    another seat's secret. They must be values that nobody changes afterwards, as all in a view is.

    Each reader has their own parts. One whose translator has no `me` is drawn once for everybody.
    """

    def __init__(self) -> None:
        self._drawn: dict[tuple[str, str, Seat | None], tuple[object, str]] = {}

    def draw(self, name: str, macro: Callable[..., str], t: Translator, *arguments: object) -> str:
        # With their types, since 0 equals False, and text equals markup.
        key, call = (name, t.language, t.me), (macro, arguments, [*map(type, arguments)], t)
        drawn = self._drawn.get(key)
        if not drawn or drawn[0] != call:
            drawn = self._drawn[key] = call, macro(t, *arguments)
        return drawn[1]
