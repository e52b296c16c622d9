"""What a table stores beside its moves: its seats, its clocks and its votes."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from core.games import Seat
from core.tables.public.views import Draft, Pause


class SeatState(Struct, frozen=True, omit_defaults=True, rename={"presets": "orders"}):
    person: int | None = None
    """`None` for a computer player or a guest."""
    guest: str | None = None
    """On a score sheet, the name of somebody with no account; empty until they are given one."""
    team: int | None = None
    """The team that they asked for in the lobby."""
    away: bool = False
    """A stand-in has the seat until they are back."""
    left: bool = False
    """They gave the seat up."""
    conceded: bool = False
    misses: int = 0
    """Time-outs in a row."""
    presets: dict[str, str] = {}
    """Moves chosen in advance, such as a pass for the rest of a trick."""
    draft: Draft | None = None
    other_picks: tuple[Draft, ...] = ()
    """Moves that were picked before the draft, on other devices, and left standing there."""
    last_move: int = 0
    """How many moves had been made once they last made one themselves."""

    @property
    def present(self) -> bool:
        """A person is making this seat's decisions."""
        return self.person is not None and not self.away

    @property
    def picks(self) -> tuple[Draft, ...]:
        """The drafts that hold a move, oldest first."""
        return tuple(draft for draft in (*self.other_picks, self.draft) if draft and draft.move)


class DeadlineKind(StrEnum):
    """What happens when a deadline passes."""

    EXPIRY = "expire"
    """A lobby closes, a practice that was left ends, or a finished sheet counts as it stands."""
    TIME_OUT = "time-out"
    """A stand-in decides for a silent person."""
    COUNTDOWN = "count-down"
    """The dealer closes the auction or the window."""
    COMPUTER_MOVE = "think"
    """A computer decides."""
    PRESET = "obey"
    """A preset is carried out."""
    LAPSE = "lapse"
    """Votes that did not carry are dropped."""


class Deadline(Struct, omit_defaults=True, rename={"kind": "duty"}):
    """Its times are play time, which stands still while the bot is down."""

    kind: DeadlineKind
    seat: Seat | None
    since: int
    """The move at which its question was put."""
    set_at: float
    at: float | None
    """`None` once a computer has declined its move out of turn."""
    warning: float = 0
    """How long before the end it is next due: to warn, or to look at a hold again."""
    warned: bool = False
    extended: bool = False
    held: float = 0
    """While it is held for a question that cannot be delivered: the length that it had."""

    @property
    def key(self) -> tuple[DeadlineKind, Seat | None, int]:
        return self.kind, self.seat, self.since

    @property
    def due(self) -> float | None:
        return None if self.at is None else self.at - self.warning


class Claim(Struct):
    """A request to take over a seat."""

    seat: Seat
    agreed: list[Seat] = []


class Handover(NamedTuple):
    seat: Seat
    person: int | None
    """Who held the seat until then; `None` for a computer player."""
    moves: int


class TableState(Struct, omit_defaults=True):
    """All that a table holds beside its game and its seats. It is stored as `floor`."""

    host: int | None = None
    starting: bool = False
    pause: Pause | None = None
    deadlines: list[Deadline] = []
    end_votes: list[Seat] = []
    concede_votes: list[Seat] = []
    claims: dict[int, Claim] = {}
    """By the person who asks."""
    ballots: int = 0
    """Counts votes and claims, since each starts the time until they lapse afresh."""
    stand_in_votes: dict[Seat, list[Seat]] = {}
    silent_auctions: int = 0
    """Auctions in a row that the clock closed with no person acting."""
    last_writer: Seat = 0
    """Who last wrote on a score sheet. Its moves do not say."""
    witnessed: bool = False
    """A rival was on the sheet then, so that leaving it afterwards does not undo their loss."""
    nudges: int = 0
    nudged_at: float = 0

    @property
    def voting(self) -> bool:
        return bool(self.end_votes or self.concede_votes or self.claims)

    @property
    def due(self) -> float | None:
        return min((due for d in self.deadlines if (due := d.due) is not None), default=None)

    def drop_votes(self) -> None:
        self.end_votes, self.concede_votes, self.claims = [], [], {}

    def drop_votes_of(self, seat: Seat) -> None:
        for votes in self.end_votes, self.concede_votes, *self.stand_in_votes.values():
            if seat in votes:
                votes.remove(seat)
