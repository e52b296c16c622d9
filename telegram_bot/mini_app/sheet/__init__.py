"""Any game's score sheet in the Mini App."""

from collections.abc import Mapping, Sequence

from core.games.sheet import SheetView
from core.tables.public.views import TableView
from core.text import Translator
from core.text.sheet.form import form_of
from telegram_bot.mini_app import GameControls, GameSections
from telegram_bot.mini_app.parts import Parts, Sections, macros
from viewer.table_page import TablePage


class SheetControls:
    presets: Mapping[str, bool] = {}

    def panels(self, table: TableView) -> Sequence[str]:
        return ("scores",)

    def script_data(self, view: SheetView, tr: Translator) -> object:
        """The server keeps the draft, so the script needs only to know that a game is on."""
        return True


class SheetSections:
    """A sheet changes seldom, so no part of it is remembered."""

    def __init__(self, page: TablePage, parts: Parts) -> None:
        self._page = page

    def draw(self) -> Sections:
        page, html = self._page, macros("sheet/seat.html")
        view, draft = page.view, page.table.draft
        assert isinstance(view, SheetView)
        form = form_of(view, draft.words if draft and view.is_open(draft.prompt) else (), page.t)
        dock = html.tray(form), html.hand(view, form), html.keys(view, form)
        return Sections(html.standing(page), html.felt(page), form.heading, *dock)


CONTROLS: GameControls = SheetControls()
SECTIONS: type[GameSections] = SheetSections
