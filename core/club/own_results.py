"""One person's results, over all their groups and their games against the computer."""

from collections import defaultdict
from typing import NamedTuple

from core.club.ladders import Totals
from core.club.leagues import Leagues
from core.club.ledger import BATCH
from core.club.outcomes import stored_outcomes
from core.games import GAMES
from core.storage.models import GroupRow, SeatRow
from core.tables.public.views import Stage


class GroupRating(NamedTuple):
    title: str
    rating: int
    place: int
    of: int


class OwnResults(NamedTuple):
    game: str
    totals: Totals
    ratings: tuple[GroupRating, ...]
    """In each group's current season."""


async def results_of(person: int, leagues: Leagues) -> tuple[OwnResults, ...]:
    """For each game of which they have played in a finished one, rated or not."""
    totals: dict[str, Totals] = defaultdict(Totals)
    ratings: dict[str, list[GroupRating]] = defaultdict(list)
    alone = SeatRow.filter(
        person_id=person, table__group_id__isnull=True, table__stage=Stage.FINISHED.value
    )
    alone = alone.filter(table__practice="")
    tables = [table for (table,) in await alone.values_list("table_id")]
    for start in range(0, len(tables), BATCH):
        for outcome in await stored_outcomes(tables[start : start + BATCH]):
            totals[outcome.ladder].add(person, outcome)
    for group in await GroupRow.filter(players__person_id=person).order_by("id"):
        for game, own in (await leagues.ledger(group.id)).totals[person].items():
            totals[game].include(own)
        for ladder in (await leagues.current(group.id)).ladders:
            ranked = [standing for standing in ladder.standings if standing.place]
            ratings[ladder.game] += [
                GroupRating(group.title, standing.rating, standing.place, len(ranked))
                for standing in ranked
                if standing.person == person and standing.place
            ]
    return tuple(OwnResults(g, totals[g], tuple(ratings[g])) for g in GAMES if g in totals)
