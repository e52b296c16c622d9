"""Make the Tichu players' weights again, by self-play alone.

python -m tests.tools.train_tichu classic     # about an hour on one core
python -m tests.tools.train_tichu tientsin    # each variant starts from the game for four
python -m tests.tools.train_tichu seigneur
"""

import gc
from pathlib import Path
from random import Random
from time import process_time

import click
import numpy as np

from core.games.tichu.variants import CLASSIC, VARIANTS
from core.players.tichu.features import Positions
from core.players.tichu.networks import WEIGHTS, Networks, load
from tests.tools.self_play.dealing import dealt, rollout_of
from tests.tools.self_play.descent import untrained
from tests.tools.self_play.practice import Practice
from tests.tools.self_play.watching import riddles, study

TERMS = {"classic": [(520, 1), (1000, 0.6)], "tientsin": [(80, 0.6)], "seigneur": [(80, 0.6)]}
"""Each term's number of lessons, and how boldly it begins."""
WATCHED = {"classic": 70, "tientsin": 20, "seigneur": 20}
HANDS = 1536
"""Dealt for each lesson."""


def novices(rng):
    rollout = rollout_of(dealt(CLASSIC, 4, 1, Random(0))[0])
    positions = Positions([rollout])
    return Networks(
        policy=untrained(rng, positions.choices([rollout.actions()]).shape[1], 128, 64, 2),
        value=untrained(rng, positions.cards_up().shape[1], 160, 48, 1),
        belief=untrained(rng, 1, 1),
    )


def practise(networks, variant, lessons, boldness, rng):
    """Yields after each lesson. It learns more slowly, and tries less, as it goes."""
    practice, dealer = Practice(networks, rng), Random(f"practice {variant.name} {lessons}")
    for lesson in range(lessons):
        seats = dealer.choice(variant.seats)
        left = boldness * float(np.interp(lesson / lessons, (0, 0.5, 1), (1, 0.74, 0)))
        rollouts = [*map(rollout_of, dealt(variant, seats, HANDS // seats, dealer))]
        surprise, doubt = practice.learn(rollouts, 3e-5 + 8e-4 * left, 0.012 + 0.018 * left)
        gc.collect()
        yield f"{lesson + 1}/{lessons}: surprise {surprise:.1f} points, doubt {doubt:.2f}"


def with_reader(networks, variant, lessons):
    rng, dealer, examples = np.random.default_rng(1), Random(f"watching {variant.name}"), []
    for _ in range(lessons):
        seats = dealer.choice(variant.seats)
        examples += riddles(networks, dealt(variant, seats, HANDS // seats, dealer), rng)
        gc.collect()
    belief = untrained(rng, examples[0][0].shape[1], 96, 48, 1)
    print(f"The reader gains {study(belief, examples, rng):.3f} nats a card")
    return networks._replace(belief=belief)


@click.command()
@click.argument("name", type=click.Choice(list(VARIANTS)))
@click.option("--lessons", type=int, help="So many in each term, for a trial.")
@click.option("--folder", type=Path, default=WEIGHTS, help="Where the weights go.")
def main(name, lessons, folder):
    gc.disable()
    rng, variant, path = np.random.default_rng(0), VARIANTS[name], folder / f"{name}.npz"
    networks = novices(rng) if variant is CLASSIC else load(folder / "classic.npz")
    for usual, boldness in TERMS[name]:
        for progress in practise(networks, variant, lessons or usual, boldness, rng):
            print(f"{process_time():.0f} s, lesson {progress}", flush=True)
    with_reader(networks, variant, lessons or WATCHED[name]).save(path)


if __name__ == "__main__":
    main()
