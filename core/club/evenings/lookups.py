"""Read-only lookups of evenings, for pages served by any process."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tortoise.expressions import Q

from core.club.evenings.views import state_of
from core.storage.models import EveningRow, TableRow, is_key
from core.tables.public.settings import Pace
from core.tables.public.views import Stage


@dataclass(frozen=True)
class EveningVersion:
    """An evening's id, and a number that rises with each change to it or to its tables."""

    evening: int
    revision: int


class ListedEvening(NamedTuple):
    key: str
    game: str
    stage: Stage
    games: int
    opened_at: float


async def table_changes(tables: list[int]) -> int:
    rows = await TableRow.filter(id__in=tables).values_list("revision") if tables else []
    return sum(revision for (revision,) in rows)


async def _version(row: EveningRow) -> EveningVersion:
    return EveningVersion(row.id, row.revision + await table_changes(state_of(row).tables))


async def evening_versions(keys: Iterable[str]) -> dict[str, EveningVersion]:
    """By key. Unknown keys are left out."""
    rows = await EveningRow.filter(key__in=list(filter(is_key, keys)))
    return {row.key: await _version(row) for row in rows}


async def evenings_on_television(television_keys: Iterable[str]) -> dict[str, EveningVersion]:
    """By its key or its group's, for each television that has an evening to show."""
    keys = list(filter(is_key, television_keys))
    own = Q(group__key__in=keys) | Q(group__television_key__in=keys)
    rows = EveningRow.filter(own, stage__not=Stage.CLOSED.value).order_by("id")
    newest = dict(await rows.values_list("group_id", "id"))
    found: dict[str, EveningVersion] = {}
    for evening in newest.values():
        row = await EveningRow.get(id=evening).select_related("group")
        if not await _gives_way(row):
            its_keys = {row.group.key, row.group.television_key}.intersection(keys)
            found |= dict.fromkeys(its_keys, await _version(row))
    return found


async def _gives_way(row: EveningRow) -> bool:
    """A result gives way to the next table, and a break between games to any live game."""
    tables = TableRow.filter(group_id=row.group_id)
    if row.stage == Stage.FINISHED:
        later = tables.filter(opened_at__gt=row.stopped_at, stage__not=Stage.CLOSED.value)
        return await later.exists()
    playing = tables.filter(stage=Stage.PLAYING.value, pace__not=Pace.SLOW.value)
    evenings = [evening for (evening,) in await playing.values_list("evening")]
    return bool(evenings) and row.id not in evenings


async def newest_evenings(group: int, most: int) -> list[ListedEvening]:
    rows = EveningRow.filter(group_id=group, stage__not=Stage.CLOSED.value).order_by("-id")
    states = [(row, state_of(row)) for row in await rows.limit(most)]
    return [ListedEvening(r.key, e.game, e.stage, len(e.sets), r.opened_at) for r, e in states]


async def evening_in_demo() -> str | None:
    """The key of the evening that is on any group's television: the demo has only one."""
    row = await EveningRow.filter(stage__not=Stage.CLOSED.value).order_by("-id").first()
    return row.key if row and not await _gives_way(row) else None
