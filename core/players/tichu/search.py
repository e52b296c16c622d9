"""Monte Carlo search: each candidate move is rolled out on the same sampled deals."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from core.games import Seat
from core.players.tichu.features import Positions
from core.players.tichu.networks import Networks
from core.players.tichu.planning import Array
from core.players.tichu.policy import play_best
from core.players.tichu.rollouts import Rollout

Candidate = TypeVar("Candidate")

_BATCH = 24
"""Deals are sampled this many at a time."""
_STANDARD_ERRORS = 2
"""A candidate is dropped once it trails by this many standard errors."""
_TOLERANCE = 1.0
"""...or could gain no more than this many points."""


class Evaluation(NamedTuple):
    leads: Array
    """For each rollout, the points by which the seat's team leads."""
    work: int
    """How many positions were looked at."""


def evaluate(networks: Networks, rollouts: list[Rollout], seat: Seat, horizon: int) -> Evaluation:
    """Play `horizon` choices of each rollout by the policy, then ask the value network."""
    leads, work = np.zeros(len(rollouts)), 0
    tricks = rollouts[0].tricks
    team = seat, *tricks.variant.partners(seat, len(tricks.order))
    going, leaves = list(range(len(rollouts))), []
    while going:
        choices = {}
        for index in going:
            rollout = rollouts[index]
            actions = rollout.next_choice()
            if not actions or not (team[1:] or rollout.tricks.hands[seat]):
                leads[index] = rollout.lead(seat)
            # Only between two teams is one seat's gain another's loss.
            elif horizon <= 0 and (team[1:] or rollout.tricks.turn == seat):
                leaves.append(index)
            else:
                choices[index] = actions
        if going := list(choices):
            play_best(networks.policy, [rollouts[index] for index in going], [*choices.values()])
        horizon, work = horizon - 1, work + len(going)
    if positions := [rollouts[index] for index in leaves]:
        signs = [100 if rollout.tricks.turn in team else -100 for rollout in positions]
        leads[leaves] = signs * networks.value(Positions(positions).cards_up())[:, 0]
    return Evaluation(leads, work + len(tricks.order) * len(rollouts) // 2)


def race(
    priors: dict[Candidate, float],
    trial: Callable[[list[Candidate], int], Evaluation | None],
    work: int,
) -> Candidate:
    """The candidate with the best mean lead plus prior, after looking at about `work` positions.

    `trial` tries the candidates, one after the other, on a given number of new deals.
    """
    alive = sorted(priors, key=lambda candidate: -priors[candidate])
    results = np.empty((len(alive), 0))
    while len(alive) > 1 and work > 0 and (evaluation := trial(alive, _BATCH)):
        starts = np.array([[priors[candidate]] for candidate in alive])
        results = np.hstack([results, evaluation.leads.reshape(len(alive), -1) + starts])
        order = np.argsort(-results.mean(axis=1), kind="stable")
        gaps = results[order] - results[order[0]]
        upper = gaps.mean(axis=1) + _STANDARD_ERRORS * gaps.std(axis=1) / results.shape[1] ** 0.5
        kept = [order[0], *order[upper > _TOLERANCE]]
        alive, results = [alive[place] for place in kept], results[kept]
        work -= evaluation.work
    return alive[0]
