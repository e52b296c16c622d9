"""The drawers that every game has: its rules, a question before leaving, and one's own review."""

from collections.abc import Callable

from msgspec import Struct

from core.history.review_queue import replay_of
from core.tables.public.seats import part_of
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.handlers.review import found_for
from telegram_bot.mini_app.frames import draw, page_of
from telegram_bot.screens import attendance
from telegram_bot.screens.menus import rules_pages
from viewer.pages import render
from viewer.table_page import TablePage
from viewer.visitor import Visitor

QUESTIONS: dict[str, Callable[[TableView, Translator], str]] = {
    "leave": attendance.what_leaving_does,
    "concede": attendance.what_conceding_does,
    "end": lambda _, tr: tr("confirm-end"),
}
"""What is asked before each command that cannot be taken back."""


class Named(Struct):
    name: str


def rules_panel(game: str, visitor: Visitor) -> str:
    pages = rules_pages(game, Translator(visitor.language))
    return render("mini_app/rules.html", visitor, game=game, pages=pages)


async def review_panel(table: TableView, person: int, prefix: str) -> str:
    page, player = page_of(table, prefix), part_of(table.seats, person)
    assert player
    summary, found = await found_for(await replay_of(table.id), player)
    costliest = [(verdict, TablePage(page.visitor, table, past=view)) for verdict, view in found]
    return draw("review.html", page, summary=summary, costliest=costliest)
