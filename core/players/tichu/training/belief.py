"""Trains the belief network to say where the unseen cards are, from the policy's games."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from core.games.tichu.round import Round
from core.players.tichu.belief import belief_features
from core.players.tichu.evaluation import roll_out
from core.players.tichu.networks import Network, Networks
from core.players.tichu.planning import WIDTH, Array, stacked, tally
from core.players.tichu.tracker import CardTracker
from core.players.tichu.training.optimizer import Adam
from core.players.tichu.training.rounds import replayed, rollout_of

SAMPLE_RATE = 1 / 10
"""The share of turns that become examples."""
BATCH = 32
EPOCHS = 5


class Example(NamedTuple):
    features: Array
    held: Array
    """How many of the unseen cards of each rank each seat really held."""


def sampled_turns(
    networks: Networks, rounds: Sequence[Round], rng: Generator
) -> Iterator[tuple[CardTracker, Array]]:
    """Now and then in the policy's play: what the seat in turn knows, and each hand's tally."""
    rollouts = [*map(rollout_of, rounds)]
    roll_out(networks, rollouts, 0, horizon=1000)
    for round_, rollout in zip(rounds, rollouts, strict=True):
        for game in replayed(round_, rollout):
            if round_.tricks.waiting and rng.random() < SAMPLE_RATE:
                tracker = CardTracker(game.view(round_.tricks.turn), round_.tricks.turn)
                if tracker.unseen:
                    yield tracker, stacked(map(tally, round_.hands))


def examples_from(networks: Networks, rounds: Sequence[Round], rng: Generator) -> Iterator[Example]:
    for tracker, hands in sampled_turns(networks, rounds, rng):
        known = stacked(tally(tuple(cards)) for cards in tracker.known)
        yield Example(belief_features(tracker).astype(np.float16), hands - known)


def fit(network: Network, examples: Sequence[Example], rng: Generator) -> float:
    """Returns the log-likelihood that the network gains on each card over a uniform guess."""
    adam, steps, gained = Adam(network), EPOCHS * len(examples) // BATCH, 0.0
    for step in range(steps):
        batch = [examples[index] for index in rng.integers(len(examples), size=BATCH)]
        rows, held = map(np.concatenate, zip(*batch, strict=True))
        seats = [len(example.held) for example in batch]
        seen, sizes = network.activations(rows.astype(np.float32)), held.sum(axis=1, keepdims=True)
        fits = np.exp(seen[-1].reshape(-1, WIDTH).clip(-8, 8))
        fits /= _table_sums(fits * sizes, seats)
        slope = fits * sizes * _table_sums(held, seats) - held
        adam.step(seen, slope.reshape(-1, 1) / held.sum(), 4e-3 * (1 - step / steps))
        gain = (held * np.log(fits * _table_sums(sizes, seats))).sum() / held.sum()
        gained += 0.01 * (gain - gained)
    return gained


def _table_sums(by_seat: Array, seats: list[int]) -> Array:
    """For each seat's row, the sum of the rows of its table."""
    return np.repeat(np.add.reduceat(by_seat, np.cumsum(seats) - seats), seats, axis=0)
