"""Playing by the policy network, without search, in one position or in many at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.games.tichu.combinations import Action
from core.players.tichu.features import Positions
from core.players.tichu.networks import Network
from core.players.tichu.planning import Array
from core.players.tichu.rollouts import Rollout

CALLING_CHANCE = 0.55
"""The chance of going out first from which Tichu is called, with the score level."""


class RankedAction(NamedTuple):
    action: Action
    logit: float
    """A log-probability, less that of the favourite."""
    chance: float
    """The probability of going out first."""


def sigmoid(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def ranked_actions(
    policy: Network, rollout: Rollout, actions: Sequence[Action]
) -> list[RankedAction]:
    """The actions, the favourite first."""
    logit, odds = policy(Positions([rollout]).choices([actions])).T
    found = map(RankedAction, actions, (logit - logit.max()).tolist(), sigmoid(odds).tolist())
    return sorted(found, key=lambda each: -each.logit)


def starts_of(actions: Sequence[Sequence[Action]]) -> Array:
    """Where each position's rows begin."""
    return np.cumsum([0, *map(len, actions[:-1])])


def best_rows(logit: Array, starts: Array) -> Array:
    """Each position's row with the highest logit."""
    best = np.repeat(np.maximum.reduceat(logit, starts), np.diff(starts, append=len(logit)))
    rows = np.flatnonzero(logit == best)
    return np.asarray(rows[np.searchsorted(rows, starts)])


def make_all(
    rollouts: Sequence[Rollout], actions: Sequence[Action], calling: Sequence[bool]
) -> None:
    """Make one move in each rollout. Where `calling`, call Tichu first if that is allowed."""
    for rollout, action, calls in zip(rollouts, actions, calling, strict=True):
        if calls and action and rollout.may_call():
            rollout.call()
        rollout.make(action)


def play_greedily(
    policy: Network, rollouts: Sequence[Rollout], actions: Sequence[Sequence[Action]]
) -> None:
    """In each rollout, the seat in turn takes the policy's best action."""
    logit, odds = policy(Positions(rollouts).choices(actions)).T
    rows, flat = best_rows(logit, starts_of(actions)), [o for among in actions for o in among]
    calling = sigmoid(odds[rows]) >= CALLING_CHANCE
    make_all(rollouts, [flat[row] for row in rows.tolist()], calling.tolist())
