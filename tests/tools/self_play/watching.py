"""The reader learns where the unseen cards lie, by watching instinct play."""

import numpy as np

from core.players.tichu.belief import belief_features
from core.players.tichu.planning import WIDTH, stacked, tally
from core.players.tichu.search import evaluate
from core.players.tichu.tracker import CardTracker
from tests.tools.self_play.dealing import rollout_of
from tests.tools.self_play.descent import Adam
from tests.tools.self_play.refereeing import refereed

GLANCES = 1 / 10
"""The share of turns at which a player tries to read the others."""
BATCH = 32
PASSES = 5


def riddles(networks, rounds, rng):
    """The clues at some turns of these rounds, with who really held how many of each rank."""
    rollouts = [*map(rollout_of, rounds)]
    evaluate(networks, rollouts, 0, horizon=1000)
    for round_, rollout in zip(rounds, rollouts, strict=True):
        for game in refereed(round_, rollout):
            if round_.tricks.waiting and rng.random() < GLANCES:
                tracker = CardTracker(game.view(round_.tricks.turn), round_.tricks.turn)
                known = stacked(tally(tuple(cards)) for cards in tracker.known)
                if tracker.unseen:
                    yield (
                        belief_features(tracker).astype(np.float16),
                        stacked(map(tally, round_.hands)) - known,
                    )


def study(belief, examples, rng):
    """Gives the log-likelihood that the reader gains on each card over a blind guess."""
    adam, steps = Adam(belief), PASSES * len(examples) // BATCH
    gained = 0
    for step in range(steps):
        batch = [examples[index] for index in rng.integers(len(examples), size=BATCH)]
        rows, held = map(np.concatenate, zip(*batch, strict=True))
        seats = [len(truth) for _, truth in batch]
        starts = np.cumsum(seats) - seats

        def by_table(values, starts=starts, seats=seats):
            return np.repeat(np.add.reduceat(values, starts), seats, axis=0)

        seen, unknown = belief.activations(rows.astype(np.float32)), held.sum(axis=1, keepdims=True)
        fits = np.exp(seen[-1].reshape(-1, WIDTH).clip(-8, 8))
        fits /= by_table(fits * unknown)
        slope = fits * unknown * by_table(held) - held
        adam.step(seen, slope.reshape(-1, 1) / held.sum(), 4e-3 * (1 - step / steps))
        gained += 0.01 * ((held * np.log(fits * by_table(unknown))).sum() / held.sum() - gained)
    return gained
