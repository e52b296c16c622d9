"""Opening a table, filling it, and starting it."""

from collections.abc import Sequence
from functools import partial

from core.games import GAMES, Refusal, rules_of
from core.storage.models import TableRow, new_key
from core.tables import attendance, lobby
from core.tables.groups import last_settings, require_room_in
from core.tables.people import require_room_for
from core.tables.seats import SeatState
from core.tables.settings import TABLE_OPTIONS, Settings, usual_settings, with_words
from core.tables.table import Table, TableState
from core.tables.views import OPEN_STAGES, Stage, TableView
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table, seated
from telegram_bot.models import RoomRow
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
    host, group = ctx.person, ctx.group
    usual = usual_settings(game, alone=not group)
    try:
        settings = with_words(game, await last_settings(group.id, game) if group else usual, words)
    except Refusal:
        # The last table's variant may lack the option that is asked for.
        settings = with_words(game, usual, words)
    if group and not group.language:
        await ctx.services.chats.update(group.id, language=host.language)
    table = _new_table(ctx, game, settings, group.id if group else None)
    if not group:
        lobby.seat_computers(table, host.id, table.rules.seats(settings.options)[0] - 1)
    await _open(ctx, table, ctx.topic, start=start)


async def rematch(ctx: UpdateContext) -> None:
    """The same table again, with the same people in its lobby."""
    old = await find_table(ctx, or_last=True)
    old.stage.require(Stage.FINISHED, Stage.ENDED, Stage.CLOSED)
    if old.me is None:
        raise Refusal("not-seated")
    origin = f"rematch of {old.id}"
    if again := await TableRow.get_or_none(origin=origin):
        raise Refusal("rematch-open", table=str(again.id))
    table = _new_table(ctx, old.game, old.settings, old.group)
    table.seats = []
    for seat in old.seats:
        if not seat.person:
            table.seats.append(SeatState())
        elif seat.person.account and not seat.left:
            person = await ctx.services.people.with_id(seat.person.id)
            table.people[person.id] = person
            table.seats.append(SeatState(person.id, seat.team, orders=person.habits))
    messages = await ctx.services.delivery.of(old.id)
    await _open(
        ctx, table, messages.topic if messages else None, start=not old.group, origin=origin
    )
    ctx.answer(ctx.toast_tr("rematch-opened"))


def _new_table(ctx: UpdateContext, game: str, settings: Settings, group: int | None) -> Table:
    table = Table(0, new_key(), game, settings, group, state=TableState(host=ctx.person.id))
    lobby.sit(table, ctx.person)
    return table


async def _open(
    ctx: UpdateContext, table: Table, topic: int | None, *, start: bool, origin: str | None = None
) -> None:
    await require_room_for(ctx.person.id)
    if table.group:
        await require_room_in(table.group)
    if start:
        lobby.start(table, ctx.person.id)
    await ctx.services.tables.open(
        table, lambda id: [ctx.receipt, partial(RoomRow.create, table_id=id, topic=topic)], origin
    )


async def join(ctx: UpdateContext) -> None:
    await take_seat(ctx, await find_table(ctx, lambda table: not seated(table), _in_lobby))


async def take_seat(ctx: UpdateContext, table: TableView) -> None:
    person, seat = ctx.person, ctx.number
    if not seated(table):
        await require_room_for(person.id)
    if table.stage is not Stage.LOBBY and not seated(table):
        if seat is None:
            await _offer_seats(ctx, table)
            return
        await ctx.change(table.id, partial(attendance.take_over, person=person, seat=seat))
    elif person.reachable or not seated(table):
        await ctx.change(table.id, partial(lobby.sit, person=person))
    link, tr = ctx.services.links.private_chat(f"join-{table.key}"), ctx.toast_tr
    if person.reachable:
        ctx.answer(tr("joined"))
    elif ctx.query:
        ctx.answer(url=link)
    else:
        name = (await ctx.services.tables.look(table.id, person.id)).my_name
        text = lines(tr("joined-unreached", name=name))
        ctx.reply(Screen(text, [[Button(tr("button-open-bot"), url=link)]]))


async def _offer_seats(ctx: UpdateContext, table: TableView) -> None:
    table.stage.require(*OPEN_STAGES)
    free = partial(attendance.free_seats, person=ctx.person.id)
    if not (seats := await ctx.services.tables.read(table.id, free)):
        raise Refusal("no-free-seat")
    ctx.reply(menus.which_seat(table, seats, ctx.tr))


async def add_computer(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated)
    request = partial(lobby.seat_computers, person=ctx.person.id, wanted=ctx.number)
    await ctx.change(table.id, request)


async def choose_team(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated)
    request = partial(lobby.choose_team, person=ctx.person.id, team=ctx.number)
    await ctx.change(table.id, request)


async def set_option(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    offered = {
        (option.name, str(choice).lower()): {option.name: choice}
        for option in (*rules_of(table.game).options, *TABLE_OPTIONS)
        for choice in (*option.choices, table.settings.options.get(option.name, option.default))
    }
    if len(ctx.words) != 2 or not (choice := offered.get((ctx.words[0], ctx.words[1]))):
        raise Refusal("button-unknown")
    await ctx.change(table.id, partial(lobby.choose, person=ctx.person.id, choices=choice))


async def begin(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _in_lobby, seated, lambda table: table.me == table.host)
    request = partial(lobby.start, person=ctx.person.id, fill="fill" in ctx.words)
    await ctx.change(table.id, request)
    if unreached := [s.name for s in table.seats if s.person and not s.person.reachable]:
        ctx.say(ctx.toast_tr("lobby-waiting", names=", ".join(unreached)))
