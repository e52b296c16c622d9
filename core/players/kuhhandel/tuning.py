"""Finds the players' weights by self-play: `python -m core.players.kuhhandel.tuning`.

An evolution strategy. Each learner at a table plays with its own random change to the weights, and
the weights move towards the changes that did well. Baseline players take some of the seats, so that
the weights suit more than one kind of rival. It prints `TUNED`, for `levels.py`.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from math import exp, tanh
from random import Random
from statistics import correlation, fmean

import click

from core.games.kuhhandel import Kuhhandel
from core.players import Player
from core.players.kuhhandel.baselines import baseline
from core.players.kuhhandel.levels import HARD, Weights
from core.players.kuhhandel.player import play

Point = list[float]
"""For each weight, the log of its ratio to the default."""

SPREAD = [0.15 if name in ("one", "two", "three") else 0.5 for name in Weights._fields]
"""How far each weight is changed, on a log scale."""
LEARNER = HARD._replace(particles=4, set_premium=1)
TABLES = [(seats, learners) for seats in (3, 4, 5) for learners in (1, 2, seats)]


def weights_at(point: Iterable[float]) -> Weights:
    weights = Weights(*(start * exp(x) for start, x in zip(Weights(), point, strict=True)))
    three = min(weights.three, 0.97)
    two = min(weights.two, three - 0.03)
    return weights._replace(one=min(weights.one, two - 0.03), two=two, three=three)


def scores_of(players: Sequence[Player], rng: Random) -> Sequence[int]:
    game = Kuhhandel(len(players), sealed=rng.random() < 0.5)
    while not game.over:
        if not (move := game.deal(rng)):
            seat = rng.choice(list(game.asked))
            if not (move := game.automatic()):
                decision = players[seat](game.view(seat), rng)
                assert decision
                move = decision.move
        game.apply(move)
    return game.view(None).scores


def trials(
    point: Point, seats: int, learners: int, games: int, rng: Random
) -> list[tuple[Point, float]]:
    """Each learner's change, and how much better it did than others at this kind of table."""
    changes, results = [], []
    for _ in range(games):
        players: list[Player] = [baseline] * seats
        chosen = rng.sample(range(seats), learners)
        for seat in chosen:
            changes.append([rng.gauss(0, 1) for _ in SPREAD])
            moved = [x + s * z for x, s, z in zip(point, SPREAD, changes[-1], strict=True)]
            players[seat] = partial(play, LEARNER._replace(weights=weights_at(moved)))
        scores = scores_of(players, rng)
        for seat in chosen:
            best_rival = max(score for other, score in enumerate(scores) if other != seat)
            results.append(tanh((scores[seat] - best_rival) * seats / 12_000))
    usual = fmean(results)
    return [(change, result - usual) for change, result in zip(changes, results, strict=True)]


@click.command(help=__doc__)
@click.option("--generations", type=click.IntRange(min=1), default=36)
@click.option("--games", type=click.IntRange(min=1), default=12, help="At each kind of table.")
def main(generations: int, games: int) -> None:
    rng, points = Random("tuning"), [[0.0] * len(SPREAD)]
    for generation in range(generations):
        tried = [trial for table in TABLES for trial in trials(points[-1], *table, games, rng)]
        changes, results = zip(*tried, strict=True)
        slopes = [correlation(column, results) for column in zip(*changes, strict=True)]
        rate = 4 / (1 + generation / 12)
        steps = zip(points[-1], SPREAD, slopes, strict=True)
        points.append([x + rate * spread * slope for x, spread, slope in steps])
        print(generation, *(f"{weight:.2f}" for weight in weights_at(points[-1])), flush=True)
    settled = weights_at(map(fmean, zip(*points[-len(points) // 4 :], strict=True)))
    print("TUNED =", Weights(*(round(weight, 2) for weight in settled)))


if __name__ == "__main__":
    main()
