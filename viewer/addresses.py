"""Which table an address shows."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from core.tables.public import Version, current_versions, table_versions


class Kind(StrEnum):
    TABLE = "t"
    TELEVISION = "tv"


class Address(NamedTuple):
    kind: Kind
    key: str

    def __str__(self) -> str:
        return f"/{self.kind}/{self.key}"


async def locate(addresses: Collection[Address]) -> dict[Address, Version | None]:
    """What each known address shows now: `None` for a group that has no table yet."""
    found: dict[Address, Version | None] = {}
    for kind, find in (Kind.TABLE, table_versions), (Kind.TELEVISION, current_versions):
        if keys := [a.key for a in addresses if a.kind is kind]:
            found |= {Address(kind, key): version for key, version in (await find(keys)).items()}
    return found
