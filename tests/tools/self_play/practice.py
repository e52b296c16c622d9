"""Instinct and judge learn together, by proximal policy optimisation.

The judge sees all the cards, so it can tell a good move from good luck.
"""

from typing import NamedTuple

import numpy as np

from core.players.tichu.features import Positions
from core.players.tichu.policy import CALLING_CHANCE, best_rows, make_all, sigmoid, starts_of
from tests.tools.self_play.descent import Adam, log_softmax

HINDSIGHT = 0.75
"""How much of the credit for a team's decision goes back to its decision before."""
CLIP = 0.2
BATCH = 768
PASSES = 2


class Decisions(NamedTuple):
    """`rows` has an entry for each option; the rest, one for each decision."""

    rows: np.ndarray
    sizes: np.ndarray
    picked: np.ndarray
    log_chance: np.ndarray
    cards_up: np.ndarray
    value: np.ndarray
    table: np.ndarray
    seat: np.ndarray


def play(networks, rollouts, rng):
    """Play to the end, trying options as often as they appeal. Gives each step's decisions."""
    steps, tables = [], range(len(rollouts))
    while choices := {t: actions for t in tables if (actions := rollouts[t].next_choice())}:
        tables, actions = list(choices), list(choices.values())
        live = [rollouts[table] for table in tables]
        positions, starts = Positions(live), starts_of(actions)
        rows, cards_up = positions.choices(actions), positions.cards_up()
        logit, odds = networks.policy(rows).T
        picked = best_rows(logit + rng.gumbel(size=len(logit)), starts)
        steps.append(
            Decisions(
                rows,
                np.diff(starts, append=len(rows)),
                picked - starts,
                log_softmax(logit, starts)[picked],
                cards_up,
                networks.value(cards_up)[:, 0],
                np.array(tables),
                np.array([rollout.tricks.turn for rollout in live]),
            )
        )
        flat = [action for among in actions for action in among]
        calling = sigmoid(odds[picked]) >= rng.normal(CALLING_CHANCE, 0.08, len(live))
        make_all(live, [flat[row] for row in picked.tolist()], calling.tolist())
    return steps


def advantages(steps, rollouts):
    """How much better than expected things went after each decision."""
    tricks = rollouts[0].tricks
    teams = tricks.variant.teams(len(tricks.order))
    ahead = np.array([[rollout.lead(team[0]) / 100 for team in teams] for rollout in rollouts])
    found = []
    for step in reversed(steps):
        whose = step.table, step.seat % len(teams)
        found.insert(0, ahead[whose] - step.value)
        ahead[whose] = step.value + HINDSIGHT * found[0]
    return np.concatenate(found)


class Practice:
    def __init__(self, networks, rng):
        self.networks, self.rng = networks, rng
        self.policy, self.value = Adam(networks.policy), Adam(networks.value)

    def learn(self, rollouts, rate, curiosity):
        """Play these rounds and learn from them. Gives the judge's error and instinct's doubt."""
        steps = play(self.networks, rollouts, self.rng)
        made = Decisions(*map(np.concatenate, zip(*steps, strict=True)))
        gain = advantages(steps, rollouts)
        first = np.array([rollout.tricks.out[0] for rollout in rollouts])[made.table] == made.seat
        for _ in range(PASSES):
            for batch in np.array_split(self.rng.permutation(len(gain)), len(gain) // BATCH + 1):
                seen = self.networks.value.activations(made.cards_up[batch])
                error = seen[-1] - (made.value + gain)[batch, None]
                self.value.step(seen, error / len(batch), rate)
                doubt = self._nudge(made, batch, gain[batch], first[batch], rate, curiosity)
        return 100 * gain.std(), doubt

    def _nudge(self, made, batch, gain, first, rate, curiosity):
        """Make what went well appeal more, and foresee who goes out first."""
        sizes = made.sizes[batch]
        starts, stored = np.cumsum(sizes) - sizes, np.cumsum(made.sizes)[batch] - sizes
        rows = made.rows[np.repeat(stored - starts, sizes) + np.arange(sizes.sum())]
        seen, picked = self.networks.policy.activations(rows), starts + made.picked[batch]
        logit, odds = seen[-1].T
        logs = log_softmax(logit, starts)
        chances, ratio = np.exp(logs), np.exp(logs[picked] - made.log_chance[batch])
        pull = gain * ratio * (np.sign(gain) * (ratio - 1) < CLIP)
        doubt = -np.add.reduceat(chances * logs, starts)

        slope = np.zeros_like(seen[-1])
        slope[:, 0] = chances * (np.repeat(pull + curiosity * doubt, sizes) + curiosity * logs)
        slope[picked, 0] -= pull
        slope[picked, 1] = 0.2 * (sigmoid(odds[picked]) - first)
        slope[abs(slope) < 1e-9] = 0  # Denormals are slow.
        self.policy.step(seen, slope / len(batch), rate)
        return doubt.mean()
