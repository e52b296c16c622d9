"""What an evening stores, and what each request does to it. Nothing here does I/O."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from core.games import Refusal
from core.tables.public.settings import Pace, Settings
from core.tables.public.views import Stage

MOST_PEOPLE = 24


class Waits(NamedTuple):
    """The minutes for which nothing may happen before…"""

    host: int
    """…anybody on the list may act for the host."""
    end: int
    """…the evening ends by itself."""


def waits_at(pace: Pace) -> Waits:
    return Waits(24 * 60, 3 * 24 * 60) if pace is Pace.SLOW else Waits(5, 6 * 60)


class TableSet(Struct):
    """The tables of one of the evening's games."""

    tables: list[int]
    sides: list[list[list[int | None]]]
    """By table and team, who was seated; `None` for a computer player."""
    sitting_out: list[int]


class Evening(Struct, omit_defaults=True):
    game: str
    settings: Settings
    host: int
    people: list[int]
    """Who is on the list now, in order of arrival."""
    computers: bool
    """They fill empty seats."""
    sets: list[TableSet] = []
    over: bool = False
    host_away: bool = False
    """The evening has waited too long for its host, who has done nothing since."""
    idle: int = 0
    """Minutes in which nothing has happened, not counting those for which the bot was down."""
    table_changes: int = 0
    """The sum of its tables' revisions, which tells whether anything has happened at them."""

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.FINISHED if self.sets else Stage.CLOSED
        return Stage.PLAYING if self.sets else Stage.LOBBY

    @property
    def tables(self) -> list[int]:
        return [table for tables in self.sets for table in tables.tables]

    def join(self, person: int) -> None:
        if person in self.people:
            raise Refusal("evening-joined-already")
        if len(self.people) >= MOST_PEOPLE:
            raise Refusal("evening-full", most=MOST_PEOPLE)
        self.people.append(person)
        self.host = self.host if self.host in self.people else person

    def leave(self, person: int) -> None:
        if person not in self.people:
            raise Refusal("evening-not-joined")
        self.keep({*self.people} - {person})

    def keep(self, people: Collection[int]) -> None:
        """Take everybody else off the list. Hosting passes to whoever has been on it longest."""
        self.people = [person for person in self.people if person in people]
        if self.people and self.host not in self.people:
            self.host, self.host_away = self.people[0], False

    def heard_from(self, person: int) -> None:
        self.idle = 0
        self.host_away &= person != self.host

    def pass_minute(self, table_changes: int, *, playing: bool) -> None:
        """Nobody waits for the host while a game is being played."""
        self.idle = self.idle + 1 if table_changes == self.table_changes else 0
        self.table_changes, waits = table_changes, waits_at(self.settings.pace)
        self.host_away |= self.idle > waits.host and not playing
        self.over |= self.idle > waits.end
