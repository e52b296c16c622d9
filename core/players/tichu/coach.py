"""Hints and reviews, from the search that `hard` plays by."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from core.games import Move, Options
from core.games.tichu import TichuView
from core.games.tichu.scoring import TICHU
from core.games.tichu.variants import CLASSIC
from core.players import Comparison, Hint, Reason
from core.players.review import LEAST_LOSS, STANDARD_ERRORS, is_costly
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate
from core.players.tichu.levels import forced_move
from core.players.tichu.lines import Line, Option, WaysOut
from core.players.tichu.reasons import outlook, why_better
from core.players.tichu.search import FULL_EFFORT, search

_SOLVING = 150_000
"""More than for choosing a move: nobody should be blamed on an estimate if it can be helped."""
# Sized for a review of under 15 core-seconds a round, unless most of its moves are poor.
_FINDING = Effort(work=1500, batch=12)
_COMPARING = Effort(work=2500, standard_errors=2.5, solving=_SOLVING)
_EXPLAINING = Effort(work=4500, batch=48, solving=_SOLVING)
_HINTING = Effort(work=4000, standard_errors=4, batch=96, solving=_SOLVING)
"""A hint's gap is always shown, so it must not come from a lucky first few deals."""


class _Gap(NamedTuple):
    points: float
    error: float
    other: Line
    """The best that the seat could make of the other move."""


class TichuCoach:
    def hint(self, view: TichuView) -> Hint:
        if forced := forced_move(view):
            return Hint(forced, Reason(f"tichu-why-must-{forced.verb}"))
        rng = Random(0)
        best, *others = search(view, rng, FULL_EFFORT)
        assert best.move
        runner_up = next((line.move for line in others if line.move != best.move), None)
        best = _with_its_play(view, best, FULL_EFFORT)
        assert best.move
        # Without two teams, values are of places and not of points.
        if not runner_up or len(view.teams) != 2:
            return Hint(best.move, outlook(view, best, rng, _EXPLAINING), then=best.then)
        gap, error, other = _gap(view, best, runner_up, rng, _HINTING)
        gap = round(gap) if abs(gap) > STANDARD_ERRORS * error else 0
        if gap > 0:
            reason = why_better(view, best, other, rng, _EXPLAINING)
        else:
            reason = outlook(view, best, rng, _EXPLAINING)
        return Hint(best.move, reason, runner_up, gap, best.then)

    def reviews(self, options: Options) -> bool:
        return options["variant"] == CLASSIC.name

    def had_choice(self, view: TichuView, played: Move) -> bool:
        return played.verb == "tichu" or (played.verb != "retract" and not forced_move(view))

    def compare(self, view: TichuView, played: Move) -> Comparison:
        rng = Random("review")
        best = search(view, rng, _FINDING)[0] if view.question else Line(None)
        if best.move == played:
            return Comparison(played, 0.0, 0.0)
        best = _with_its_play(view, best, _FINDING)
        loss, error, other = _gap(view, best, played, rng, _COMPARING, LEAST_LOSS)
        loss, error = round(loss, 1), round(error, 1)
        if loss <= 0:
            return Comparison(played, 0.0, error)
        reason = why_better(view, best, other, rng, _EXPLAINING) if is_costly(loss, error) else None
        return Comparison(best.move, loss, error, best.then, reason)


def _with_its_play(view: TichuView, line: Line, effort: Effort) -> Line:
    """For a call in turn, search again for what to play with it, as the next hint will."""
    if not (view.in_turn and line.move and line.move.verb == "tichu"):
        return line
    seat = view.waiting[0]
    calls = tuple(TICHU if each == seat else stake for each, stake in enumerate(view.calls))
    called = replace(view, calls=calls, callers=tuple(s for s in view.callers if s != seat))
    return search(called, Random(0), effort)[0].after_call(seat)


def _gap(
    view: TichuView, best: Line, other: Option, rng: Random, effort: Effort, margin: float = 0
) -> _Gap:
    """By how much `best` is better, and the error. It stops once that is clear of `margin`.

    The deals are new, since those that picked the best move also flatter it.
    """
    assert view.seat is not None
    lines = WaysOut(view, view.seat).lines(other) if view.plays() else [Line(other)]
    estimates = evaluate(view, {best: 0} | dict.fromkeys(lines, margin), rng, effort)
    own = next(each for each in estimates if each.candidate == best)
    rival = next(each for each in estimates if each.candidate != best)
    return _Gap(own.value - rival.value, max(own.error, rival.error), rival.candidate)
