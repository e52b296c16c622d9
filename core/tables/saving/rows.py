"""A table to rows and back."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

from msgspec import json
from tortoise.expressions import F

from core.games import Move, Refusal, new_game
from core.storage.models import (
    HandoverRow,
    MoveRow,
    PersonRow,
    PlayerRow,
    RestoreRow,
    ResultRow,
    SeatRow,
    TableRow,
)
from core.storage.transactions import transact
from core.tables.model.stored_state import Handover, SeatState, TableState
from core.tables.model.table import Table, seat_views
from core.tables.public.names import legible, numbered
from core.tables.public.practice import Practice
from core.tables.public.seats import SeatView
from core.tables.public.settings import Settings
from core.tables.public.views import OPEN_STAGES, Person, Result, Stage

log = logging.getLogger(__name__)

_MOVES_AT_ONCE = 200
"""A long game is replayed in parts, with other tasks running between them."""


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
        "practice": _text(table.practice) if table.practice else "",
    }


@dataclass(frozen=True)
class Snapshot:
    """All of a table that can change, to tell afterwards what did."""

    columns: dict[str, object]
    seats: list[SeatState]
    moves: int
    handovers: int = 0

    @classmethod
    def of(cls, table: Table) -> Self:
        return cls(_columns(table), list(table.seats), len(table.moves), len(table.handovers))

    def finished_since(self, table: Table) -> bool:
        return table.stage is Stage.FINISHED and self.columns.get("stage") != table.stage

    @property
    def public(self) -> object:
        """All but what the seats keep to themselves."""
        return self.columns, self.moves, [(s.person, s.team, s.away, s.left) for s in self.seats]


def person_from(row: PersonRow, label: str = "") -> Person:
    preferences = json.decode(row.habits, type=dict[str, str])
    language = row.chosen_language or row.app_language
    return Person(row.id, row.account, row.name, language, row.reachable, preferences, label)


async def group_labels(group: int, *newcomers: Person) -> dict[int, str]:
    """What each of a group's players is called. Namesakes are numbered as they first sat."""
    players = PlayerRow.filter(group_id=group).order_by("id")
    names = dict(await players.values_list("person_id", "person__name"))
    names |= {person.id: person.name for person in newcomers}
    known = {person: shown for person, name in names.items() if (shown := legible(name))}
    return dict(zip(known, numbered(known.values()), strict=True))


async def load_people(ids: Collection[int | None], group: int | None) -> dict[int, Person]:
    labels = await group_labels(group) if group else {}
    rows = await PersonRow.filter(id__in=list(filter(None, ids)))
    return {row.id: person_from(row, labels.get(row.id, "")) for row in rows}


async def seats_of(tables: list[int], group: int) -> dict[int, tuple[SeatView, ...]]:
    """For some of a group's tables, by table."""
    seats: dict[int, list[SeatState]] = defaultdict(list)
    rows = SeatRow.filter(table_id__in=tables).order_by("table_id", "number")
    for table, text in await rows.values_list("table_id", "sitter"):
        seats[table].append(json.decode(text, type=SeatState))
    handovers = await _handovers(tables)
    ids = {seat.person for own in seats.values() for seat in own}
    ids |= {handover.person for own in handovers.values() for handover in own}
    people = await load_people(ids, group)
    return {table: seat_views(own, handovers[table], people) for table, own in seats.items()}


async def _handovers(tables: list[int]) -> dict[int, list[Handover]]:
    by_table: dict[int, list[Handover]] = defaultdict(list)
    for row in await HandoverRow.filter(table_id__in=tables).order_by("moves", "id"):
        by_table[row.table_id].append(Handover(row.seat, row.person_id, row.moves))
    return by_table


async def open_table_ids(**filters: object) -> list[int]:
    rows = TableRow.filter(stage__in=[stage.value for stage in OPEN_STAGES], **filters)
    return [table for (table,) in await rows.order_by("id").values_list("id")]


async def last_table_id(**filters: object) -> int | None:
    row = await TableRow.filter(**filters).order_by("-id").first()
    return row.id if row else None


async def last_game_id(**filters: object) -> int | None:
    """Of those that were played and are over, leaving out practice."""
    over = [Stage.FINISHED.value, Stage.ENDED.value]
    return await last_table_id(stage__in=over, practice="", **filters)


async def last_restore() -> str:
    """Its stamp; empty if the database has never been restored."""
    row = await RestoreRow.all().order_by("-id").first()
    return row.stamp if row else ""


async def last_settings(group: int, game: str) -> Settings | None:
    own = TableRow.filter(group_id=group, game=game, evening__isnull=True)
    row = await own.order_by("-id").first()
    return json.decode(row.settings, type=Settings) if row else None


async def insert_table(table: Table, now: float, origin: str | None = None) -> None:
    """Store a new table, which gives it its id."""
    row = TableRow(
        key=table.key,
        game=table.name,
        title=table.title,
        origin=origin,
        group_id=table.group,
        evening=table.evening,
        opened_at=now,
        **_columns(table),
    )
    await row.save()
    table.id = row.id
    await _save_changes(table, Snapshot({}, [], 0))


async def update_table(table: Table, before: Snapshot, now: float) -> None:
    changed = {k: value for k, value in _columns(table).items() if value != before.columns[k]}
    if changed.get("result"):
        changed["stopped_at"] = now
    await TableRow.filter(id=table.id).update(revision=F("revision") + 1, **changed)
    await _save_changes(table, before)


async def save_stranded(table: Table, now: float) -> None:
    """Store that the table has ended. Only the bot may, since a viewer can be an older release."""
    row = TableRow.filter(id=table.id)
    columns = _columns(table) | {"stopped_at": now, "revision": F("revision") + 1}
    await transact(lambda: row.update(**columns))
    table.revision, table.stranded = table.revision + 1, False


async def _count_results(group: int) -> int:
    last = await ResultRow.filter(group_id=group).order_by("-number").first()
    return last.number if last else 0


async def merge_history(group: int, duplicate: int) -> None:
    """Add its players and results to the group's own, in the caller's transaction."""
    for player in await PlayerRow.filter(group_id=duplicate).order_by("id"):
        await PlayerRow.get_or_create(group_id=group, person_id=player.person_id)
    if duplicate != group:
        number = F("number") + await _count_results(group)
        await ResultRow.filter(group_id=duplicate).update(group_id=group, number=number)


async def _save_changes(table: Table, before: Snapshot) -> None:
    await _save_seats_and_moves(table, before)
    for seat, person, moves in table.handovers[before.handovers :]:
        await HandoverRow.create(table_id=table.id, seat=seat, person_id=person, moves=moves)
    if not (group := table.group):
        return
    seated = {None, *(seat.person for seat in before.seats)}
    for newcomer in (seat.person for seat in table.seats if seat.person not in seated):
        await PlayerRow.get_or_create(group_id=group, person_id=newcomer)
    if before.finished_since(table):
        number = await _count_results(group) + 1
        await ResultRow.create(group_id=group, number=number, table_id=table.id)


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
    moves = [
        MoveRow(table_id=table.id, number=n, text=text, stand_in=n + 1 in table.stand_in_moves)
        for n, text in enumerate(table.moves[before.moves :], before.moves)
    ]
    if moves:
        await MoveRow.bulk_create(moves, batch_size=500)


async def load_table(table_id: int, earlier: Table | None = None) -> Table | None:
    """The stored table. An `earlier` load of it saves replaying, and must not be used again."""
    if not (row := await TableRow.get_or_none(id=table_id)):
        return None
    seats = await SeatRow.filter(table_id=table_id).order_by("number")
    table = Table(
        id=row.id,
        key=row.key,
        name=row.game,
        settings=json.decode(row.settings, type=Settings),
        group=row.group_id,
        title=row.title,
        evening=row.evening,
        stage=Stage(row.stage),
        revision=row.revision,
        state=json.decode(row.floor, type=TableState),
        seats=[json.decode(seat.sitter, type=SeatState) for seat in seats],
        handovers=(await _handovers([table_id]))[table_id],
        result=json.decode(row.result, type=Result) if row.result else None,
        practice=json.decode(row.practice, type=Practice) if row.practice else None,
    )
    ids = [*(s.person for s in table.seats), *(h.person for h in table.handovers)]
    table.people = await load_people([*ids, *table.state.claims], table.group)
    if table.stage not in (Stage.LOBBY, Stage.CLOSED):
        if earlier and earlier.game:
            table.game, table.moves = earlier.game, earlier.moves
            table.stand_in_moves = earlier.stand_in_moves
        rows = MoveRow.filter(table_id=table_id, number__gte=len(table.moves)).order_by("number")
        await _replay(table, await rows.values_list("text", "stand_in"))
    return table


async def _replay(table: Table, moves: list[tuple[Any, ...]]) -> None:
    first = len(table.moves)
    try:
        table.game = table.game or new_game(table.name, len(table.seats), table.settings.options)
        for count, (text, stand_in) in enumerate(moves, 1):
            seat = table.game.apply(Move.parse(text)).seat
            if stand_in and seat is not None:
                table.stand_in_moves[table.game.moves] = seat
            table.moves.append(text)
            if count % _MOVES_AT_ONCE == 0:
                await asyncio.sleep(0)
    except Refusal as refusal:
        table.moves[first:] = [text for text, _ in moves]
        # The rules have been corrected since. The game keeps its moves and its standings.
        log.warning("Table %d no longer replays: %s", table.id, refusal.reason)
        if table.stage.is_open:
            table.stop(Stage.ENDED)
            table.result = table.result or Result((0,) * len(table.seats), (), (), ())
            table.state.deadlines, table.stranded = [], True
        table.game = None
