"""Opening a table, filling it, and starting it."""

from collections.abc import Sequence
from functools import partial

from core.games import GAMES, Refusal, rules_of
from core.tables.settings import TABLE_OPTIONS
from core.tables.views import Stage, TableView
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table, seated
from telegram_bot.screens import menus
from telegram_bot.screens.parts import Button, Screen, lines


def _in_lobby(table: TableView) -> bool:
    return table.stage is Stage.LOBBY


async def play(ctx: UpdateContext) -> None:
    """In a group this opens a lobby. Alone, there is nobody to wait for."""
    await _open_game(ctx, ctx.line[0], ctx.words, start=not ctx.group)


async def open_lobby(ctx: UpdateContext) -> None:
    game, *words = ctx.words or GAMES[:1]
    await _open_game(ctx, game, words, start=False)


async def _open_game(ctx: UpdateContext, game: str, words: Sequence[str], *, start: bool) -> None:
    group = ctx.group.id if ctx.group else None
    place = partial(ctx.services.delivery.place, topic=ctx.topic)
    await ctx.tables.open(ctx.actor, game, words, group=group, start=start, attach=place)


async def rematch(ctx: UpdateContext) -> None:
    old, delivery = await find_table(ctx, or_last=True), ctx.services.delivery
    topic = (await delivery.topics([old.id])).get(old.id)
    await ctx.tables.rematch(old.id, ctx.actor, partial(delivery.place, topic=topic))
    ctx.answer(ctx.toast_tr("rematch-opened"))


async def join(ctx: UpdateContext) -> None:
    await take_seat(ctx, await find_table(ctx, lambda table: not seated(table), _in_lobby))


async def take_seat(ctx: UpdateContext, table: TableView) -> None:
    person, seat = ctx.person, ctx.number
    if table.stage is not Stage.LOBBY and not seated(table):
        if seat is None:
            seats = await ctx.tables.free_seats(table.id, ctx.actor)
            ctx.reply(menus.which_seat(table, seats, ctx.tr))
            return
        await ctx.tables.claim_seat(table.id, ctx.actor, seat)
    elif person.reachable or not seated(table):
        await ctx.tables.join(table.id, ctx.actor)
    link, tr = ctx.services.links.private_chat(f"join-{table.key}"), ctx.toast_tr
    if person.reachable:
        ctx.answer(tr("joined"))
    elif ctx.query:
        ctx.answer(url=link)
    else:
        name = (await ctx.tables.look(table.id, person.id)).my_name
        text = lines(tr("joined-unreached", name=name))
        ctx.reply(Screen(text, [[Button(tr("button-open-bot"), url=link)]]))


async def add_computer(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated)
    await ctx.tables.seat_computers(table.id, ctx.actor, ctx.number)


async def choose_team(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated)
    await ctx.tables.choose_team(table.id, ctx.actor, ctx.number)


async def set_option(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    offered = {
        (option.name, str(choice).lower()): {option.name: choice}
        for option in (*rules_of(table.game).options, *TABLE_OPTIONS)
        for choice in (*option.choices, table.settings.options.get(option.name, option.default))
    }
    if len(ctx.words) != 2 or not (choice := offered.get((ctx.words[0], ctx.words[1]))):
        raise Refusal("button-unknown")
    await ctx.tables.set_options(table.id, ctx.actor, choice)


async def begin(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated, lambda table: table.me == table.host)
    await ctx.tables.start(table.id, ctx.actor, fill="fill" in ctx.words)
    if unreached := [s.name for s in table.seats if s.person and not s.person.reachable]:
        ctx.say(ctx.toast_tr("lobby-waiting", names=", ".join(unreached)))
