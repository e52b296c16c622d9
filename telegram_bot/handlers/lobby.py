"""Opening a table, filling it, and starting it."""

from functools import partial

from core.games import GAMES, Refusal, is_sheet, rules_of
from core.tables.public.menu import menu_of
from core.tables.public.settings import table_options
from core.tables.public.views import Stage, TableView
from core.tables.service import Actor
from telegram_bot.handlers.access import require_permitted
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table, look_up, open_here, seated
from telegram_bot.handlers.membership import if_member
from telegram_bot.screens.attendance import notice
from telegram_bot.screens.controls import button_for
from telegram_bot.screens.lobby import lobby_menu
from telegram_bot.screens.menus import removal


def in_lobby(table: TableView) -> bool:
    return table.stage is Stage.LOBBY


def _hosting(table: TableView) -> bool:
    return table.me == table.host


async def play(ctx: UpdateContext) -> None:
    """In a group this opens a lobby. Alone, there is nobody to wait for."""
    await require_permitted(ctx)
    group, place = ctx.group and ctx.group.id, partial(ctx.services.delivery.place, topic=ctx.topic)
    game, start = ctx.line[0], not ctx.group
    await ctx.tables.open(ctx.actor, game, ctx.words, group=group, start=start, attach=place)


async def open_lobby(ctx: UpdateContext) -> None:
    """A button stays in the chat and gets tapped again, so it opens no second lobby."""
    await require_permitted(ctx)
    (game, *_), delivery = ctx.words or GAMES, ctx.services.delivery
    group, place = ctx.group and ctx.group.id, partial(delivery.place, topic=ctx.topic)
    topics = await delivery.topics(await open_here(ctx))
    here = [table for table, topic in topics.items() if topic == ctx.topic]
    table, new = await ctx.tables.open_once(ctx.actor, game, here, group=group, attach=place)
    if not new:
        await ctx.bring_down(table)
        ctx.answer(ctx.toast_tr("lobby-open"))


async def rematch(ctx: UpdateContext) -> None:
    await require_permitted(ctx)
    if any(word.startswith("#") for word in ctx.line):
        old = await find_table(ctx)
    elif last := await ctx.tables.people.last_game(ctx.person.id, ctx.group and ctx.group.id):
        old = await look_up(ctx, last)
    else:
        raise Refusal("rematch-none")

    async def open_again() -> None:
        delivery = ctx.services.delivery
        topic = (await delivery.topics([old.id])).get(old.id)
        await ctx.tables.rematch(old.id, ctx.actor, partial(delivery.place, topic=topic))
        ctx.answer(ctx.toast_tr("rematch-opened"))

    await if_member(ctx, old.group, open_again)


async def add_computer(ctx: UpdateContext) -> None:
    table = await find_table(ctx, in_lobby, seated)
    await ctx.tables.seat_computers(table.id, ctx.actor, ctx.number)
    if not ctx.tapped:
        await ctx.bring_down(table.id)


async def kick(ctx: UpdateContext) -> None:
    """The list moves up as people go, so a button also names its person, and asks first."""
    table = await find_table(ctx, in_lobby, seated, _hosting)
    offered = menu_of(table, ctx.tr).named("kick") if ctx.tapped and not ctx.confirmed else ()
    if item := next((item for item in offered if item.words[-1] == ctx.named_person), None):
        shown, yes = lobby_menu(table, ctx.tr), button_for(table, item)
        await ctx.show(ctx.own(removal(shown, item.about, yes, ctx.tr)))
        return
    await ctx.tables.kick(table.id, ctx.actor, (ctx.number or 0) - 1, ctx.named_person)
    staying = {seat.person.id for seat in (await ctx.tables.look(table.id)).seats if seat.person}
    for person in (seat.person for seat in table.seats if seat.person):
        if person.id not in (*staying, ctx.person.id):
            ctx.tell(person, table, lambda tr: notice(table, tr("kicked"), tr))
    if not ctx.tapped:
        await ctx.bring_down(table.id)


async def choose_team(ctx: UpdateContext) -> None:
    table = await find_table(ctx, in_lobby, seated)
    if ctx.group and is_sheet(table.game) and not seated(table):
        await ctx.tables.join(table.id, Actor(ctx.person.id))  # The receipt goes with the team.
    await ctx.tables.choose_team(table.id, ctx.actor, ctx.number)


async def set_option(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    offered = {
        (option.name, str(choice).lower()): {option.name: choice}
        for option in (*rules_of(table.game).options, *table_options(table.game))
        for choice in (*option.choices, table.settings.options.get(option.name, option.default))
    }
    if len(ctx.words) != 2 or not (choice := offered.get((ctx.words[0], ctx.words[1]))):
        raise Refusal("button-unknown")
    await ctx.tables.set_options(table.id, ctx.actor, choice)


async def begin(ctx: UpdateContext) -> None:
    table = await find_table(ctx, in_lobby, seated, _hosting)
    await ctx.tables.start(table.id, ctx.actor, fill="fill" in ctx.words)
    if unreached := [table.names[seat] for seat in table.unreached]:
        ctx.say(ctx.toast_tr("lobby-waiting", names=", ".join(unreached)))
    elif not ctx.tapped:
        await ctx.bring_down(table.id)
