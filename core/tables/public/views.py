"""What screens and pages may know of a table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from core.games import Event, Prompt, Refusal, Seat, View, is_sheet
from core.tables.public.practice import Practice
from core.tables.public.seats import Person as Person
from core.tables.public.seats import SeatView as SeatView
from core.tables.public.seats import holder_of
from core.tables.public.seats import named as named
from core.tables.public.settings import Settings
from core.text import Translator


class Draft(NamedTuple):
    """A move in the making. It is dropped when its prompt closes."""

    prompt: Prompt
    words: tuple[str, ...]
    move: str = ""
    """What is picked so far. The service keeps it only if a time-out may make it."""
    device: str = ""
    """Which copy of the Mini App it was picked in. Empty for the chat."""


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


class RatingChange(NamedTuple):
    """What a game did to somebody's rating in the season that it was played in."""

    person: int
    before: int
    after: int

    @property
    def gain(self) -> int:
        return self.after - self.before


class Result(Struct, frozen=True):
    """Stored when a game stops, so that no later change to the rules rewrites it."""

    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    teams: tuple[tuple[Seat, ...], ...]
    tallies: tuple[dict[str, int], ...]
    conceded: tuple[Seat, ...] = ()
    ratings: tuple[RatingChange, ...] = ()
    unconfirmed: bool = False
    """A score sheet was finished by the side that wrote it, for want of anybody on another."""
    earlier_holders: dict[Seat, int] = {}
    """For a seat whose result is not its last holder's: a move at which its owner held it."""

    @property
    def places(self) -> tuple[int, ...]:
        """For each team, how many did better. Those who conceded come last."""
        merits = [
            (seat not in self.conceded, seat in self.winners, self.scores[seat])
            for seat, *_ in self.teams
        ]
        return tuple(sum(other > own for other in merits) for own in merits)


def result_names(seats: Sequence[SeatView], result: Result | None) -> list[str]:
    """By seat, whose the result is. Until there is one, who sits there."""
    earlier = result.earlier_holders if result else {}
    return [
        holder_of(seats, number, earlier[number]).name if number in earlier else seat.name
        for number, seat in enumerate(seats)
    ]


class ClaimView(NamedTuple):
    """Somebody has asked to take over a seat."""

    person: int
    name: str
    seat: Seat
    needed: int
    """How many more players have to agree."""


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
    held: bool = False
    """A clock is waiting for its question to be delivered."""
    nudges: int
    end_votes: tuple[Seat, ...]
    ends_by_vote: bool = False
    """Its host has one vote to end it, like any player."""
    concede_votes: tuple[Seat, ...] = ()
    claims: tuple[ClaimView, ...] = ()
    confirmers: tuple[Seat, ...] = ()
    """A score sheet's game is over, and waits for one of these to confirm it."""
    result: Result | None
    practice: Practice | None = None
    evening: int | None = None
    """The evening that made it, which has one board for all its tables."""
    highlights: tuple[Event, ...]
    """The story of a game that has stopped, best first."""
    view: View | None
    """`None` in the lobby, and where today's rules refuse a stored move."""
    stand_in_moves: dict[int, Seat] = {}
    """Moves that a computer made for a person, counted as `Event.move` is, and whose they were."""
    me: Seat | None = None
    may_host: bool = False
    """This person hosts, or may act for the host."""
    last_move: int = 0
    """Events with a higher `move` are new to this person. Moves made for them do not count."""
    draft: Draft | None = None
    presets: dict[str, str] = {}
    on_me: bool = False
    """The table is waiting for this person, who has left no preset that answers."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def result_names(self) -> list[str]:
        return result_names(self.seats, self.result)

    @property
    def result_seat(self) -> Seat | None:
        """The reader's seat, unless its result is an earlier holder's."""
        return None if self.result and self.me in self.result.earlier_holders else self.me

    def handover_notes(self, tr: Translator) -> list[str]:
        """Why a result is not that of the player who finished the game."""
        pairs = zip(self.names, self.result_names, strict=True)
        return [tr("result-handed", last=last, name=name) for last, name in pairs if last != name]

    @property
    def former_names(self) -> tuple[tuple[Seat, int, str], ...]:
        """Oldest first: a seat, how many moves had been made when it changed hands, from whom."""
        former = ((n, h.until, h.name) for n, seat in enumerate(self.seats) for h in seat.earlier)
        return tuple(sorted(former, key=lambda entry: entry[1]))

    def in_language(self, language: str) -> Self:
        """With the computers, and whoever was forgotten, named as a reader would name them."""
        return replace(self, seats=named(self.seats, language))

    def translator(self, language: str) -> Translator:
        """It knows the players' names, and says "you" of the one whose view this is."""
        table = self.in_language(language)
        return Translator(language, table.names, self.me, self.stand_in_moves, table.former_names)

    @property
    def staying(self) -> dict[Seat, Person]:
        """The people who have not left, present or away."""
        return {n: s.person for n, s in enumerate(self.seats) if s.person and not s.left}

    @property
    def unreached(self) -> list[Seat]:
        """Whose secrets cannot be sent to them. A score sheet has none."""
        seats = [seat for seat, person in self.staying.items() if not person.reachable]
        return [] if is_sheet(self.game) else seats

    @property
    def my_name(self) -> str:
        return "" if self.me is None else self.seats[self.me].name

    def unconfirmed(self, tr: Translator) -> str:
        """Says whom a score sheet is waiting for, if anybody."""
        names = tr("sheet-or").join(tr.names[seat] for seat in self.confirmers)
        key = "sheet-unconfirmed-evening" if self.evening else "sheet-unconfirmed"
        return names and tr(key, names=names)

    def end_question(self, tr: Translator) -> str:
        if list(self.staying) == [self.me]:
            return tr("confirm-end-alone")
        return tr("confirm-end-by-vote" if self.ends_by_vote else "confirm-end")

    def require_open(self, prompt: Prompt) -> None:
        """Raise unless this person can answer that prompt now."""
        if self.me is None:
            raise Refusal("not-seated")
        self.stage.require(Stage.PLAYING)
        if not (self.view and self.view.is_open(prompt)):
            raise Refusal("button-stale")

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return tuple(self.view.asked) if self.view and self.stage is Stage.PLAYING else ()


class TableChange(NamedTuple):
    """What listeners are told once a change is stored."""

    table: int
    revision: int
    over: bool
    due: float | None
    people: tuple[int, ...]
    """Who has a seat."""
    urgent: frozenset[int]
    """Whoever acted, or is newly awaited or reminded."""
    public: bool
    """More has changed than the actor's own draft."""
    evening: int | None = None
