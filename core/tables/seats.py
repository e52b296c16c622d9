"""People, and who sits in a seat."""

from typing import NamedTuple

from msgspec import Struct

from core.games import Prompt


class Person(Struct, frozen=True):
    id: int
    account: int | None
    """Their id where they play. `None` once forgotten, and in imported games."""
    name: str
    language: str
    reachable: bool
    """Their secrets can be sent to them."""
    habits: dict[str, str] = {}
    """Standing orders that they bring to every table."""


class Draft(NamedTuple):
    """A move in the making. It is dropped when its prompt closes."""

    prompt: Prompt
    words: tuple[str, ...]


class SeatState(Struct, frozen=True, omit_defaults=True):
    person: int | None = None
    """`None` for a computer player."""
    team: int | None = None
    """The team that they asked for in the lobby."""
    away: bool = False
    """A stand-in has the seat until they are back."""
    left: bool = False
    """They gave the seat up."""
    misses: int = 0
    """Time-outs in a row."""
    orders: dict[str, str] = {}
    draft: Draft | None = None

    @property
    def present(self) -> bool:
        """A person is making this seat's decisions."""
        return self.person is not None and not self.away
