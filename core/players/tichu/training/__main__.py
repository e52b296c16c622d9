"""The training schedule: policy and value together, then value, belief and shape in turn."""

import gc
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random
from time import process_time

import click
import numpy as np
from numpy.random import Generator

from core.games.tichu.round import Round
from core.games.tichu.variants import CLASSIC, VARIANTS, Variant
from core.players.tichu.features import Positions
from core.players.tichu.networks import WEIGHTS, Network, Networks, load
from core.players.tichu.planning import Array
from core.players.tichu.training import shape
from core.players.tichu.training.belief import Example, examples_from, fit
from core.players.tichu.training.optimizer import untrained
from core.players.tichu.training.ppo import PPO
from core.players.tichu.training.rounds import dealt, rollout_of
from core.players.tichu.training.value import ValueTrainer

PHASES = {"classic": [(520, 1), (1000, 0.6)], "tientsin": [(80, 0.6)], "seigneur": [(80, 0.6)]}
"""Each phase's iterations, and the scale of its learning rate and entropy schedules."""
VALUE_ITERATIONS = {"classic": 1300, "tientsin": 0, "seigneur": 0}
BELIEF_ITERATIONS = {"classic": 70, "tientsin": 20, "seigneur": 20}
SHAPE_ITERATIONS = {"classic": 5, "tientsin": 2, "seigneur": 3}
HANDS = 1536
"""Dealt in each iteration."""


def initial_networks(rng: Generator) -> Networks:
    rollout = rollout_of(dealt(CLASSIC, 4, 1, Random(0))[0])
    positions = Positions([rollout])
    return Networks(
        policy=untrained(rng, positions.choices([rollout.actions()]).shape[1], 128, 64, 2),
        value=untrained(rng, positions.cards_up().shape[1], 384, 96, 1),
        belief=untrained(rng, 1, 1),
        shape=untrained(rng, 1, 1),
    )


def iteration_rounds(variant: Variant, dealer: Random) -> list[Round]:
    """Those of one iteration, all at tables of one size."""
    seats = dealer.choice(variant.seats)
    return dealt(variant, seats, HANDS // seats, dealer)


def train_policy(
    networks: Networks, variant: Variant, iterations: int, schedule_scale: float, rng: Generator
) -> Iterator[str]:
    """Yields each iteration's progress. The learning rate and the entropy bonus decay."""
    ppo, dealer = PPO(networks, rng), Random(f"practice {variant.name} {iterations}")
    for done in range(iterations):
        scale = schedule_scale * float(np.interp(done / iterations, (0, 0.5, 1), (1, 0.74, 0)))
        rollouts = [*map(rollout_of, iteration_rounds(variant, dealer))]
        error, entropy = ppo.learn(rollouts, 3e-5 + 8e-4 * scale, 0.012 + 0.018 * scale)
        gc.collect()
        yield f"{done + 1}/{iterations}: value error {error:.1f} points, entropy {entropy:.2f}"


def train_value(networks: Networks, variant: Variant, iterations: int) -> Iterator[str]:
    trainer = ValueTrainer(networks, np.random.default_rng(3))
    dealer = Random(f"values {variant.name}")
    for done in range(iterations):
        scale = min(1, 1.6 * (1 - done / iterations))
        rollouts = [*map(rollout_of, iteration_rounds(variant, dealer))]
        error = trainer.learn(rollouts, 1e-5 + 5e-4 * scale)
        gc.collect()
        yield f"{done + 1}/{iterations}: value error {error:.1f} points"


def train_belief(networks: Networks, variant: Variant, iterations: int) -> Network:
    rng, dealer = np.random.default_rng(1), Random(f"watching {variant.name}")
    examples: list[Example] = []
    for _ in range(iterations):
        examples += examples_from(networks, iteration_rounds(variant, dealer), rng)
        gc.collect()
    belief = untrained(rng, examples[0].features.shape[1], 96, 48, 1)
    print(f"The belief network gains {fit(belief, examples, rng):.3f} nats a card")
    return belief


def train_shape(networks: Networks, variant: Variant, iterations: int) -> Network:
    rng, dealer = np.random.default_rng(2), Random(f"shapes {variant.name}")
    examples: list[Array] = []
    for _ in range(iterations):
        examples += shape.examples_from(networks, iteration_rounds(variant, dealer), rng)
    network = untrained(rng, examples[0].shape[-1], 24, 1)
    print(f"The shape network gains {shape.fit(network, examples, rng):.2f} nats a deal")
    return network


@click.command()
@click.argument("name", type=click.Choice(list(VARIANTS)))
@click.option("--iterations", type=click.IntRange(min=1), help="In each phase, for a short trial.")
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    default=WEIGHTS,
    help="Where the weights go. [default: over the shipped ones]",
)
def main(name: str, iterations: int | None, folder: Path) -> None:
    """Train one variant's networks."""
    rng, variant, classic = np.random.default_rng(0), VARIANTS[name], folder / "classic.npz"
    if variant is not CLASSIC and not classic.exists():
        raise click.UsageError(f"{name} starts from {classic}: train classic first.")
    networks = initial_networks(rng) if variant is CLASSIC else load(classic)
    phases = [
        train_policy(networks, variant, iterations or usual, scale, rng)
        for usual, scale in PHASES[name]
    ]
    phases.append(train_value(networks, variant, iterations or VALUE_ITERATIONS[name]))
    for progress in chain(*phases):
        print(f"{process_time():.0f} s, iteration {progress}", flush=True)
    belief = train_belief(networks, variant, iterations or BELIEF_ITERATIONS[name])
    networks = networks._replace(belief=belief)
    shapes = train_shape(networks, variant, iterations or SHAPE_ITERATIONS[name])
    networks._replace(shape=shapes).save(folder / f"{name}.npz")


if __name__ == "__main__":
    gc.disable()  # Collecting once an iteration is quicker.
    main()
