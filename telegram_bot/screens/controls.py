"""Buttons that stand for a command, and the words that every table's screens share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from core.tables.public.guidance import practice_name
from core.tables.public.menu import Item, Setting
from core.tables.public.names import legible
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens.links import Links, reach_of
from telegram_bot.screens.parts import Button, Row, Screen, Style, units
from telegram_bot.screens.widths import packed, with_name

_MOVES = ("resume", "back")
"""Commands that count as moves, whose buttons are marked as a game's own are."""
_ONCE, _STAY, _OWNER, _STAMP = ".", "+", "@", "~"
_CONFIRMED = "YES"
"""In capitals, since a command line is in lower case: no typed word can become this mark."""
_TEXT_ROOM = 3500
"""How much of a message's 4,096 UTF-16 units a list may take."""


class CommandData(NamedTuple):
    """What a command's button carries: the command line, and marks after it."""

    line: tuple[str, ...]
    once: bool
    """Its message has served its purpose once it is tapped."""
    stay: bool
    """It is in a table's menu, which is drawn again afterwards."""
    confirmed: bool
    """It is the button of a confirmation."""
    owner: str | None
    """The id of the only person who may tap it."""
    stamp: str
    """Of the last restore before it was sent, if there had been one."""

    @classmethod
    def parse(cls, data: str) -> Self:
        kind, _, text = data.partition(":")
        words = text.split() if kind in ("c", "m") else []
        stamp = words.pop()[1:] if words and words[-1].startswith(_STAMP) else ""
        marks = _ONCE, _STAY, _CONFIRMED
        line = tuple(word for word in words if word not in marks and not word.startswith(_OWNER))
        owner = next((word[1:] for word in words if word.startswith(_OWNER)), None)
        return cls(line, _ONCE in words, _STAY in words, _CONFIRMED in words, owner, stamp)


def command(label: str, name: str, *words: object, style: Style | None = None) -> Button:
    """A button that does what typing `/name words` does, as whoever taps it."""
    line = " ".join([name, *(str(word).lower() for word in words)])
    return Button(label, f"{'m' if name in _MOVES else 'c'}:{line}", style=style)


def at(
    table: TableView, label: str, name: str, *words: object, style: Style | None = None
) -> Button:
    return command(label, name, f"#{table.id}", *words, style=style)


def once(button: Button) -> Button:
    return button._replace(data=f"{button.data} {_ONCE}")


def stay(button: Button) -> Button:
    return button._replace(data=f"{button.data} {_STAY}")


def confirming(button: Button) -> Button:
    return once(button._replace(data=f"{button.data} {_CONFIRMED}", style="danger"))


def owned(screen: Screen, person: int) -> Screen:
    """With buttons that only this person may tap."""
    mark = f" {_OWNER}{person}"
    rows = [[b._replace(data=b.data and b.data + mark) for b in row] for row in screen.rows]
    return screen._replace(rows=rows)


def stamped(screen: Screen, stamp: str) -> Screen:
    """With a restore's stamp on each command's button. A game's own have it in their prompt."""

    def mark(button: Button) -> Button:
        is_command = button.data and not is_games_own(button.data)
        return button._replace(data=f"{button.data} {_STAMP}{stamp}") if is_command else button

    return screen._replace(rows=[[*map(mark, row)] for row in screen.rows]) if stamp else screen


def is_games_own(data: str) -> bool:
    """The button answers a prompt, and carries no command."""
    return data.startswith("m:") and data[2:3].isdigit()


def clipped(text: str, most: int) -> str:
    """At most so many UTF-16 units, which is how Telegram counts."""
    if units(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", errors="ignore") + "…"


def share_of_a_message(entries: Sequence[object]) -> int:
    """The units that each entry of a list may take, so that the whole can be sent."""
    return _TEXT_ROOM // max(len(entries), 1)


def game_name(game: str, tr: Translator) -> str:
    return f"{tr(f'{game}-icon')} {tr(f'{game}-name')}"


def title(table: TableView, tr: Translator, group: str = "") -> str:
    """Says which table a screen belongs to."""
    name = f"{game_name(table.game, tr)} #{table.id}"
    return " · ".join(filter(None, [name, legible(group), practice_name(table, tr)]))


def watch_button(table: TableView, tr: Translator, links: Links) -> Button:
    # Telegram refuses a whole message over a button to an address that is not public.
    if reach_of(links.viewer) == "world":
        return Button(tr("button-watch"), url=links.table(table.key))
    return at(table, tr("button-watch"), "watch")


def app_rows(table: TableView, tr: Translator, links: Links) -> list[Row]:
    """The way into the Mini App, for a player's own screen."""
    app = Button(tr("app-open"), web_app=links.play(table.key), style="primary")
    return [[app]] if table.me is not None and links.has_app(table.game) else []


def button_for(table: TableView, item: Item, style: Style | None = None) -> Button:
    label = "✓ " * item.chosen + item.label
    fitted = with_name(lambda name: label.replace(item.about, name, 1), item.about)
    return at(table, fitted, item.name, *item.words, style=style)


def menu_rows(table: TableView, items: Iterable[Item], most: int = 6) -> list[Row]:
    """Buttons after which the table's menu is drawn again."""
    return packed((stay(button_for(table, item)) for item in items), most)


def setting_rows(table: TableView, settings: Sequence[Setting]) -> list[Row]:
    """An option's choices stand side by side. A switch shows how it stands, and sets the other."""
    rows, switches = [], []
    for _, is_switch, choices in settings:
        if is_switch:
            other, current = sorted(choices, key=lambda choice: choice.chosen)
            switches.append(other._replace(label=current.label))
        else:
            rows += menu_rows(table, choices)
    return rows + menu_rows(table, switches, 2)


def cancel(tr: Translator, label: str = "button-cancel") -> Button:
    return once(command(tr(label), "cancel"))
