"""Buttons that stand for a command, and the words that every table's screens share."""

from markupsafe import Markup

from core.games import Option, Value
from core.tables.names import legible
from core.tables.settings import TABLE_OPTIONS, value_of
from core.tables.views import SeatView, TableView
from core.text import Translator, choice_name
from telegram_bot.screens.links import Links, reach_of
from telegram_bot.screens.parts import Button, Style

_MOVES = ("resume", "back")
"""Commands that count as moves, whose buttons are marked as a game's own are."""
ONCE = "."
"""The last word of a button whose message has served its purpose once it is tapped."""


def command(label: str, name: str, *words: object, style: Style | None = None) -> Button:
    """A button that does what typing `/name words` does, as whoever taps it."""
    line = " ".join([name, *(str(word).lower() for word in words)])
    return Button(label, f"{'m' if name in _MOVES else 'c'}:{line}", style=style)


def at(
    table: TableView, label: str, name: str, *words: object, style: Style | None = None
) -> Button:
    return command(label, name, f"#{table.id}", *words, style=style)


def once(button: Button) -> Button:
    return button._replace(data=f"{button.data} {ONCE}")


def translator_for(table: TableView, language: str) -> Translator:
    table = table.in_language(language)
    return Translator(language, table.names, table.me, table.stand_in_moves, table.former_names)


def game_name(game: str, tr: Translator) -> str:
    return f"{tr(f'{game}-icon')} {tr(f'{game}-name')}"


def title(table: TableView, tr: Translator, group: str = "") -> str:
    """Says which table a screen belongs to."""
    return " · ".join(filter(None, [f"{game_name(table.game, tr)} #{table.id}", legible(group)]))


def mention(seat: SeatView) -> str:
    """A name that notifies its owner."""
    if not (seat.person and seat.person.account):
        return seat.name
    return Markup('<a href="tg://user?id={}">{}</a>').format(seat.person.account, seat.name)


def watch_button(table: TableView, tr: Translator, links: Links) -> Button:
    # Telegram refuses a whole message over a button to an address that is not public.
    if reach_of(links.viewer) == "world":
        return Button(tr("button-watch"), url=links.table(table.key))
    return at(table, tr("button-watch"), "watch")


def choice_label(game: str, option: Option, value: Value, tr: Translator) -> str:
    return choice_name("table" if option in TABLE_OPTIONS else game, option, value, tr)


def option_row(table: TableView, option: Option, tr: Translator, name: str = "set") -> list[Button]:
    """An option's choices side by side, with the chosen one ticked."""
    chosen = value_of(table.settings, option)
    choices = option.choices if chosen in option.choices else (*option.choices, chosen)
    return [
        at(
            table,
            "✓ " * (choice == chosen) + choice_label(table.game, option, choice, tr),
            name,
            option.name,
            choice,
        )
        for choice in choices
    ]
