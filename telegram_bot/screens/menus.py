"""Messages that answer a command: help, the rules, lists of tables, and questions."""

from collections.abc import Sequence
from itertools import count, takewhile

from core.games import GAMES, SHEETS
from core.lessons import LESSONS
from core.tables.public.views import TableView
from core.text import LANGUAGES, Translator
from telegram_bot.screens.controls import (
    at,
    cancel,
    clipped,
    command,
    confirming,
    game_name,
    once,
    share_of_a_message,
    title,
)
from telegram_bot.screens.links import Links, reach_of
from telegram_bot.screens.parts import Button, Screen, bold, lines, paragraphs, units
from telegram_bot.screens.widths import packed

_COMMANDS = (
    *GAMES, "learn", "evening", "score", "guest",
    "join", "addbot", "kick", "begin", "status", "tables", "hint", "log", "watch", "nudge",
    "menu", "pause", "resume", "back", "leave", "concede", "end", "withdraw", "rematch", "review",
    "stats", "season", "tv", "renew", "rules", "language", "forget", "start", "help",
)  # fmt: skip
GROUP_COMMANDS = tuple(name for name in _COMMANDS if name not in ("hint", "forget"))
_GROUP_ONLY = "evening", "season", "tv", "renew"
PRIVATE_COMMANDS = tuple(name for name in _COMMANDS if name not in _GROUP_ONLY)


def describe(name: str, tr: Translator) -> str:
    return tr(f"{name}-command" if name in GAMES else f"command-{name}")


def game_named(words: Sequence[str]) -> str | None:
    """The first game that one of these words names, in any language."""
    names = {Translator(code)(f"{game}-name").lower(): game for game in GAMES for code in LANGUAGES}
    names |= {game: game for game in GAMES}
    return next((names[word.lower()] for word in words if word.lower() in names), None)


def welcome(tr: Translator, *, private: bool) -> Screen:
    text = paragraphs(bold(tr("welcome")), tr(f"welcome-{'private' if private else 'group'}"))
    games = [command(game_name(game, tr), "lobby", game, style="primary") for game in GAMES]
    more = [command(tr("button-rules"), "rules"), command("🌐 한국어 · English", "language")]
    return Screen(
        text,
        [
            games,
            [command(tr("button-learn"), "learn")],
            [command(tr("button-score"), "score")],
            more,
        ],
    )


def help_page(tr: Translator, links: Links, *, private: bool) -> Screen:
    here = PRIVATE_COMMANDS if private else GROUP_COMMANDS
    commands = [f"{'/' + n if private else links.command(n)} — {describe(n, tr)}" for n in here]
    others = ", ".join(f"/{name}" for name in _COMMANDS if name not in here)
    elsewhere = tr("help-in-group" if private else "help-in-private", commands=others)
    return Screen(paragraphs(bold(tr("welcome")), lines(*commands), elsewhere, tr("help-words")))


def rules_pages(game: str, tr: Translator) -> list[tuple[str, str]]:
    """Each page's heading and body."""
    keys = takewhile(tr.knows, (f"{game}-rules-{n}" for n in count(1)))
    return [(head, body.strip()) for head, _, body in (tr(key).partition("\n") for key in keys)]


def rules_page(tr: Translator, game: str | None, page: int) -> Screen:
    if game is None:
        games = [command(game_name(game, tr), "rules", game, 1) for game in GAMES]
        return Screen(lines(tr("rules-which")), [games])
    texts = rules_pages(game, tr)
    pages = len(texts)
    page = min(max(page, 1), pages)
    heading, body = texts[page - 1]
    turns = [("◀", page - 1), ("▶", page + 1)]
    row = [command(f"{sign} {n}", "rules", game, n) for sign, n in turns if 1 <= n <= pages]
    play = command(tr("button-play-game", game=game_name(game, tr)), "lobby", game, style="primary")
    rows = [row, [play]] if page == pages else [row]
    if page == 1 and game in LESSONS:
        rows.append([command(tr("button-learn"), "learn", game)])
    return Screen(paragraphs(bold(f"{heading} ({page}/{pages})"), body), rows)


def which_sheet(tr: Translator) -> Screen:
    games = [command(game_name(game, tr), "lobby", sheet) for game, sheet in SHEETS.items()]
    return Screen(lines(tr("sheet-which-game")), [[once(button) for button in games]])


def languages(tr: Translator) -> Screen:
    row = [command(Translator(code)("language-name"), "language", code) for code in LANGUAGES]
    return Screen(lines(tr("language-which")), [row])


def address(heading: str, url: str, tr: Translator) -> Screen:
    """A link to the viewer, and who can open it."""
    return Screen(paragraphs(lines(bold(heading), url), tr(f"reach-{reach_of(url)}")))


def confirmation(question: str, yes: Button, tr: Translator) -> Screen:
    return Screen(lines(question), [[confirming(yes), cancel(tr)]])


def removal(menu: Screen, name: str, kick: Button, tr: Translator) -> Screen:
    """Asks in the menu's last row. The rest stays put, so a second tap only asks the same again."""
    yes = kick._replace(label=tr("button-kick-yes"))
    question = confirmation(tr("confirm-kick", name=name), yes, tr)
    return question._replace(rows=[*menu.rows[:-1], *question.rows])


def which_table(tables: Sequence[TableView], tr: Translator, line: Sequence[str]) -> Screen:
    name, *words = line
    rows = [[once(at(table, title(table, tr), name, *words))] for table in tables]
    most = min(share_of_a_message(tables), 150)
    seats = (clipped(f"{title(table, tr)}: {', '.join(table.names)}", most) for table in tables)
    return Screen(lines(bold(tr("which-table")), *seats), [*rows, [cancel(tr)]])


def standing_of(table: TableView, tr: Translator) -> str:
    """Whom a table is waiting for, or else its stage."""
    if table.on_me:
        return tr("tables-you")
    if table.awaited:
        return tr("tables-awaited", names=", ".join(tr.names[seat] for seat in table.awaited))
    return tr(f"tables-{table.stage}")


def my_tables(tables: Sequence[tuple[TableView, str]], language: str) -> Screen:
    """Each table with its group's title."""
    entries, buttons = [], []
    for table, group in tables:
        tr = table.translator(language)
        heading = title(table, tr, group)
        most = share_of_a_message(tables) - units(heading)
        entries.append(lines(bold(heading), clipped(standing_of(table, tr), most)))
        buttons.append(at(table, title(table, tr), "status"))
    return Screen(paragraphs(*entries), packed(buttons, 2))
