"""Which table or evening an address shows."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from core.club.evenings.lookups import EveningVersion, evening_versions, evenings_on_television
from core.history.lookups import Version, current_versions, table_versions

Shown = Version | EveningVersion | None
"""`None` for the television of a group that has no table yet."""
_Finder = Callable[[list[str]], Awaitable[Mapping[str, Shown]]]


class Kind(StrEnum):
    TABLE = "t"
    EVENING = "e"
    TELEVISION = "tv"


class Address(NamedTuple):
    kind: Kind
    key: str

    def __str__(self) -> str:
        return f"/{self.kind}/{self.key}"


async def _on_television(keys: list[str], now: float) -> Mapping[str, Shown]:
    return {**await current_versions(keys, now), **await evenings_on_television(keys)}


async def locate(addresses: Collection[Address], now: float) -> dict[Address, Shown]:
    """What each known address shows now."""
    found: dict[Address, Shown] = {}
    finders: dict[Kind, _Finder] = {
        Kind.TABLE: table_versions,
        Kind.EVENING: evening_versions,
        Kind.TELEVISION: partial(_on_television, now=now),
    }
    for kind, find in finders.items():
        if keys := [a.key for a in addresses if a.kind is kind]:
            found |= {Address(kind, key): version for key, version in (await find(keys)).items()}
    return found
