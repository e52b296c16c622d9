"""Which table an address shows."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from core.history.lookups import Version, current_versions, table_versions

_Finder = Callable[[list[str]], Awaitable[Mapping[str, Version | None]]]


class Kind(StrEnum):
    TABLE = "t"
    TELEVISION = "tv"


class Address(NamedTuple):
    kind: Kind
    key: str

    def __str__(self) -> str:
        return f"/{self.kind}/{self.key}"


async def locate(addresses: Collection[Address], now: float) -> dict[Address, Version | None]:
    """What each known address shows now: `None` for a group that has no table yet."""
    found: dict[Address, Version | None] = {}
    finders: dict[Kind, _Finder] = {
        Kind.TABLE: table_versions,
        Kind.TELEVISION: partial(current_versions, now=now),
    }
    for kind, find in finders.items():
        if keys := [a.key for a in addresses if a.kind is kind]:
            found |= {Address(kind, key): version for key, version in (await find(keys)).items()}
    return found
