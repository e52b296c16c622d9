"""A table to rows and back."""

import logging
from dataclasses import dataclass
from typing import Any, Self

from msgspec import json
from tortoise.expressions import F

from core.games import Move, Refusal, new_game
from core.storage.models import MoveRow, PersonRow, SeatRow, TableRow
from core.tables.settings import Settings
from core.tables.table import SeatState, Table, TableState
from core.tables.views import OPEN_STAGES, Person, Result, Stage

log = logging.getLogger(__name__)


def _text(value: object) -> str:
    return json.encode(value).decode()


def _columns(table: Table) -> dict[str, object]:
    return {
        "stage": table.stage.value,
        "pace": table.settings.pace.value,
        "due": table.state.due,
        "settings": _text(table.settings),
        "floor": _text(table.state),
        "result": _text(table.result) if table.result else "",
    }


@dataclass(frozen=True)
class Snapshot:
    """All of a table that can change, to tell afterwards what did."""

    columns: dict[str, object]
    seats: list[SeatState]
    moves: int

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(_columns(table), list(table.seats), len(table.moves))

    @property
    def public(self) -> object:
        """All but what the seats keep to themselves."""
        return self.columns, self.moves, [(s.person, s.team, s.away, s.left) for s in self.seats]


def person_from(row: PersonRow) -> Person:
    habits = json.decode(row.habits, type=dict[str, str])
    language = row.chosen_language or row.app_language
    return Person(row.id, row.account, row.name, language, row.reachable, habits)


async def open_table_ids(**filters: object) -> list[int]:
    rows = TableRow.filter(stage__in=[stage.value for stage in OPEN_STAGES], **filters)
    return [table for (table,) in await rows.order_by("id").values_list("id")]


async def last_table_id(**filters: object) -> int | None:
    row = await TableRow.filter(**filters).order_by("-id").first()
    return row.id if row else None


async def last_settings(group: int, game: str) -> Settings | None:
    row = await TableRow.filter(group_id=group, game=game).order_by("-id").first()
    return json.decode(row.settings, type=Settings) if row else None


async def insert_table(table: Table, now: float, origin: str | None = None) -> None:
    """Store a new table, which gives it its id."""
    row = TableRow(
        key=table.key,
        game=table.name,
        title=table.title,
        origin=origin,
        group_id=table.group,
        opened_at=now,
        **_columns(table),
    )
    await row.save()
    table.id = row.id
    await _save_seats_and_moves(table, Snapshot({}, [], 0))


async def update_table(table: Table, before: Snapshot) -> None:
    changed = {k: value for k, value in _columns(table).items() if value != before.columns[k]}
    await TableRow.filter(id=table.id).update(revision=F("revision") + 1, **changed)
    await _save_seats_and_moves(table, before)


async def _save_seats_and_moves(table: Table, before: Snapshot) -> None:
    if len(table.seats) < len(before.seats):
        await SeatRow.filter(table_id=table.id, number__gte=len(table.seats)).delete()
    for number, sitter in enumerate(table.seats):
        if number < len(before.seats) and sitter == before.seats[number]:
            continue
        person, text = sitter.person, _text(sitter)
        if number < len(before.seats):
            rows = SeatRow.filter(table_id=table.id, number=number)
            await rows.update(person_id=person, sitter=text)
        else:
            await SeatRow.create(table_id=table.id, number=number, person_id=person, sitter=text)
    for number in range(before.moves, len(table.moves)):
        text, stand_in = table.moves[number], number + 1 in table.stand_in_moves
        await MoveRow.create(table_id=table.id, number=number, text=text, stand_in=stand_in)


async def load_table(table_id: int, earlier: Table | None = None) -> Table | None:
    """The stored table. An `earlier` load of it saves replaying, and must not be used again."""
    if not (row := await TableRow.get_or_none(id=table_id)):
        return None
    seats = await SeatRow.filter(table_id=table_id).order_by("number")
    people = await PersonRow.filter(id__in=[seat.person_id for seat in seats if seat.person_id])
    table = Table(
        id=row.id,
        key=row.key,
        name=row.game,
        settings=json.decode(row.settings, type=Settings),
        group=row.group_id,
        title=row.title,
        stage=Stage(row.stage),
        revision=row.revision,
        state=json.decode(row.floor, type=TableState),
        seats=[json.decode(seat.sitter, type=SeatState) for seat in seats],
        people={person.id: person_from(person) for person in people},
        result=json.decode(row.result, type=Result) if row.result else None,
    )
    if table.stage not in (Stage.LOBBY, Stage.CLOSED):
        if earlier and earlier.game:
            table.game, table.moves = earlier.game, earlier.moves
            table.stand_in_moves = earlier.stand_in_moves
        rows = MoveRow.filter(table_id=table_id, number__gte=len(table.moves)).order_by("number")
        _replay(table, await rows.values_list("text", "stand_in"))
    return table


def _replay(table: Table, moves: list[tuple[Any, ...]]) -> None:
    table.moves += [text for text, _ in moves]
    try:
        table.game = table.game or new_game(table.name, len(table.seats), table.settings.options)
        for text, stand_in in moves:
            seat = table.game.apply(Move.parse(text)).seat
            if stand_in and seat is not None:
                table.stand_in_moves[table.game.moves] = seat
    except Refusal as refusal:
        # The rules have been corrected since. The game keeps its moves and its standings.
        log.warning("Table %d no longer replays: %s", table.id, refusal.reason)
        if table.stage.is_open:
            table.stop(Stage.ENDED)
        table.game = None
