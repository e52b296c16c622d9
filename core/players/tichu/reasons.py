"""Why one line is better than another: the largest part of the gap, as the rollouts measured it.

A round's lead is the sum of each seat's call, a double victory by either team, and the card points.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.tricks import Tricks
from core.players import Reason
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import play_out
from core.players.tichu.lines import Line
from core.players.tichu.planning import Array
from core.players.tichu.rollouts import Rollout

_LAST_MATTERS = 0.2
"""Who is last is told beside the card points if its share of the deals changes by this much."""

Ends = Sequence[Sequence[Rollout]]
"""For each line, the finished rollouts."""


class Part(NamedTuple):
    """Both arrays have a row for each line, and a column for each deal."""

    name: str
    seat: Seat
    points: Array
    """What it adds to the lead."""
    figure: Array
    """What a player is told of it: mostly, whether something happened."""

    @property
    def gains(self) -> Array:
        return np.asarray(self.points[0] - self.points[-1])

    def reason(self) -> Reason:
        means, error = self.figure.mean(axis=1).round(3), max(map(_error, self.figure))
        figures = float(means[0]), float(means[-1]), round(error, 3)
        return Reason(f"tichu-why-{self.name}", self.seat, *figures, round(self.gains.mean()))


def why_better(view: TichuView, best: Line, other: Line, rng: Random, effort: Effort) -> Reason:
    """Deals are added until the largest part is beyond the noise. If it never is, that is said."""
    assert view.seat is not None
    for ends in play_out(view, (best, other), rng, effort):
        largest = max(parts(view, (best, other), ends), key=lambda part: part.gains.mean())
        if largest.gains.mean() > effort.standard_errors * _error(largest.gains):
            return largest.reason()
    return Reason("tichu-why-no-one-cause")


def outlook(view: TichuView, line: Line, rng: Random, effort: Effort) -> Reason:
    """How the round goes after a line that is not clearly better than another."""
    assert view.seat is not None
    ends = next(play_out(view, (line,), rng, effort))
    callers = [s for s in (view.seat, *view.partners, *view.opponents) if view.calls[s]]
    seat = callers[0] if callers and not view.out else view.seat
    if view.out:
        name, figure = "not-last", _measure(ends, lambda end: seat in end.tricks.out)
    else:
        name = "call-outlook" if callers else "first"
        figure = _measure(ends, lambda end: end.tricks.out[0] == seat)
    return Part(name, seat, np.zeros_like(figure), figure).reason()


def parts(view: TichuView, lines: Sequence[Line], ends: Ends) -> list[Part]:
    """They add up to the lead of the seat's team."""
    seat = view.seat
    assert seat is not None
    team, bonus = (seat, *view.partners), view.rules.sweep_bonus
    found = [part for caller in view.order for part in _calls(view, lines, ends, caller)]
    won = _measure(ends, lambda end: end.tricks.swept and end.tricks.out[0] in team)
    lost = _measure(ends, lambda end: end.tricks.swept and end.tricks.out[0] not in team)
    found += Part("sweep", seat, bonus * won, won), Part("rivals-sweep", seat, -bonus * lost, lost)

    cards = _measure(ends, lambda end: end.lead(seat)) - sum(part.points for part in found)
    last = _measure(ends, lambda end: _is_last(end.tricks, view.opponents))
    if last[0].mean() - last[-1].mean() >= _LAST_MATTERS:
        return [*found, Part("cards-and-last", seat, cards, last)]
    return [*found, Part("cards", seat, cards, cards)]


def _calls(view: TichuView, lines: Sequence[Line], ends: Ends, caller: Seat) -> Iterator[Part]:
    ours = caller not in view.opponents
    first = _measure(ends, lambda end: end.tricks.out[0] == caller)
    stakes = _measure(ends, lambda end: end.calls[caller]) * (1 if ours else -1)
    points = stakes * (2 * first - 1)
    calling = [bool(line.move and line.move.verb in ("tichu", "grand")) for line in lines]
    if view.calls[caller] and ours:
        yield Part("call-made", caller, points, first)
    elif view.calls[caller]:
        yield Part("call-fails", caller, points, 1 - first)
    elif caller == view.seat and any(calling):
        after_calling = first[[calling.index(True)]]
        yield Part("call-pays" if calling[0] else "call-too-bold", caller, points, after_calling)
    else:
        called = stakes != 0
        yield Part("later-call-made", caller, points * first, called * first)
        yield Part("later-call-fails", caller, points * (1 - first), called * (1 - first))


def _is_last(tricks: Tricks, seats: Sequence[Seat]) -> bool:
    return not tricks.swept and tricks.ranking[-1] in seats


def _measure(ends: Ends, of: Callable[[Rollout], float]) -> Array:
    return np.array([[*map(of, own)] for own in ends], float)


def _error(samples: Array) -> float:
    return float(samples.std() / len(samples) ** 0.5)
