"""Whose a finished game is: who gets each seat's result, and who its tallies."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import json

from core.games import game_played, is_sheet
from core.storage.models import HandoverRow, SeatRow, TableRow
from core.tables.model.table import Table
from core.tables.public.rated import is_rated
from core.tables.public.seats import players
from core.tables.public.settings import Settings
from core.tables.public.views import Result
from core.tables.saving.rows import load_table


class Outcome(NamedTuple):
    table: int
    ladder: str
    people: Sequence[int | None]
    """By seat, whose result it is; `None` for a computer player or a guest."""
    result: Result
    rated: bool
    tallies: Mapping[int, Mapping[str, int]]
    """By person, for everybody who held a seat."""
    with_computers: bool = False


def outcome_of(table: Table) -> Outcome:
    assert table.result
    people = [player.person.id if player.person else None for player in table.main_players()]
    outcome = _outcome(table.id, table.name, table.group, table.settings, people, table.result)
    if not (table.handovers and (game := table.game)):
        return outcome  # If the game no longer replays, its tallies cannot be shared out.
    everyone = players(table.seat_views)
    tallies = {p.person.id: game.tallies(p.held)[p.seat] for p in everyone if p.person}
    return outcome._replace(tallies=tallies)


async def stored_outcomes(tables: Collection[int]) -> list[Outcome]:
    """Of finished tables, in this order. Only those where a seat changed hands are replayed."""
    ids = list(tables)
    seats = SeatRow.filter(table_id__in=ids).order_by("number")
    people: dict[int, list[int | None]] = defaultdict(list)
    for table, person in await seats.values_list("table_id", "person_id"):
        people[table].append(person)
    rows = await TableRow.filter(id__in=ids).values_list(
        "id", "game", "group_id", "settings", "result"
    )
    found = {}
    for table, game, group, settings, result in rows:
        decoded = json.decode(settings, type=Settings)
        found[table] = _outcome(
            table, game, group, decoded, people[table], json.decode(result, type=Result)
        )
    for (table,) in set(await HandoverRow.filter(table_id__in=ids).values_list("table_id")):
        if loaded := await load_table(table):
            found[table] = outcome_of(loaded)
    return [found[table] for table in ids]


def _outcome(
    table: int,
    game: str,
    group: int | None,
    settings: Settings,
    people: Sequence[int | None],
    result: Result,
) -> Outcome:
    sides = sum(any(people[seat] for seat in team) for team in result.teams)
    tallies = {p: tally for p, tally in zip(people, result.tallies, strict=True) if p}
    rated = bool(group) and is_rated(settings, sides) and not result.unconfirmed
    return Outcome(
        table,
        game_played(game),
        people,
        result,
        rated,
        tallies,
        None in people and not is_sheet(game),
    )
