"""Opening a table, filling it, and starting it."""

from collections.abc import Sequence
from functools import partial

from core.games import GAMES, Refusal, rules_of
from core.storage.models import TableRow, new_key
from core.tables import attendance, lobby
from core.tables.groups import last_settings, require_room_in
from core.tables.people import require_room_for
from core.tables.seats import Sitter
from core.tables.settings import TABLE_OPTIONS, Settings, usual_settings, with_words
from core.tables.table import Floor, Table
from core.tables.views import OPEN_STAGES, Stage, TableView
from telegram_bot.handlers.choosing import seated, table_for
from telegram_bot.handlers.visit import Visit
from telegram_bot.models import RoomRow
from telegram_bot.screens import menus
from telegram_bot.screens.parts import Button, Screen, lines


def _in_lobby(table: TableView) -> bool:
    return table.stage is Stage.LOBBY


async def play(visit: Visit) -> None:
    """In a group this opens a lobby. Alone, there is nobody to wait for."""
    await _open_game(visit, visit.line[0], visit.words, start=not visit.group)


async def open_lobby(visit: Visit) -> None:
    game, *words = visit.words or GAMES[:1]
    await _open_game(visit, game, words, start=False)


async def _open_game(visit: Visit, game: str, words: Sequence[str], *, start: bool) -> None:
    host, group = visit.person, visit.group
    usual = usual_settings(game, alone=not group)
    try:
        settings = with_words(game, await last_settings(group.id, game) if group else usual, words)
    except Refusal:
        # The last table's variant may lack the option that is asked for.
        settings = with_words(game, usual, words)
    if group and not group.language:
        await visit.services.chats.update(group.id, language=host.language)
    table = _new_table(visit, game, settings, group.id if group else None)
    if not group:
        lobby.seat_computers(table, host.id, table.rules.seats(settings.options)[0] - 1)
    await _open(visit, table, visit.topic, start=start)


async def rematch(visit: Visit) -> None:
    """The same table again, with the same people in its lobby."""
    old = await table_for(visit, or_last=True)
    old.stage.require(Stage.FINISHED, Stage.ENDED, Stage.CLOSED)
    if old.me is None:
        raise Refusal("not-seated")
    origin = f"rematch of {old.id}"
    if again := await TableRow.get_or_none(origin=origin):
        raise Refusal("rematch-open", table=str(again.id))
    table = _new_table(visit, old.game, old.settings, old.group)
    table.sitters = []
    for seat in old.seats:
        if not seat.person:
            table.sitters.append(Sitter())
        elif seat.person.account and not seat.left:
            person = await visit.services.people.with_id(seat.person.id)
            table.people[person.id] = person
            table.sitters.append(Sitter(person.id, seat.team, orders=person.habits))
    room = await visit.services.rooms.of(old.id)
    await _open(visit, table, room.topic if room else None, start=not old.group, origin=origin)
    visit.answer(visit.toast_tr("rematch-opened"))


def _new_table(visit: Visit, game: str, settings: Settings, group: int | None) -> Table:
    table = Table(0, new_key(), game, settings, group, floor=Floor(host=visit.person.id))
    lobby.sit(table, visit.person)
    return table


async def _open(
    visit: Visit, table: Table, topic: int | None, *, start: bool, origin: str | None = None
) -> None:
    await require_room_for(visit.person.id)
    if table.group:
        await require_room_in(table.group)
    if start:
        lobby.start(table, visit.person.id)
    await visit.services.tables.open(
        table, lambda id: [visit.receipt, partial(RoomRow.create, table_id=id, topic=topic)], origin
    )


async def join(visit: Visit) -> None:
    await take_seat(visit, await table_for(visit, lambda table: not seated(table), _in_lobby))


async def take_seat(visit: Visit, table: TableView) -> None:
    person, seat = visit.person, visit.number
    if not seated(table):
        await require_room_for(person.id)
    if table.stage is not Stage.LOBBY and not seated(table):
        if seat is None:
            await _offer_seats(visit, table)
            return
        await visit.change(table.id, partial(attendance.take_over, person=person, seat=seat))
    elif person.reachable or not seated(table):
        await visit.change(table.id, partial(lobby.sit, person=person))
    link, tr = visit.services.links.private_chat(f"join-{table.key}"), visit.toast_tr
    if person.reachable:
        visit.answer(tr("joined"))
    elif visit.query:
        visit.answer(url=link)
    else:
        name = (await visit.services.tables.look(table.id, person.id)).my_name
        text = lines(tr("joined-unreached", name=name))
        visit.reply(Screen(text, [[Button(tr("button-open-bot"), url=link)]]))


async def _offer_seats(visit: Visit, table: TableView) -> None:
    table.stage.require(*OPEN_STAGES)
    free = partial(attendance.free_seats, person=visit.person.id)
    if not (seats := await visit.services.tables.read(table.id, free)):
        raise Refusal("no-free-seat")
    visit.reply(menus.which_seat(table, seats, visit.tr))


async def add_computer(visit: Visit) -> None:
    table = await table_for(visit, _in_lobby, seated)
    request = partial(lobby.seat_computers, person=visit.person.id, wanted=visit.number)
    await visit.change(table.id, request)


async def choose_team(visit: Visit) -> None:
    table = await table_for(visit, _in_lobby, seated)
    request = partial(lobby.choose_team, person=visit.person.id, team=visit.number)
    await visit.change(table.id, request)


async def set_option(visit: Visit) -> None:
    table = await table_for(visit, seated)
    offered = {
        (option.name, str(choice).lower()): {option.name: choice}
        for option in (*rules_of(table.game).options, *TABLE_OPTIONS)
        for choice in (*option.choices, table.settings.options.get(option.name, option.default))
    }
    if len(visit.words) != 2 or not (choice := offered.get((visit.words[0], visit.words[1]))):
        raise Refusal("button-unknown")
    await visit.change(table.id, partial(lobby.choose, person=visit.person.id, choices=choice))


async def begin(visit: Visit) -> None:
    table = await table_for(visit, _in_lobby, seated, lambda table: table.me == table.host)
    request = partial(lobby.start, person=visit.person.id, fill="fill" in visit.words)
    await visit.change(table.id, request)
    if unreached := [s.name for s in table.seats if s.person and not s.person.reachable]:
        visit.say(visit.toast_tr("lobby-waiting", names=", ".join(unreached)))
