"""The Mini App: a seat at the viewer's table, inside Telegram. docs/mini-app.md describes it.

Each game's package exports its `CONTROLS` and `SECTIONS`, and holds its scripts and style sheet.
Its folder under `templates` has `seat.html` and `panels.html`, whose macros read those controls. A
game with a review also has the macro `decision` in `panels.html`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from core.games import plugged_in
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.mini_app.parts import Parts, Sections
from viewer.table_page import TablePage


class GameControls(Protocol):
    """How one game is played in the app. It takes that game's view."""

    @property
    def presets(self) -> Mapping[str, bool]:
        """The presets that can be given, and whether each holds at later tables too."""

    def panels(self, table: TableView) -> Sequence[str]:
        """What can be looked up beside the table."""

    def script_data(self, view: Any, tr: Translator) -> object:
        """All that the game's script needs to answer a selection without the server."""


class GameSections(Protocol):
    """Draws one game's share of a frame with the macros of its `seat.html`.

    Choosing them and their arguments is several times quicker in Python than in a template.
    """

    def __init__(self, page: TablePage, parts: Parts) -> None: ...

    def draw(self) -> Sections: ...


def sections_of(page: TablePage, parts: Parts) -> Sections:
    sections: type[GameSections] = plugged_in("telegram_bot.mini_app", page.table.game, "SECTIONS")
    return sections(page, parts).draw()


def controls_of(game: str) -> GameControls:
    controls: GameControls = plugged_in("telegram_bot.mini_app", game, "CONTROLS")
    return controls
