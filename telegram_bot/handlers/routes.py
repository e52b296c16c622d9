"""Which handler an update goes to. A button's data is a command too, so both share one list."""

from collections.abc import Awaitable, Callable

from telegram import Update

from core.games import GAMES
from telegram_bot.handlers import general, lobby, play, table
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.screens.controls import ONCE

COMMANDS: dict[str, Callable[[UpdateContext], Awaitable[None]]] = {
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
    "log": play.show_log,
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


async def command(ctx: UpdateContext, update: Update) -> None:
    assert update.message and update.message.text
    name, *words = update.message.text.split()
    ctx.line = (name[1:].partition("@")[0].lower(), *words)
    await COMMANDS.get(ctx.line[0], general.unknown)(ctx)


async def button(ctx: UpdateContext, update: Update) -> None:
    assert ctx.query
    kind, _, line = (ctx.query.data or "").partition(":")
    if kind == "m" and line[:1].isdigit():
        await play.tap(ctx)
        return
    ctx.line = line.removesuffix(f" {ONCE}").split() if kind in ("c", "m") else ()
    await _BUTTONS.get("".join(ctx.line[:1]), general.unknown)(ctx)
    if line.endswith(f" {ONCE}"):
        await ctx.dismiss()


async def text(ctx: UpdateContext, update: Update) -> None:
    assert update.message
    ctx.line = (update.message.text or "",)
    await play.typed(ctx)
