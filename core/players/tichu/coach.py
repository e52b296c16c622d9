"""Hints and reviews, from the search that `hard` plays by."""

from random import Random

from core.games import Move, Options
from core.games.tichu import TichuView
from core.games.tichu.variants import CLASSIC
from core.players import Comparison, Hint
from core.players.review import LEAST_LOSS, STANDARD_ERRORS
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import Option, evaluate
from core.players.tichu.levels import forced_move
from core.players.tichu.reasons import reason_for
from core.players.tichu.search import search

# Sized for a review of about 15 core-seconds a round, even where every move is poor.
_FINDING = Effort(work=1500, batch=12)
_COMPARING = Effort(work=2500, standard_errors=2.5)
_HINTING = Effort(work=4000, standard_errors=4, batch=96)
"""A hint's gap is always shown, so it must not come from a lucky first few deals."""


class TichuCoach:
    def hint(self, view: TichuView) -> Hint:
        if forced := forced_move(view):
            return Hint(forced, reason_for(view, forced))
        rng = Random(0)
        best, *others = search(view, rng)
        assert best
        # Without two teams, values are of places and not of points.
        if not others or len(view.teams) != 2:
            return Hint(best, reason_for(view, best))
        gap, error = _gap(view, best, others[0], rng, _HINTING)
        clear = abs(gap) > STANDARD_ERRORS * error
        return Hint(best, reason_for(view, best), others[0], round(gap) if clear else 0)

    def reviews(self, options: Options) -> bool:
        return options["variant"] == CLASSIC.name

    def had_choice(self, view: TichuView, played: Move) -> bool:
        return played.verb == "tichu" or (played.verb != "retract" and not forced_move(view))

    def compare(self, view: TichuView, played: Move) -> Comparison:
        rng = Random("review")
        best = search(view, rng, _FINDING)[0] if view.question else None
        if best == played:
            return Comparison(played, 0.0, 0.0)
        loss, error = _gap(view, best, played, rng, _COMPARING, LEAST_LOSS)
        if round(loss, 1) <= 0:
            return Comparison(played, 0.0, error)
        return Comparison(best, loss, error)


def _gap(
    view: TichuView, best: Option, other: Option, rng: Random, effort: Effort, margin: float = 0
) -> tuple[float, float]:
    """By how much `best` is better, and the error. It stops once that is clear of `margin`.

    The deals are new, since those that picked the best move also flatter it.
    """
    first, second = evaluate(view, {best: 0, other: margin}, rng, effort)
    gap = first.value - second.value
    return gap if first.move == best else -gap, second.error
