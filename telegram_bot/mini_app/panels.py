"""The drawers that every game has: its rules, a question before leaving, and one's own review."""

from collections.abc import Callable

from msgspec import Struct

from core.tables.public.seats import part_of
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.handlers.context import Services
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
    "end": TableView.end_question,
}
"""What is asked before each command that cannot be taken back."""


class Named(Struct):
    name: str


def rules_panel(game: str, visitor: Visitor) -> str:
    pages = rules_pages(game, Translator(visitor.language))
    return render("mini_app/rules.html", visitor, game=game, pages=pages)


async def review_panel(
    services: Services, table: TableView, person: int, round_: int | None, prefix: str
) -> str:
    page, player = page_of(table, prefix), part_of(table.seats, person)
    assert player
    found = await found_for(services, table.id, player, round_)
    costliest = [(v, TablePage(page.visitor, table, past=view)) for v, view in found.costliest]
    return draw("review.html", page, found=found, summary=found.summary, costliest=costliest)
