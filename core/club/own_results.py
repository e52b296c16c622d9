"""One person's results, over all their groups and their games against the computer."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import json
from tortoise.expressions import Subquery

from core.club.league import league_of
from core.games import GAMES
from core.storage.models import GroupRow, SeatRow
from core.tables.public.views import Result, Stage


class GroupRating(NamedTuple):
    title: str
    rating: int
    place: int
    of: int


class OwnResults(NamedTuple):
    game: str
    games: int
    wins: int
    with_computers: int
    tallies: dict[str, int]
    """Each is named by the message `GAME-tally-NAME`."""
    ratings: tuple[GroupRating, ...]


async def results_of(person: int) -> tuple[OwnResults, ...]:
    """For each game that they have finished at least once."""
    seats = SeatRow.filter(person_id=person, table__stage=Stage.FINISHED.value)
    rows = await seats.values_list(
        "table_id", "number", "table__game", "table__group_id", "table__result"
    )
    computers = SeatRow.filter(table_id__in=Subquery(seats.values("table_id")), person_id=None)
    mixed = {table for (table,) in await computers.values_list("table_id")}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for table, seat, game, _, stored in rows:
        result = json.decode(stored, type=Result)
        counts[game].update(games=1, wins=int(seat in result.winners), mixed=int(table in mixed))
        tallies[game].update(result.tallies[seat])
    ratings = await _ratings(person, {group for *_, group, _ in rows if group})
    return tuple(
        OwnResults(game, n["games"], n["wins"], n["mixed"], {**tallies[game]}, (*ratings[game],))
        for game in GAMES
        if (n := counts[game])
    )


async def _ratings(person: int, groups: set[int]) -> dict[str, list[GroupRating]]:
    ratings: dict[str, list[GroupRating]] = defaultdict(list)
    for group in await GroupRow.filter(id__in=list(groups)).order_by("id"):
        for ladder in (await league_of(group.id)).ladders:
            ratings[ladder.game] += [
                GroupRating(group.title, own.rating, own.place, len(ladder.standings))
                for own in ladder.standings
                if own.person == person
            ]
    return ratings
