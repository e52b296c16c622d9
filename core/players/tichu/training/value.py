"""Goes on training the value network alone, once the policy has stopped changing.

Old positions then stay true, so each is learned from several times, among those of other rounds.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from core.players.tichu.networks import Networks
from core.players.tichu.rollouts import Rollout
from core.players.tichu.training.optimizer import Adam
from core.players.tichu.training.ppo import advantages, self_play

KEPT = 1_500_000
"""Positions. They take 1.3 GB."""
BATCH = 1024
EPOCHS = 3


class ValueTrainer:
    def __init__(self, networks: Networks, rng: Generator) -> None:
        self._networks, self._rng, self._adam = networks, rng, Adam(networks.value)
        self._rows = np.zeros((KEPT, len(networks.value.layers[0]) - 1), np.float16)
        self._targets, self._seen = np.zeros((KEPT, 1), np.float32), 0

    def learn(self, rollouts: Sequence[Rollout], rate: float) -> float:
        """Play these rounds and learn from all that are kept. Returns the error on the new ones."""
        steps = self_play(self._networks, rollouts, self._rng)
        gain = advantages(steps, rollouts)
        places = (self._seen + np.arange(len(gain))) % KEPT
        self._rows[places] = np.concatenate([step.cards_up for step in steps])
        self._targets[places, 0] = np.concatenate([step.value for step in steps]) + gain
        self._seen += len(gain)
        kept = min(self._seen, KEPT)
        for _ in range(EPOCHS * len(gain) // BATCH + 1):
            batch = self._rng.integers(kept, size=BATCH)
            seen = self._networks.value.activations(self._rows[batch].astype(np.float32))
            # While few are kept, the full rate would only learn them by heart.
            self._adam.step(seen, (seen[-1] - self._targets[batch]) / BATCH, rate * kept / KEPT)
        return float(100 * gain.std())
