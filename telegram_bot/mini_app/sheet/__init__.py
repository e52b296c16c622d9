"""Any game's score sheet in the Mini App."""

from collections.abc import Mapping, Sequence

from core.games.sheet import SheetView
from core.tables.public.views import TableView
from core.text import Translator
from core.text.sheet.form import Form, form_of
from telegram_bot.mini_app import GameControls
from viewer.table_page import TablePage


class SheetControls:
    presets: Mapping[str, bool] = {}

    def panels(self, table: TableView) -> Sequence[str]:
        return ("scores",)

    def script_data(self, view: SheetView, tr: Translator) -> object:
        """The server keeps the draft, so the script needs only to know that a game is on."""
        return True

    def form(self, page: TablePage) -> Form:
        assert isinstance(page.view, SheetView)
        draft = page.table.draft
        picks = draft.words if draft and page.view.is_open(draft.prompt) else ()
        return form_of(page.view, picks, page.t)


CONTROLS: GameControls = SheetControls()
