"""Trains the shape network to pick the true deal from among those that the belief samples."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from core.games.tichu.round import Round
from core.players.tichu.belief import Belief, shape_features
from core.players.tichu.networks import Network, Networks
from core.players.tichu.planning import Array
from core.players.tichu.training.belief import sampled_turns
from core.players.tichu.training.optimizer import Adam
from core.players.tichu.training.ppo import log_softmax

DEALS = 16
"""In each example: the true one, and then the sampled ones."""
BATCH = 64
EPOCHS = 12


def examples_from(networks: Networks, rounds: Sequence[Round], rng: Generator) -> Iterator[Array]:
    """Features by deal and seat."""
    for tracker, hands in sampled_turns(networks, rounds, rng):
        belief = Belief(networks, tracker, rng)
        tallies = np.concatenate([hands[None], belief.tallies(belief.scatter(DEALS - 1))])
        yield shape_features(tracker, tallies).reshape(DEALS, len(hands), -1)


def fit(network: Network, examples: Sequence[Array], rng: Generator) -> float:
    """Returns the log-likelihood that the network gains on each deal over a uniform guess."""
    adam, steps, gained = Adam(network), EPOCHS * len(examples) // BATCH + 1, 0.0
    true = DEALS * np.arange(BATCH)
    for step in range(steps):
        batch = [examples[index] for index in rng.integers(len(examples), size=BATCH)]
        seats = np.repeat([example.shape[1] for example in batch], DEALS)
        seen = network.activations(np.concatenate([np.concatenate(each) for each in batch]))
        logs = log_softmax(np.add.reduceat(seen[-1][:, 0], np.cumsum(seats) - seats), true)
        slope = np.exp(logs)
        slope[true] -= 1
        adam.step(seen, np.repeat(slope, seats)[:, None] / BATCH, 2e-2 * (1 - step / steps))
        gained += 0.01 * (logs[true].mean() + np.log(DEALS) - gained)
    return gained
