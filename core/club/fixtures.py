"""A group's tables, a few at a time, for lists."""

from collections.abc import Sequence

from msgspec import Struct, json
from tortoise.queryset import QuerySet

from core.club.ledger import Season
from core.storage.models import TableRow
from core.tables.public.settings import Pace
from core.tables.public.views import Result, SeatView, Stage, named, result_names
from core.tables.saving.rows import seats_of


class Fixture(Struct, frozen=True):
    """One of the group's tables."""

    id: int
    key: str
    game: str
    stage: Stage
    pace: Pace
    opened_at: float
    seats: tuple[SeatView, ...]
    result: Result | None

    @property
    def computers(self) -> bool:
        return not all(seat.person or seat.is_guest for seat in self.seats)

    def names(self, language: str) -> list[str]:
        return result_names(named(self.seats, language), self.result)


def _listed(group: int, season: Season) -> QuerySet[TableRow]:
    """A closed season has its finished games. Otherwise it is every table, the open ones too."""
    tables = TableRow.filter(group_id=group, stage__not=Stage.CLOSED.value)
    if season.until is None:
        return tables
    return tables.filter(results__number__gt=season.since, results__number__lte=season.until)


async def count_fixtures(group: int, season: Season) -> int:
    return await _listed(group, season).count()


async def newest_fixtures(group: int, season: Season, skip: int, most: int) -> list[Fixture]:
    return await _fixtures(
        group, await _listed(group, season).order_by("-id").offset(skip).limit(most)
    )


async def fixtures_with(group: int, ids: Sequence[int]) -> dict[int, Fixture]:
    return {f.id: f for f in await _fixtures(group, await TableRow.filter(id__in=list(ids)))}


async def _fixtures(group: int, rows: Sequence[TableRow]) -> list[Fixture]:
    seats = await seats_of([row.id for row in rows], group)
    return [
        Fixture(
            row.id,
            row.key,
            row.game,
            Stage(row.stage),
            Pace(row.pace),
            row.opened_at,
            seats.get(row.id, ()),
            json.decode(row.result, type=Result) if row.result else None,
        )
        for row in rows
    ]
