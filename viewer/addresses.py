"""Which table an address shows."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from tortoise.expressions import Q
from tortoise.functions import Max

from core.storage.models import GroupRow, TableRow, is_key
from core.tables.settings import Pace
from core.tables.views import Stage


class Kind(StrEnum):
    TABLE = "t"
    TELEVISION = "tv"


class Address(NamedTuple):
    kind: Kind
    key: str

    def __str__(self) -> str:
        return f"/{self.kind}/{self.key}"


class Version(NamedTuple):
    table: int
    revision: int


async def group_at(key: str) -> GroupRow | None:
    return await GroupRow.get_or_none(key=key) if is_key(key) else None


async def locate(addresses: Collection[Address]) -> dict[Address, Version | None]:
    """What each address shows now: `None` for a group with no table yet. Dead ones are left out."""
    found: dict[Address, Version | None] = {}
    for kind, find in (Kind.TABLE, _tables), (Kind.TELEVISION, _televisions):
        if keys := [a.key for a in addresses if a.kind is kind and is_key(a.key)]:
            found |= {Address(kind, key): version for key, version in (await find(keys)).items()}
    return found


async def _tables(keys: list[str]) -> dict[str, Version | None]:
    rows = await TableRow.filter(key__in=keys).values_list("key", "id", "revision")
    return {key: Version(table, revision) for key, table, revision in rows}


async def _televisions(keys: list[str]) -> dict[str, Version | None]:
    """A group's newest table; but a game that is being played now is not left for another."""
    in_play = Q(tables__stage=Stage.PLAYING.value, tables__pace__not=Pace.SLOW.value)
    groups = GroupRow.filter(key__in=keys).annotate(
        playing=Max("tables__id", _filter=in_play),
        newest=Max("tables__id", _filter=Q(tables__stage__not=Stage.CLOSED.value)),
    )
    rows = await groups.group_by("key").values_list("key", "playing", "newest")
    current = {key: playing or newest for key, playing, newest in rows}
    tables = TableRow.filter(id__in=list(filter(None, current.values())))
    versions = {row[0]: Version(*row) for row in await tables.values_list("id", "revision")}
    return {key: versions.get(table) for key, table in current.items()}
