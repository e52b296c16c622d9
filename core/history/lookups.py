"""Read-only lookups that need no `TableService`, for pages served by any process."""

from collections.abc import Iterable
from typing import NamedTuple

from tortoise.expressions import Q
from tortoise.functions import Max

from core.storage.models import GroupRow, TableRow, is_key
from core.tables.people.groups import Group
from core.tables.public.settings import Pace
from core.tables.public.views import Stage

RESULT_TIME = 30
"""Seconds for which a television shows a result before it moves on."""


class Version(NamedTuple):
    """A table's id, and a number that rises with each change to it."""

    table: int
    revision: int


async def find_group(key: str) -> Group | None:
    row = await GroupRow.get_or_none(key=key) if is_key(key) else None
    return Group.of(row) if row else None


async def table_versions(keys: Iterable[str]) -> dict[str, Version]:
    """By table key. Unknown keys are left out."""
    tables = TableRow.filter(key__in=list(filter(is_key, keys)))
    rows = await tables.values_list("key", "id", "revision")
    return {key: Version(table, revision) for key, table, revision in rows}


async def current_versions(television_keys: Iterable[str], now: float) -> dict[str, Version | None]:
    """By its key or its group's, the table for a television; `None` where the group has none.

    That is a result that has just come in, or else the game being played, or else the newest table.
    A paused game stays until another is in play, or a later one has been played.
    """

    def newest(*conditions: Q) -> Max:
        return Max("tables__id", _filter=Q(*conditions))

    def at(*stages: Stage) -> Q:
        return Q(tables__stage__in=[stage.value for stage in stages])

    quick = Q(tables__pace__not=Pace.SLOW.value)
    keys = set(filter(is_key, television_keys))
    groups = GroupRow.filter(Q(key__in=list(keys)) | Q(television_key__in=list(keys))).annotate(
        fresh=newest(quick, Q(tables__stopped_at__range=(now - RESULT_TIME, now + RESULT_TIME))),
        playing=newest(quick, at(Stage.PLAYING)),
        paused=newest(quick, at(Stage.PAUSED)),
        stopped=newest(at(Stage.FINISHED, Stage.ENDED)),
        newest=newest(Q(tables__stage__not=Stage.CLOSED.value)),
    )
    columns = "fresh", "playing", "paused", "stopped", "newest"
    rows = await groups.group_by("key", "television_key").values_list(
        "key", "television_key", *columns
    )
    current = {
        key: fresh or playing or (paused if (paused or 0) > (stopped or 0) else last)
        for *own_keys, fresh, playing, paused, stopped, last in rows
        for key in keys.intersection(own_keys)
    }
    tables = TableRow.filter(id__in=list(filter(None, current.values())))
    versions = {row[0]: Version(*row) for row in await tables.values_list("id", "revision")}
    return {key: versions.get(table) for key, table in current.items()}


async def newest_demo_table(account: int) -> str | None:
    """The key of the newest table of this account or of any group: the demo has only one."""
    visible = TableRow.filter(Q(seats__person__account=account) | Q(group_id__isnull=False))
    table = await visible.order_by("-id").first()
    return table.key if table else None


async def count_tables(stage: Stage) -> int:
    return await TableRow.filter(stage=stage.value).count()
