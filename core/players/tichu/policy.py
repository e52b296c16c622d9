"""Playing by the policy network, without search, in one position or in many at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from core.games.tichu.combinations import Action
from core.players.tichu.features import Positions
from core.players.tichu.networks import Network
from core.players.tichu.planning import Array
from core.players.tichu.rollouts import Legal, Rollout

CALLING_CHANCE = 0.55
"""The chance of going out first from which Tichu is called, with the score level."""
_TEMPERATURE = 2.0


class RankedAction(NamedTuple):
    action: Action
    logit: float
    """A log-probability, less that of the favourite."""
    chance: float
    """The probability of going out first."""


def sigmoid(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def ranked_actions(
    policy: Network, at: Rollout, actions: Sequence[Action], lifts: Sequence[float]
) -> list[RankedAction]:
    """The actions, the favourite first. `lifts` are added to their logits."""
    logit, odds = policy(Positions([at]).choices([actions])).T
    logit = logit + lifts
    found = map(RankedAction, actions, (logit - logit.max()).tolist(), sigmoid(odds).tolist())
    return sorted(found, key=lambda each: -each.logit)


def starts_of(actions: Legal) -> Array:
    """Where each position's rows begin."""
    return np.cumsum([0, *map(len, actions[:-1])])


def below_best(logits: Array, starts: Array) -> Array:
    """Each row's logit, less the highest of its position."""
    sizes = np.diff(starts, append=len(logits))
    return np.asarray(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes))


def best_rows(logits: Array, starts: Array) -> Array:
    rows = np.flatnonzero(below_best(logits, starts) == 0)
    return np.asarray(rows[np.searchsorted(rows, starts)])


def make_all(rollouts: Sequence[Rollout], legal: Legal, rows: Array, calling: Array) -> None:
    """Take each rollout's chosen row. Where `calling`, call Tichu first if that is allowed."""
    flat = [action for among in legal for action in among]
    for rollout, row, calls in zip(rollouts, rows.tolist(), calling.tolist(), strict=True):
        if calls and flat[row] and rollout.may_call():
            rollout.call()
        rollout.make(flat[row])


def play_best(
    policy: Network, rollouts: Sequence[Rollout], legal: Legal, noise: Generator | None = None
) -> None:
    """In each rollout, the seat in turn takes the policy's best action; with `noise`, often."""
    logits, odds = policy(Positions(rollouts).choices(legal)).T
    if noise:
        logits = logits + noise.gumbel(scale=_TEMPERATURE, size=len(logits))
    rows = best_rows(logits, starts_of(legal))
    make_all(rollouts, legal, rows, sigmoid(odds[rows]) >= CALLING_CHANCE)
