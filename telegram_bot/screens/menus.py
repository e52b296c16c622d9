"""Messages that answer a command: help, the rules, a table's menu, and questions."""

from collections.abc import Sequence
from itertools import count, takewhile

from markupsafe import Markup

from core.games import GAMES, Seat
from core.tables.settings import LEVEL, PACE
from core.tables.views import Stage, TableView
from core.text import LANGUAGES, Translator
from telegram_bot.screens.controls import (
    at,
    command,
    game_name,
    mention,
    once,
    option_row,
    title,
    translator_for,
)
from telegram_bot.screens.links import Links, reach_of
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines, paragraphs

GROUP_COMMANDS = (
    *GAMES, "join", "addbot", "begin", "status", "watch", "nudge", "menu", "pause", "resume",
    "leave", "end", "stats", "tv", "renew", "rules", "language", "help",
)  # fmt: skip
PRIVATE_COMMANDS = (
    *GAMES, "tables", "status", "watch", "nudge", "menu", "pause", "resume", "leave", "end",
    "rules", "language", "forget", "help",
)  # fmt: skip


def describe(name: str, tr: Translator) -> str:
    return tr(f"{name}-command" if name in GAMES else f"command-{name}")


def welcome(tr: Translator, *, private: bool) -> Screen:
    text = paragraphs(bold(tr("welcome")), tr(f"welcome-{'private' if private else 'group'}"))
    games = [command(game_name(game, tr), "lobby", game, style="primary") for game in GAMES]
    more = [command(tr("button-rules"), "rules"), command("🌐 한국어 · English", "language")]
    return Screen(text, [games, more])


def help_page(tr: Translator, links: Links, *, private: bool) -> Screen:
    commands = [
        f"{'/' + name if private else links.command(name)} — {describe(name, tr)}"
        for name in (PRIVATE_COMMANDS if private else GROUP_COMMANDS)
    ]
    return Screen(paragraphs(bold(tr("welcome")), lines(*commands), tr("help-words")))


def rules_page(tr: Translator, game: str | None, page: int) -> Screen:
    if game is None:
        games = [command(game_name(game, tr), "rules", game, 1) for game in GAMES]
        return Screen(lines(tr("rules-which")), [games])
    pages = len(list(takewhile(tr.knows, (f"{game}-rules-{n}" for n in count(1)))))
    page = min(max(page, 1), pages)
    heading, _, body = tr(f"{game}-rules-{page}").partition("\n")
    turns = [("◀", page - 1), ("▶", page + 1)]
    row = [command(f"{sign} {n}", "rules", game, n) for sign, n in turns if 1 <= n <= pages]
    return Screen(paragraphs(bold(f"{heading} ({page}/{pages})"), body.strip()), [row])


def languages(tr: Translator) -> Screen:
    row = [command(Translator(code)("language-name"), "language", code) for code in LANGUAGES]
    return Screen(lines(tr("language-which")), [row])


def address(heading: str, url: str, tr: Translator) -> Screen:
    """A link to the viewer, and who can open it."""
    return Screen(paragraphs(lines(bold(heading), url), tr(f"reach-{reach_of(url)}")))


def cancel(tr: Translator, label: str = "button-cancel") -> Button:
    return once(command(tr(label), "cancel"))


def confirmation(question: str, yes: Button, tr: Translator) -> Screen:
    return Screen(lines(question), [[once(yes._replace(style="danger")), cancel(tr)]])


def which_table(tables: Sequence[TableView], tr: Translator, line: Sequence[str]) -> Screen:
    name, *words = line
    rows = [[once(at(table, title(table, tr), name, *words))] for table in tables]
    seats = (f"{title(table, tr)}: {', '.join(table.names)}"[:150] for table in tables)
    return Screen(lines(bold(tr("which-table")), *seats), rows)


def which_seat(table: TableView, seats: Sequence[Seat], tr: Translator) -> Screen:
    buttons = [once(at(table, table.names[seat], "join", seat)) for seat in seats]
    text = lines(bold(title(table, tr)), tr("which-seat"))
    return Screen(text, [*in_rows(buttons, 2), [cancel(tr)]])


def table_menu(table: TableView, tr: Translator) -> Screen:
    rows: list[Row] = [option_row(table, PACE, tr, "change")]
    if any(seat.person is None for seat in table.seats):
        rows.append(option_row(table, LEVEL, tr, "change"))
    rows += _stand_in_votes(table, tr)
    pausing = "resume" if table.stage is Stage.PAUSED else "pause"
    for pair in ("nudge", pausing), ("leave", "end"):
        rows.append([once(at(table, tr(f"button-{name}"), name)) for name in pair])
    rules = command(tr("button-rules"), "rules", table.game, 1)
    rows.append([rules, cancel(tr, "button-close")])
    return Screen(lines(bold(title(table, tr)), tr("menu")), rows)


def nudge(table: TableView, tr: Translator) -> Screen:
    names = Markup(", ").join(mention(table.seats[seat]) for seat in _keeping_us(table))
    text = lines(f"{title(table, tr)} · {tr('nudged')}", names)
    return Screen(text, _stand_in_votes(table, tr))


def _keeping_us(table: TableView) -> list[Seat]:
    return [s for s in table.awaited if table.seats[s].person and not table.seats[s].away]


def _stand_in_votes(table: TableView, tr: Translator) -> list[Row]:
    return [
        [at(table, tr("button-stand-in", name=table.names[seat]), "skip", seat)]
        for seat in _keeping_us(table)
    ]


def my_tables(tables: Sequence[tuple[TableView, str]], language: str) -> Screen:
    """Each table with its group's title."""
    entries, buttons = [], []
    for table, group in tables:
        tr = translator_for(table, language)
        if table.on_me:
            state = tr("tables-you")
        elif table.awaited:
            state = tr("tables-awaited", names=", ".join(table.names[s] for s in table.awaited))
        else:
            state = tr(f"tables-{table.stage}")
        entries.append(lines(bold(title(table, tr, group)), state[:100]))
        buttons.append(at(table, title(table, tr), "status"))
    return Screen(paragraphs(*entries), in_rows(buttons, 2))
