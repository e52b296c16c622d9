"""Which handler an update goes to. A button's data is a command too, so both share one list."""

from collections.abc import Awaitable, Callable

from telegram import Update

from core.games import GAMES
from telegram_bot.handlers import general, lobby, play, table
from telegram_bot.handlers.visit import Visit
from telegram_bot.screens.controls import ONCE

COMMANDS: dict[str, Callable[[Visit], Awaitable[None]]] = {
    **dict.fromkeys(GAMES, lobby.play),
    "join": lobby.join,
    "addbot": lobby.add_computer,
    "begin": lobby.begin,
    "rematch": lobby.rematch,
    "status": table.status,
    "watch": table.watch,
    "menu": table.menu,
    "nudge": table.nudge,
    "pause": table.pause,
    "resume": table.resume,
    "back": table.come_back,
    "leave": table.leave,
    "end": table.end,
    "hint": play.hint,
    "start": general.start,
    "help": general.show_help,
    "rules": general.rules,
    "language": general.language,
    "tables": general.my_tables,
    "forget": general.forget,
    "stats": general.show_stats,
    "tv": general.television,
    "renew": general.renew,
}
_BUTTONS = COMMANDS | {
    "lobby": lobby.open_lobby,
    "team": lobby.choose_team,
    "set": lobby.set_option,
    "change": table.change_option,
    "skip": table.stand_in,
    "peek": play.peek,
    "cancel": general.cancel,
}


async def command(visit: Visit, update: Update) -> None:
    assert update.message and update.message.text
    name, *words = update.message.text.split()
    visit.line = (name[1:].partition("@")[0].lower(), *words)
    await COMMANDS.get(visit.line[0], general.unknown)(visit)


async def button(visit: Visit, update: Update) -> None:
    assert visit.query
    kind, _, line = (visit.query.data or "").partition(":")
    if kind == "m" and line[:1].isdigit():
        await play.tap(visit)
        return
    visit.line = line.removesuffix(f" {ONCE}").split() if kind in ("c", "m") else ()
    await _BUTTONS.get("".join(visit.line[:1]), general.unknown)(visit)
    if line.endswith(f" {ONCE}"):
        await visit.dismiss()


async def text(visit: Visit, update: Update) -> None:
    assert update.message
    visit.line = (update.message.text or "",)
    await play.typed(visit)
