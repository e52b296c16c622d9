"""Finds the best of several candidates by paired trials, dropping those that fall behind."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Self, TypeVar

import numpy as np

from core.players.tichu.planning import Array

Candidate = TypeVar("Candidate")

_TOLERANCE = 1.0
"""A candidate that could gain no more than this many points is not worth more trials."""


class Effort(NamedTuple):
    work: int
    """About how many positions to look at, at most."""
    standard_errors: float = 2
    """A candidate is dropped once it trails by this many."""
    batch: int = 24
    """Deals are sampled this many at a time."""
    solving: int = 50_000
    """The most positions for solving an ending. Twelve cards take a few thousand."""

    def part(self, parts: int) -> Self:
        return self._replace(work=self.work // parts)


class Outcomes(NamedTuple):
    leads: Array
    """For each rollout, the points by which the seat's team leads."""
    work: int
    """How many positions were looked at."""


class Estimate(NamedTuple, Generic[Candidate]):
    candidate: Candidate
    value: float
    error: float
    """The standard error of its gap to the best, on the deals that both were tried on."""


def eliminate(
    preferences: Mapping[Candidate, float],
    trial: Callable[[Sequence[Candidate], int], Outcomes],
    effort: Effort,
) -> list[Estimate[Candidate]]:
    """Every candidate's estimate: the winner, and then the rest by value plus preference.

    `trial` tries the candidates, one after the other, on the same given number of new deals.
    """
    alive, work = sorted(preferences, key=lambda each: -preferences[each]), 0
    leads = dict.fromkeys(alive, np.empty(0))
    while not work or (len(alive) > 1 and work < effort.work):
        outcomes = trial(alive, effort.batch)
        work += outcomes.work
        for each, new in zip(alive, outcomes.leads.reshape(len(alive), -1), strict=True):
            leads[each] = np.concatenate([leads[each], new])
        leader = max(alive, key=lambda each: leads[each].mean() + preferences[each])
        estimates = {each: _estimate(each, leads[each], leads[leader]) for each in leads}
        scores = {each: estimates[each].value + preferences[each] for each in leads}
        hopes = {each: effort.standard_errors * estimates[each].error for each in alive}
        bar = scores[leader] + _TOLERANCE
        alive = [each for each in alive if each == leader or scores[each] + hopes[each] > bar]
    return sorted(
        estimates.values(), key=lambda each: (each.candidate != leader, -scores[each.candidate])
    )


def _estimate(candidate: Candidate, own: Array, leaders: Array) -> Estimate[Candidate]:
    gaps = own - leaders[: len(own)]
    error = gaps.std() / len(gaps) ** 0.5
    return Estimate(candidate, float(leaders.mean() + gaps.mean()), float(error))
