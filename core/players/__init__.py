"""Computer players: a view in, a move out. A game's package exports `PLAYERS` and `COACH`."""

import logging
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from core.games import (
    Move,
    Options,
    Refusal,
    Seat,
    Unreadable,
    View,
    has_package,
    plugged_in,
    rules_of,
)

LEVELS = ("easy", "normal", "hard")
STAND_IN = "stand-in"
"""Plays safe for a person who is away."""

log = logging.getLogger(__name__)


class Reason(Struct, frozen=True, omit_defaults=True):
    """Why one move is better than another: a message, and what was measured for it."""

    message: str
    seat: Seat | None = None
    """Whom it tells of."""
    better: float = 0
    """Its figure after the better move: mostly, the share of deals in which something happened."""
    worse: float = 0
    """The same after the other move."""
    error: float = 0
    """The larger standard error of those two."""
    points: int = 0
    """How much of the gap between the moves it accounts for."""
    figures: Mapping[str, int] = {}
    """Any other numbers that the message names."""


class Decision(NamedTuple):
    """A computer player's move, and why it was chosen, for hints.

    >>> str(Decision(Move(1, "pass")).move)
    '1 pass'
    """

    move: Move
    reason: Reason | None = None


class Hint(NamedTuple):
    """What `hard` would do, and how that compares with the next best move, if it knows of one."""

    move: Move
    reason: Reason | None = None
    runner_up: Move | None = None
    gap: int = 0
    """About how many points worse the runner-up is; 0 where that is within the noise.

    It is negative where `hard` gives up a few points for the move that a partner expects.
    """
    then: Move | None = None
    """If the move is a call, what to play with it."""


class Comparison(NamedTuple):
    """The best move (`None` to wait), and the points lost by another, with a standard error."""

    best: Move | None
    loss: float
    error: float
    then: Move | None = None
    reason: Reason | None = None


class Coach(Protocol):
    """Puts a game's moves into points, for hints and reviews. It is given its game's views."""

    def hint(self, view: Any) -> Hint:
        """For a seat that is being asked."""

    def reviews(self, options: Options) -> bool: ...

    def had_choice(self, view: Any, played: Move) -> bool: ...

    def compare(self, view: Any, played: Move) -> Comparison: ...


Player = Callable[[Any, Random], Decision | None]
"""Takes its game's view. It may return `None` only when its seat is not being asked."""


def has_computers(game: str) -> bool:
    """A game without them has no hints or stand-ins either, and so no clocks."""
    return has_package("core.players", game)


def require_computers(game: str) -> None:
    if not has_computers(game):
        rules_of(game)  # An unknown name is refused as such.
        raise Refusal("no-computers")


def players_of(game: str) -> Mapping[str, Player]:
    """The game's players by name: the `LEVELS`, the `STAND_IN`, and baselines for the arena."""
    require_computers(game)
    players: Mapping[str, Player] = plugged_in("core.players", game, "PLAYERS")
    return players


def coach_of(game: str) -> Coach | None:
    coach: Coach | None = plugged_in("core.players", game, "COACH") if has_computers(game) else None
    return coach


def simplest(view: View) -> Decision | None:
    """What is played when a player fails."""
    return Decision(view.choices()[0]) if view.question else None


def decide(game: str, level: str, view: View, seed: int = 0) -> Decision | None:
    """A computer player's move. The same seed and the same view give the same move.

    >>> from core import new_game
    >>> game = new_game("kuhhandel", seats=3)
    >>> _ = game.apply(game.deal(Random(1)))
    >>> str(decide("kuhhandel", "normal", game.view(0)).move)
    '0 auction'
    """
    if not (player := players_of(game).get(level)):
        raise Unreadable("option-value", option="level", value=level, allowed=", ".join(LEVELS))
    try:
        return player(view, Random(seed)) or simplest(view)
    except Exception:
        log.exception("The %s player of %s failed at move %d", level, game, view.moves)
        return simplest(view)


def hint(game: str, view: View) -> Hint:
    """Advice for a seat that is being asked. The same view gives the same advice."""
    if coach := coach_of(game):
        return coach.hint(view)
    decision = decide(game, "hard", view)
    assert decision
    return Hint(decision.move, decision.reason)
