"""A game's review: what each decision cost, judged from what its player could know.

`positions` finds the decisions, `review` judges one, and `flagged` picks those to show. All three
are pure, and what they take and give can be pickled.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from core.games import DEALER, Game, Move, Seat, View, complete, rules_of
from core.players import Reason, coach_of

MOST_FLAGGED = 3
"""For one player in one round."""
LEAST_LOSS = 20
"""A smaller loss, in points, is not worth a player's attention."""
STANDARD_ERRORS = 2
"""A loss within this many standard errors may be noise."""


class Position(NamedTuple):
    """A decision that had a choice."""

    game: str
    move: int
    """Its place in the record, from 0."""
    round: int
    """From 1."""
    seat: Seat
    played: str
    view: View
    """The seat's own, just before it moved."""


class Verdict(Struct, frozen=True):
    """What one decision cost."""

    move: int
    round: int
    seat: Seat
    played: str
    best: str | None
    """`played` if nothing better was found; `None` if a move out of turn was better not made."""
    loss: float
    """In points, and never negative."""
    error: float
    """The standard error of `loss`."""
    flagged: bool = False
    then: str | None = None
    """If `best` is a call, what to play with it."""
    reason: Reason | None = None
    """For a costly decision, unless it was judged before release 1.2.0."""

    @property
    def costly(self) -> bool:
        return is_costly(self.loss, self.error)


def is_costly(loss: float, error: float) -> bool:
    """The loss is large, and beyond the noise. Only such a decision can be flagged."""
    return loss >= max(LEAST_LOSS, STANDARD_ERRORS * error)


def reviewable(game: str, options: Mapping[str, object]) -> bool:
    coach = coach_of(game)
    return bool(coach and coach.reviews(complete(rules_of(game).options, options)))


def positions(game: str, steps: Iterable[Game[View]], moves: Sequence[str]) -> list[Position]:
    """The decisions of a legal, `reviewable` record. `steps` is the game before each move."""
    coach, round_, settled = coach_of(game), 1, 0
    assert coach
    found: dict[object, Position] = {}
    for number, (text, state) in enumerate(zip(moves, steps, strict=False)):
        round_, settled = round_ + (state.settled != settled), state.settled
        move = Move.parse(text)
        if move.seat is not DEALER and coach.had_choice(view := state.view(move.seat), move):
            # An answer that was taken back gives way to the next one to the same question.
            answer = move.seat, move.verb, view.question or number
            found[answer] = Position(game, number, round_, move.seat, text, view)
    return sorted(found.values(), key=lambda each: each.move)


def review(position: Position) -> Verdict:
    """A fraction of a second's work. The same position gives the same verdict."""
    coach, played = coach_of(position.game), Move.parse(position.played)
    assert coach
    best, loss, error, then, reason = coach.compare(position.view, played)
    return Verdict(
        move=position.move,
        round=position.round,
        seat=position.seat,
        played=position.played,
        best=position.played if best == played else str(best) if best else None,
        loss=loss,
        error=error,
        then=str(then) if then else None,
        reason=reason,
    )


def flagged(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The verdicts in order of play, with each player's costliest of each round flagged."""
    shown: Counter[tuple[int, Seat]] = Counter()
    marked = []
    for verdict in sorted(verdicts, key=lambda each: (-each.loss, each.move)):
        whose = verdict.round, verdict.seat
        shown[whose] += verdict.costly
        marked.append(replace(verdict, flagged=verdict.costly and shown[whose] <= MOST_FLAGGED))
    return sorted(marked, key=lambda each: each.move)
