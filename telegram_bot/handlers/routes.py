"""Which handler an update goes to. A button's data is a command too, so both share one list."""

from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Update

from core.games import GAMES, Refusal, Unreadable
from telegram_bot.handlers import (
    access,
    evenings,
    general,
    lobby,
    play,
    practice,
    results,
    review,
    seats,
    sheets,
    table,
)
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.evenings import or_table
from telegram_bot.handlers.find_table import open_here
from telegram_bot.screens.controls import CommandData, is_games_own

COMMANDS: dict[str, Callable[[UpdateContext], Awaitable[None]]] = {
    **dict.fromkeys(GAMES, lobby.play),
    "evening": evenings.open_evening,
    "score": sheets.score,
    "guest": sheets.name_guests,
    "join": or_table(evenings.join, seats.join),
    "kick": or_table(evenings.kick, lobby.kick),
    "addbot": lobby.add_computer,
    "begin": or_table(evenings.begin, lobby.begin),
    "rematch": lobby.rematch,
    "status": or_table(evenings.status, table.status),
    "watch": or_table(evenings.watch, table.watch),
    "menu": or_table(evenings.menu, table.menu),
    "nudge": table.nudge,
    "pause": table.pause,
    "resume": table.resume,
    "back": seats.come_back,
    "leave": or_table(evenings.leave, table.leave),
    "concede": table.concede,
    "end": or_table(evenings.end, table.end),
    "withdraw": table.withdraw,
    "hint": play.hint,
    "log": play.show_log,
    "review": review.review,
    "learn": practice.learn,
    "start": general.start,
    "help": general.show_help,
    "rules": general.rules,
    "language": general.language,
    "tables": general.my_tables,
    "forget": general.forget,
    "stats": results.show_stats,
    "season": results.close_season,
    "tv": general.television,
    "renew": general.renew,
}
BUTTONS = COMMANDS | {
    "lobby": lobby.open_lobby,
    "split": evenings.split_lobby,
    "next": evenings.next_tables,
    "standings": evenings.standings,
    "team": lobby.choose_team,
    "guests": sheets.seat_guests,
    "confirm": sheets.confirm,
    "set": or_table(evenings.set_option, lobby.set_option),
    "skip": table.stand_in,
    "sit": seats.sit,
    "agree": seats.agree,
    "decline": seats.decline,
    "turn": play.turn,
    "again": practice.try_again,
    "peek": play.peek,
    "allow": access.allow,
    "cancel": general.cancel,
}
_ABOUT_NO_GAME = ("start", "help", "rules", "language", "forget", "tv", "renew")
"""These mean the same whatever a restore has taken back."""
_NOT_UNDERSTOOD = ("button-unknown", "not-a-number", "table-unknown")


async def command(ctx: UpdateContext, update: Update) -> None:
    assert update.message and update.message.text
    name, *words = update.message.text.split()
    ctx.line = (name[1:].partition("@")[0].lower(), *words)
    ctx.confirmed = "yes" in words
    if ctx.line[0] in COMMANDS and ctx.line[0] not in _ABOUT_NO_GAME:
        await _require_no_lost_future(ctx, update.message.date.timestamp())
    try:
        await COMMANDS.get(ctx.line[0], general.unknown)(ctx)
    finally:
        ctx.afterwards.append(partial(play.ask_again, ctx))


async def _require_no_lost_future(ctx: UpdateContext, written: float) -> None:
    """A typed command has no stamp. Until a chat is told of a restore, it shows what was lost."""
    delivery, group, tables = ctx.services.delivery, ctx.group, ctx.tables
    if not ctx.services.links.stamp:
        return
    here = await (tables.groups.open_tables(group.id) if group else open_here(ctx))
    evening = await ctx.services.evenings.open_in(group.id) if group else None
    if await delivery.knew_of_restore(here, evening, ctx.reader, written):
        return
    # The notice comes with these, even if the topic that they were in is closed.
    for each in await open_here(ctx):
        await ctx.bring_down(each)
    if evening:
        delivery.evenings.repost(evening, ctx.topic)
    raise Refusal("typed-before-restore", command=f"/{ctx.line[0]}")


async def button(ctx: UpdateContext, update: Update) -> None:
    """A button that is not understood may be another release's, so it brings a fresh screen."""
    assert ctx.query
    try:
        await _press(ctx, ctx.query.data or "")
    except Refusal as refusal:
        if not (isinstance(refusal, Unreadable) or refusal.reason in _NOT_UNDERSTOOD):
            raise
        await general.show_afresh(ctx)
        raise Refusal("button-unknown") from refusal


async def _press(ctx: UpdateContext, text: str) -> None:
    if is_games_own(text):
        await play.tap(ctx)
        return
    data = CommandData.parse(text)
    if data.stamp != ctx.services.links.stamp:
        # What it asked about may never have happened, and its table's id may be another's now.
        await general.show_afresh(ctx)
        raise Refusal("closed-by-restore")
    if data.owner not in (None, str(ctx.person.id)):
        raise Refusal("button-not-yours")
    ctx.line, ctx.confirmed = data.line, data.confirmed
    await BUTTONS.get("".join(ctx.line[:1]), general.unknown)(ctx)
    if data.once:
        await ctx.dismiss()
    elif data.stay:
        await COMMANDS["menu"](ctx)


async def text(ctx: UpdateContext, update: Update) -> None:
    assert update.message
    ctx.line = (update.message.text or "",)
    await play.typed(ctx, update.message.date.timestamp())
