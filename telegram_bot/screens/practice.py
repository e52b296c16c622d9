"""A lesson, and another try at a decision, in the chat."""

from markupsafe import Markup

from core.lessons import LESSONS
from core.tables.public.guidance import conclusion_of, note_of
from core.tables.public.menu import menu_of
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens.controls import at, button_for, command, game_name, once
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Button, Row, Screen, bold, italic, lines, paragraphs, quote

LEARN = "learn-"
"""With a game's name, the payload of a link that starts its lesson."""


def which_lesson(tr: Translator, links: Links, *, private: bool) -> Screen:
    """A group gets links, which also open the private chat for somebody who never has."""
    if private:
        row = [once(command(game_name(game, tr), "learn", game)) for game in LESSONS]
    else:
        row = [Button(game_name(g, tr), url=links.private_chat(LEARN + g)) for g in LESSONS]
    return Screen(lines(tr("lesson-which" if private else "lesson-in-private")), [row])


def guidance(table: TableView, tr: Translator) -> Markup:
    """It stands just above the buttons."""
    if note := note_of(table, tr):
        return quote(lines(f"{note.progress} {note.why}", bold(f"👉 {note.what}")))
    return italic(tr("again-note")) if table.practice else Markup()


def footer(table: TableView, tr: Translator) -> Row:
    leave = (button_for(table, item) for item in menu_of(table, tr).named("leave"))
    return [at(table, tr("button-hint"), "hint"), *leave]


def ending(table: TableView, tr: Translator, heading: str, standings: Markup) -> Screen:
    assert table.practice
    verdict, said = conclusion_of(table, tr)
    shown = standings if table.practice.lesson and table.practice.done else None
    first, *others = menu_of(table, tr).items
    rows = [[button_for(table, first, "primary")], *([button_for(table, item)] for item in others)]
    return Screen(paragraphs(lines(italic(heading), bold(verdict)), shown, *said), rows)
