"""What a game's rules provide: no I/O, no clock, no random numbers of their own, no words."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from core.games.assessment import Assessment
from core.games.moves import Move, Seat
from core.games.options import Option, Options
from core.games.views import Event, Prompt, View

V_co = TypeVar("V_co", bound=View, covariant=True)


class Timer(StrEnum):
    """The kinds of clock that a decision can be on. The table's pace gives them their length."""

    TURN = "turn"
    """Each seat that is asked has its own. The only kind while there is no `Countdown`."""
    SEALED = "sealed"
    """Everyone answers once, at the same time."""
    OPEN = "open"
    """Starts again with each bid, and ends in a last call."""
    WINDOW = "window"
    """A moment for moves out of turn, the same at every pace."""


class Countdown(NamedTuple):
    """One clock for the whole table, which the dealer's `move` ends."""

    timer: Timer
    since: int
    """How many moves had been made when it started."""
    move: Move


class Game(Protocol[V_co]):
    """A game in progress: the replay of its moves. It holds every secret."""

    @property
    def moves(self) -> int:
        """How many moves have been made, the dealer's too."""

    @property
    def over(self) -> bool: ...

    @property
    def asked(self) -> Mapping[Seat, Prompt]:
        """The seats that the game is waiting for, lowest first."""

    @property
    def countdown(self) -> Countdown | None: ...

    @property
    def settled(self) -> int:
        """How many of the moves belong to finished rounds, whose secrets no longer matter."""

    def apply(self, move: Move) -> Move:
        """Make the move and return its standard spelling, or raise a `Refusal`, unchanged."""

    def deal(self, rng: Random) -> Move | None:
        """The dealer's move of chance, if one is due."""

    def automatic(self) -> Move | None:
        """A seat's move that everyone can see to be forced, which nobody need be asked for."""

    def view(self, seat: Seat | None) -> V_co: ...

    def cards_up(self) -> V_co:
        """Every secret at this moment. Only the replay of settled moves may show it."""

    def highlights(self, secrets: bool) -> Sequence[Event]:
        """The moments worth telling, best first; without `secrets`, from public facts alone."""

    def tallies(self, counts: Callable[[int], bool] = ...) -> Sequence[Mapping[str, int]]:
        """For each seat, public counts that add up over a group's games.

        `counts` picks the moves, numbered from 0, whose deeds to count. By default it is all.
        """


class Rules(Protocol):
    """A game before it starts. `options` arguments have been through `complete`.

    A game that subclasses this needs `preset_move` only for presets, and `assess` only for moves
    that are asked about first or made out of turn.
    """

    @property
    def options(self) -> Sequence[Option]: ...

    @property
    def display_options(self) -> Sequence[Option]:
        """Switches for what screens show. They can change in mid-game, and no record has them."""

    def seats(self, options: Options) -> range:
        """The numbers of players that it takes."""

    def teams(self, options: Options, seats: int) -> Sequence[Sequence[Seat]]:
        """Who wins together; a team of one each, where there are no teams."""

    def minutes(self, options: Options, seats: int) -> int:
        """About how long a live game takes."""

    def start(self, options: Options, seats: int) -> Game[View]: ...

    def preset_move(self, view: View, presets: Mapping[str, str]) -> Move | None:
        """The answer to the seat's question that its presets give, if they give one."""
        return None

    def assess(self, view: View, move: Move) -> Assessment:
        """What the seat's move comes to. It may raise a `Refusal`, but only `apply` referees."""
        return Assessment(move, view.question)
