"""All that has happened in a round or a game, in pages that each fit one message."""

from collections.abc import Iterable

from markupsafe import Markup

from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import at, cancel, title
from telegram_bot.screens.parts import Screen, italic, lines, units
from telegram_bot.screens.table import screen_context

_PAGE = 3500
"""Telegram takes 4,096 UTF-16 units, and the heading needs some."""


def paged(entries: Iterable[str]) -> list[Markup]:
    """Oldest first, so that a page keeps its number as the log grows."""
    pages: list[list[str]] = [[]]
    used = 0
    for entry in entries:
        size = units(entry) + 1
        if pages[-1] and used + size > _PAGE:
            pages.append([])
            used = 0
        pages[-1].append(entry)
        used += size
    return [lines(*page) for page in pages]


def log(table: TableView, tr: Translator, page: int | None = None) -> Screen:
    """One page, counted from 1; the newest by default."""
    pages = paged(screens_of(table.game).log(screen_context(table, tr)))
    page = min(max(page or len(pages), 1), len(pages))
    turns = [
        at(table, tr(key), "log", to)
        for key, to in (("button-earlier", page - 1), ("button-later", page + 1))
        if 1 <= to <= len(pages)
    ]
    heading = f"📜 {title(table, tr)}" + (f" · {page}/{len(pages)}" if turns else "")
    text = lines(italic(heading), pages[page - 1] or tr("log-empty"))
    return Screen(text, [[*turns, cancel(tr, "button-close")]])
