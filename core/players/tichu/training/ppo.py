"""Trains the policy and value networks together, by proximal policy optimisation.

The value network sees all the cards, so it can tell a good move from good luck.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from core.players.tichu.features import Positions
from core.players.tichu.networks import Networks
from core.players.tichu.planning import Array
from core.players.tichu.policy import (
    CALLING_CHANCE,
    below_best,
    best_rows,
    make_all,
    sigmoid,
    starts_of,
)
from core.players.tichu.rollouts import Rollout
from core.players.tichu.training.optimizer import Adam

GAE_LAMBDA = 0.75
"""How much of the advantage of a team's decision is passed back to its previous one."""
CLIP = 0.2
BATCH = 768
EPOCHS = 2


class Decisions(NamedTuple):
    """`rows` has an entry for each action; the rest, one for each decision."""

    rows: Array
    sizes: Array
    picked: Array
    log_chance: Array
    cards_up: Array
    value: Array
    table: Array
    seat: Array


def log_softmax(logits: Array, starts: Array) -> Array:
    """Within each group of rows."""
    logits, sizes = below_best(logits, starts), np.diff(starts, append=len(logits))
    return np.asarray(logits - np.repeat(np.log(np.add.reduceat(np.exp(logits), starts)), sizes))


def self_play(networks: Networks, rollouts: Sequence[Rollout], rng: Generator) -> list[Decisions]:
    """Play to the end, sampling actions from the policy. Returns each step's decisions."""
    steps, tables = [], list(range(len(rollouts)))
    while choices := {t: legal for t in tables if (legal := rollouts[t].next_choice())}:
        tables, actions = list(choices), list(choices.values())
        live = [rollouts[table] for table in tables]
        positions, starts = Positions(live), starts_of(actions)
        rows, cards_up = positions.choices(actions), positions.cards_up()
        logits, odds = networks.policy(rows).T
        picked = best_rows(logits + rng.gumbel(size=len(logits)), starts)
        steps.append(
            Decisions(
                rows,
                np.diff(starts, append=len(rows)),
                picked - starts,
                log_softmax(logits, starts)[picked],
                cards_up,
                networks.value(cards_up)[:, 0],
                np.array(tables),
                np.array([rollout.tricks.turn for rollout in live]),
            )
        )
        calling = sigmoid(odds[picked]) >= rng.normal(CALLING_CHANCE, 0.08, len(live))
        make_all(live, actions, picked, calling)
    return steps


def advantages(steps: Sequence[Decisions], rollouts: Sequence[Rollout]) -> Array:
    """How much better than expected things went after each decision."""
    tricks = rollouts[0].tricks
    teams = tricks.variant.teams(len(tricks.order))
    returns = np.array([[rollout.lead(team[0]) / 100 for team in teams] for rollout in rollouts])
    found: list[Array] = []
    for step in reversed(steps):
        whose = step.table, step.seat % len(teams)
        found.insert(0, returns[whose] - step.value)
        returns[whose] = step.value + GAE_LAMBDA * found[0]
    return np.concatenate(found)


class PPO:
    def __init__(self, networks: Networks, rng: Generator) -> None:
        self.networks, self.rng = networks, rng
        self.policy, self.value = Adam(networks.policy), Adam(networks.value)

    def learn(
        self, rollouts: Sequence[Rollout], rate: float, entropy_coef: float
    ) -> tuple[float, float]:
        """Play these rounds and learn from them. Returns the value's error, and the entropy."""
        steps = self_play(self.networks, rollouts, self.rng)
        made = Decisions(*map(np.concatenate, zip(*steps, strict=True)))
        gain = advantages(steps, rollouts)
        first = np.array([rollout.tricks.out[0] for rollout in rollouts])[made.table] == made.seat
        for _ in range(EPOCHS):
            for batch in np.array_split(self.rng.permutation(len(gain)), len(gain) // BATCH + 1):
                seen = self.networks.value.activations(made.cards_up[batch])
                error = seen[-1] - (made.value + gain)[batch, None]
                self.value.step(seen, error / len(batch), rate)
                entropy = self._policy_step(
                    made, batch, gain[batch], first[batch], rate, entropy_coef
                )
        return 100 * gain.std(), entropy

    def _policy_step(
        self,
        made: Decisions,
        batch: Array,
        advantage: Array,
        out_first: Array,
        rate: float,
        entropy_coef: float,
    ) -> float:
        """One step on the clipped objective, and on predicting who goes out first."""
        sizes = made.sizes[batch]
        starts, stored = np.cumsum(sizes) - sizes, np.cumsum(made.sizes)[batch] - sizes
        rows = made.rows[np.repeat(stored - starts, sizes) + np.arange(sizes.sum())]
        seen, picked = self.networks.policy.activations(rows), starts + made.picked[batch]
        logits, odds = seen[-1].T
        logs = log_softmax(logits, starts)
        chances, ratio = np.exp(logs), np.exp(logs[picked] - made.log_chance[batch])
        clipped = advantage * ratio * (np.sign(advantage) * (ratio - 1) < CLIP)
        entropy = -np.add.reduceat(chances * logs, starts)

        slope = np.zeros_like(seen[-1])
        shared = np.repeat(clipped + entropy_coef * entropy, sizes)
        slope[:, 0] = chances * (shared + entropy_coef * logs)
        slope[picked, 0] -= clipped
        slope[picked, 1] = 0.2 * (sigmoid(odds[picked]) - out_first)
        slope[abs(slope) < 1e-9] = 0  # Denormals are slow.
        self.policy.step(seen, slope / len(batch), rate)
        return float(entropy.mean())
