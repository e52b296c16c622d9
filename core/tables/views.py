"""What screens and pages may know of a table."""

from enum import StrEnum

from msgspec import Struct

from core.games import Event, Refusal, Seat, View
from core.tables.seats import Draft, Person
from core.tables.settings import Settings


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ENDED = "ended"
    """Stopped before the game was over."""
    CLOSED = "closed"
    """A lobby that never started."""

    @property
    def is_open(self) -> bool:
        return self in OPEN_STAGES

    def require(self, *stages: "Stage") -> None:
        if self not in stages:
            raise Refusal(f"stage-{self}")


OPEN_STAGES = (Stage.LOBBY, Stage.PLAYING, Stage.PAUSED)


class Pause(StrEnum):
    ASKED = "asked"
    DESERTED = "deserted"
    OUTAGE = "outage"
    FAULT = "fault"


class Result(Struct, frozen=True):
    """Stored when a game stops, so that no later change to the rules rewrites it."""

    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    teams: tuple[tuple[Seat, ...], ...]
    tallies: tuple[dict[str, int], ...]


class SeatView(Struct, frozen=True):
    name: str
    person: Person | None
    """`None` for a computer player. Pages must not show its ids."""
    team: int | None
    away: bool
    left: bool


class TableView(Struct, frozen=True, kw_only=True):
    """A table as one seat sees it, or the public."""

    id: int
    key: str
    game: str
    title: str
    group: int | None
    stage: Stage
    pause: Pause | None
    settings: Settings
    seats: tuple[SeatView, ...]
    host: Seat | None
    starting: bool
    """The host has said start, and someone has yet to open their private chat."""
    deadline: float | None
    """When the clock runs out, in Unix seconds."""
    warned: bool
    """The clock is about to run out."""
    nudges: int
    end_votes: tuple[Seat, ...]
    result: Result | None
    highlights: tuple[Event, ...]
    """The story of a game that has stopped, best first."""
    view: View | None
    """`None` in the lobby, and where today's rules refuse a stored move."""
    me: Seat | None = None
    draft: Draft | None = None
    orders: dict[str, str] = {}
    on_me: bool = False
    """The table is waiting for this person, who has left no order that answers."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def my_name(self) -> str:
        return "" if self.me is None else self.seats[self.me].name

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return tuple(self.view.asked) if self.view and self.stage is Stage.PLAYING else ()
