"""A table with all its secrets. Screens, pages and computer players are given its view."""

from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from core.games import Game, Move, Refusal, Rules, Seat, View, rules_of
from core.records import Record
from core.tables.names import distinct
from core.tables.settings import Settings
from core.tables.views import Draft, Pause, Person, Result, SeatView, Stage, TableView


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
    last_move: int = 0
    """How many moves had been made once they last made one themselves."""

    @property
    def present(self) -> bool:
        """A person is making this seat's decisions."""
        return self.person is not None and not self.away


class DeadlineKind(StrEnum):
    """What happens when a deadline passes."""

    LOBBY_EXPIRY = "expire"
    """The lobby closes."""
    TIME_OUT = "time-out"
    """A stand-in decides for a silent person."""
    COUNTDOWN = "count-down"
    """The dealer closes the auction or the window."""
    COMPUTER_MOVE = "think"
    """A computer decides."""
    STANDING_ORDER = "obey"
    """A standing order is carried out."""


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
    """How long before the end to warn, while that is still to do."""
    warned: bool = False
    extended: bool = False

    @property
    def key(self) -> tuple[DeadlineKind, Seat | None, int]:
        return self.kind, self.seat, self.since

    @property
    def due(self) -> float | None:
        return None if self.at is None else self.at - self.warning


class TableState(Struct, omit_defaults=True):
    """All that a table holds beside its game and its seats. It is stored as `floor`."""

    host: int | None = None
    starting: bool = False
    pause: Pause | None = None
    deadlines: list[Deadline] = []
    end_votes: list[Seat] = []
    stand_in_votes: dict[Seat, list[Seat]] = {}
    nudges: int = 0
    nudged_at: float = 0
    former: dict[int, Seat] = {}
    """People who lost a seat to someone else. They know its secrets, so may take no other."""

    @property
    def due(self) -> float | None:
        return min((due for d in self.deadlines if (due := d.due) is not None), default=None)


@dataclass
class Table:
    id: int
    key: str
    name: str
    """The game's name."""
    settings: Settings
    group: int | None = None
    title: str = ""
    stage: Stage = Stage.LOBBY
    revision: int = 0
    state: TableState = field(default_factory=TableState)
    seats: list[SeatState] = field(default_factory=list)
    people: dict[int, Person] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    stand_in_moves: dict[int, Seat] = field(default_factory=dict)
    game: Game[View] | None = None
    result: Result | None = None

    @property
    def rules(self) -> Rules:
        return rules_of(self.name)

    @property
    def names(self) -> tuple[str, ...]:
        return distinct(
            None if occupant.person is None else self.people[occupant.person].name
            for occupant in self.seats
        )

    @property
    def present(self) -> list[Seat]:
        return [seat for seat, occupant in enumerate(self.seats) if occupant.present]

    @property
    def revealed(self) -> int:
        """How many moves' secrets may be shown to anyone."""
        if not (self.game and self.settings.reveal):
            return 0
        return self.game.settled if self.stage.is_open else len(self.moves)

    def seat_of(self, person: int | None) -> Seat | None:
        seats = (n for n, s in enumerate(self.seats) if s.person == person and not s.left)
        return None if person is None else next(seats, None)

    def seated(self, person: int) -> Seat:
        if (seat := self.seat_of(person)) is None:
            raise Refusal("not-seated")
        return seat

    def require(self, *stages: Stage) -> None:
        self.stage.require(*stages)

    def require_host(self, person: int) -> None:
        """While the host is away, any player may act for them."""
        seat, host = self.seated(person), self.seat_of(self.state.host)
        if host is not None and host != seat and self.seats[host].present:
            raise Refusal("host-only", host=self.names[host])

    def running(self) -> Game[View]:
        """The game, if moves may be made in it now."""
        self.require(Stage.PLAYING)
        assert self.game
        return self.game

    def amend(self, seat: Seat, **changes: object) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def apply(self, move: Move, *, stand_in: bool = False) -> None:
        self.moves.append(str(self.running().apply(move)))
        if stand_in and move.seat is not None:
            self.stand_in_moves[len(self.moves)] = move.seat

    def stop(self, stage: Stage) -> None:
        self.stage, self.state.pause = stage, None
        if game := self.game:
            view = game.view(None)
            teams = self.rules.teams(self.settings.options, len(self.seats))
            self.result = Result(
                view.scores,
                view.winners,
                tuple(map(tuple, teams)),
                tuple(map(dict, game.tallies())),
            )

    def record(self) -> Record:
        """Every move, the deals too: it holds all the secrets."""
        return Record(
            name=self.title,
            game=self.name,
            options=dict(self.settings.options),
            players=self.names,
            moves=tuple(self.moves),
        )

    def view(self, person: int | None = None, downtime: float = 0) -> TableView:
        """The table as `person` may see it. Adding `downtime` to play time gives Unix time."""
        me = self.seat_of(person)
        mine = SeatState() if me is None else self.seats[me]
        deadlines = self.state.deadlines
        clocks = [d for d in deadlines if d.kind in (DeadlineKind.TIME_OUT, DeadlineKind.COUNTDOWN)]
        clock = min(clocks, key=lambda d: (d.seat != me, d.at), default=None)
        game = self.game
        asked = bool(game and self.stage is Stage.PLAYING and me in game.asked and mine.present)
        story = game.highlights(self.settings.reveal) if game and not self.stage.is_open else ()
        return TableView(
            id=self.id,
            key=self.key,
            game=self.name,
            title=self.title,
            group=self.group,
            stage=self.stage,
            pause=self.state.pause,
            settings=self.settings,
            seats=tuple(
                SeatView(name, self.people.get(s.person or 0), s.team, s.away, s.left)
                for name, s in zip(self.names, self.seats, strict=True)
            ),
            host=self.seat_of(self.state.host),
            starting=self.state.starting,
            deadline=clock.at + downtime if clock and clock.at is not None else None,
            warned=bool(clock and clock.warned),
            nudges=self.state.nudges,
            end_votes=tuple(self.state.end_votes),
            result=self.result,
            highlights=tuple(story),
            view=game.view(me) if game else None,
            stand_in_moves=dict(self.stand_in_moves),
            me=me,
            last_move=mine.last_move,
            draft=mine.draft,
            orders=mine.orders,
            on_me=asked
            and not any(d.kind is DeadlineKind.STANDING_ORDER and d.seat == me for d in deadlines),
        )
