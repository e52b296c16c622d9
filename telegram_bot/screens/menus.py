"""Messages that answer a command: help, the rules, a table's menu, and questions."""

from collections.abc import Sequence
from itertools import count, takewhile

from markupsafe import Markup

from core.games import GAMES, Seat
from core.tables.settings import LEVEL, PACE
from core.tables.views import Stage, TableView
from core.text import LANGUAGES, Voice
from telegram_bot.screens.controls import (
    at,
    command,
    game_name,
    mention,
    once,
    option_row,
    title,
    voice_for,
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


def describe(name: str, voice: Voice) -> str:
    return voice(f"{name}-command" if name in GAMES else f"command-{name}")


def welcome(voice: Voice, *, private: bool) -> Screen:
    text = paragraphs(bold(voice("welcome")), voice(f"welcome-{'private' if private else 'group'}"))
    games = [command(game_name(game, voice), "lobby", game, style="primary") for game in GAMES]
    more = [command(voice("button-rules"), "rules"), command("🌐 한국어 · English", "language")]
    return Screen(text, [games, more])


def help_page(voice: Voice, links: Links, *, private: bool) -> Screen:
    commands = [
        f"{'/' + name if private else links.command(name)} — {describe(name, voice)}"
        for name in (PRIVATE_COMMANDS if private else GROUP_COMMANDS)
    ]
    return Screen(paragraphs(bold(voice("welcome")), lines(*commands), voice("help-words")))


def rules_page(voice: Voice, game: str | None, page: int) -> Screen:
    if game is None:
        games = [command(game_name(game, voice), "rules", game, 1) for game in GAMES]
        return Screen(lines(voice("rules-which")), [games])
    pages = len(list(takewhile(voice.knows, (f"{game}-rules-{n}" for n in count(1)))))
    page = min(max(page, 1), pages)
    heading, _, body = voice(f"{game}-rules-{page}").partition("\n")
    turns = [("◀", page - 1), ("▶", page + 1)]
    row = [command(f"{sign} {n}", "rules", game, n) for sign, n in turns if 1 <= n <= pages]
    return Screen(paragraphs(bold(f"{heading} ({page}/{pages})"), body.strip()), [row])


def languages(voice: Voice) -> Screen:
    row = [command(Voice(code)("language-name"), "language", code) for code in LANGUAGES]
    return Screen(lines(voice("language-which")), [row])


def address(heading: str, url: str, voice: Voice) -> Screen:
    """A link to the viewer, and who can open it."""
    return Screen(paragraphs(lines(bold(heading), url), voice(f"reach-{reach_of(url)}")))


def cancel(voice: Voice, label: str = "button-cancel") -> Button:
    return once(command(voice(label), "cancel"))


def confirmation(question: str, yes: Button, voice: Voice) -> Screen:
    return Screen(lines(question), [[once(yes._replace(style="danger")), cancel(voice)]])


def which_table(tables: Sequence[TableView], voice: Voice, line: Sequence[str]) -> Screen:
    name, *words = line
    rows = [[once(at(table, title(table, voice), name, *words))] for table in tables]
    seats = (f"{title(table, voice)}: {', '.join(table.names)}"[:150] for table in tables)
    return Screen(lines(bold(voice("which-table")), *seats), rows)


def which_seat(table: TableView, seats: Sequence[Seat], voice: Voice) -> Screen:
    buttons = [once(at(table, table.names[seat], "join", seat)) for seat in seats]
    text = lines(bold(title(table, voice)), voice("which-seat"))
    return Screen(text, [*in_rows(buttons, 2), [cancel(voice)]])


def table_menu(table: TableView, voice: Voice) -> Screen:
    rows: list[Row] = [option_row(table, PACE, voice, "change")]
    if any(seat.person is None for seat in table.seats):
        rows.append(option_row(table, LEVEL, voice, "change"))
    rows += _stand_in_votes(table, voice)
    pausing = "resume" if table.stage is Stage.PAUSED else "pause"
    for pair in ("nudge", pausing), ("leave", "end"):
        rows.append([once(at(table, voice(f"button-{name}"), name)) for name in pair])
    rules = command(voice("button-rules"), "rules", table.game, 1)
    rows.append([rules, cancel(voice, "button-close")])
    return Screen(lines(bold(title(table, voice)), voice("menu")), rows)


def nudge(table: TableView, voice: Voice) -> Screen:
    names = Markup(", ").join(mention(table.seats[seat]) for seat in _keeping_us(table))
    text = lines(f"{title(table, voice)} · {voice('nudged')}", names)
    return Screen(text, _stand_in_votes(table, voice))


def _keeping_us(table: TableView) -> list[Seat]:
    return [s for s in table.awaited if table.seats[s].person and not table.seats[s].away]


def _stand_in_votes(table: TableView, voice: Voice) -> list[Row]:
    return [
        [at(table, voice("button-stand-in", name=table.names[seat]), "skip", seat)]
        for seat in _keeping_us(table)
    ]


def my_tables(tables: Sequence[tuple[TableView, str]], language: str) -> Screen:
    """Each table with its group's title."""
    entries, buttons = [], []
    for table, group in tables:
        voice = voice_for(table, language)
        if table.on_me:
            state = voice("tables-you")
        elif table.awaited:
            state = voice("tables-awaited", names=", ".join(table.names[s] for s in table.awaited))
        else:
            state = voice(f"tables-{table.stage}")
        entries.append(lines(bold(title(table, voice, group)), state[:100]))
        buttons.append(at(table, title(table, voice), "status"))
    return Screen(paragraphs(*entries), in_rows(buttons, 2))
