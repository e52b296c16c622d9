"""Hints and reviews, from the search that `hard` plays by."""

from random import Random

from core.games import Move, Options
from core.games.tichu import TichuView
from core.games.tichu.variants import CLASSIC
from core.players import Comparison, Hint
from core.players.tichu.evaluation import Option, evaluate
from core.players.tichu.levels import forced_move
from core.players.tichu.race import Effort
from core.players.tichu.reasons import reason_for
from core.players.tichu.search import search

_REVIEW_WORK = 3000
"""For finding the best move. With `_COMPARING`, it keeps a round under 15 core-seconds."""
_COMPARING = Effort(work=2400, standard_errors=4)


class TichuCoach:
    def hint(self, view: TichuView) -> Hint:
        if forced := forced_move(view):
            return Hint(forced, reason_for(view, forced))
        rng = Random(0)
        best, *others = (each.move for each in search(view, rng))
        assert best
        if not others:
            return Hint(best, reason_for(view, best))
        gap, error = _gap(view, best, others[0], rng)
        clear = gap > 2 * error
        return Hint(best, reason_for(view, best), others[0], round(gap) if clear else 0)

    def reviews(self, options: Options) -> bool:
        return options["variant"] == CLASSIC.name

    def had_choice(self, view: TichuView, played: Move) -> bool:
        """A seat that can only pass keeps its right to call, so that is no choice."""
        if played.verb == "pass":
            return bool(view.plays())
        return played.verb != "retract" and not forced_move(view)

    def compare(self, view: TichuView, played: Move) -> Comparison:
        rng = Random("review")
        best = search(view, rng, _REVIEW_WORK)[0].move if view.question else None
        loss, error = (0, 0) if best == played else _gap(view, best, played, rng)
        return Comparison(best, loss, error) if loss >= 0.05 else Comparison(played, 0, error)


def _gap(view: TichuView, best: Option, other: Option, rng: Random) -> tuple[float, float]:
    """On new deals, since those that picked the best move also flatter it."""
    first, second = evaluate(view, [best, other], rng, _COMPARING)
    gap = first.value - second.value
    return gap if first.move == best else -gap, second.error
