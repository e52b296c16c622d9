"""Where things go: seats round the table, teams in their ranks, and lines on a chart."""

from collections.abc import Sequence
from itertools import count, islice
from typing import NamedTuple

from core.games import Seat
from viewer import Milestone


def ring(
    order: Sequence[Seat], near: Seat | None = None, clockwise: bool = True
) -> dict[str, list[Seat]]:
    """The seats on each side of the table, in the order of play from the one at the bottom.

    >>> ring(range(5), near=1)
    {'bottom': [1], 'left': [2], 'top': [3, 4], 'right': [0]}
    """
    start = 0 if near is None else order.index(near)
    seats = iter([*order[start:], *order[:start]])
    flank = 1 if len(order) < 8 else 2
    bottom = max(1, len(order) // 2 - flank)
    top = len(order) - bottom - 2 * flank
    first, last = ("left", "right") if clockwise else ("right", "left")
    sizes = {"bottom": bottom, first: flank, "top": top, last: flank}
    return {side: list(islice(seats, size)) for side, size in sizes.items()}


def others(order: Sequence[Seat], me: Seat) -> list[Seat]:
    """The other seats in the order of play, from the next one."""
    place = order.index(me)
    return [*order[place + 1 :], *order[:place]]


def arc(order: Sequence[Seat], me: Seat) -> dict[str, list[Seat]]:
    """The other seats from left to right, where play runs counter-clockwise from the bottom.

    >>> arc(range(6), me=1)
    {'left': [0], 'top': [5, 4, 3], 'right': [2]}
    """
    seats = others(order, me)[::-1]
    flank = len(seats) // 3
    return {"left": seats[:flank], "top": seats[flank:-flank], "right": seats[-flank:]}


class Rank(NamedTuple):
    place: int
    """Tied teams share a place."""
    team: int
    seats: Sequence[Seat]
    score: int


def ranks(teams: Sequence[Sequence[Seat]], scores: Sequence[int]) -> list[Rank]:
    """The teams, best first. `scores` is by seat."""
    totals = [scores[seats[0]] for seats in teams]
    return sorted(
        Rank(1 + sum(other > total for other in totals), team, teams[team], total)
        for team, total in enumerate(totals)
    )


class Chart(NamedTuple):
    """Positions are percentages of its box, from the top left, so that its text never scales."""

    levels: list[tuple[float, int]]
    """The grid's lines: height, and score."""
    marks: list[tuple[float, Milestone]]
    lines: list[list[tuple[float, float]]]
    """By team, from 0 at the start."""


_MOST_LEVELS, _MOST_MARKS = 5, 12


def _levels(low: int, high: int) -> range:
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(s for s in steps if s * _MOST_LEVELS >= high - low)
    return range(low + -low % step, high + 1, step)


def chart(milestones: Sequence[Milestone]) -> Chart:
    scores = [0, 1, *(score for milestone in milestones for score in milestone.scores)]
    low, high = min(scores), max(scores)

    def height(score: int) -> float:
        return round(100 * (high - score) / (high - low), 1)

    marks = [(round(100 * n / len(milestones), 1), m) for n, m in enumerate(milestones, 1)]
    every = -(-len(marks) // _MOST_MARKS)
    return Chart(
        [(height(score), score) for score in _levels(low, high)],
        marks[every - 1 :: every],
        [
            [(0, height(0)), *((x, height(milestone.scores[team])) for x, milestone in marks)]
            for team in range(len(milestones[0].scores))
        ],
    )


class Curve(NamedTuple):
    """One line, placed as a `Chart`'s are."""

    levels: list[tuple[float, int]]
    points: str
    """As SVG lists them."""
    end: float
    """The height of the last."""


def curve(values: Sequence[int], margin: int = 10) -> Curve:
    """Two or more values, at even steps.

    >>> curve([1000, 1020]).points
    '0,75 100,25'
    """
    low, high = min(values) - margin, max(values) + margin

    def height(value: int) -> float:
        return round(100 * (high - value) / (high - low), 1)

    points = (f"{100 * n / (len(values) - 1):.3g},{height(v):g}" for n, v in enumerate(values))
    levels = [(height(value), value) for value in _levels(low, high)]
    return Curve(levels, " ".join(points), height(values[-1]))
