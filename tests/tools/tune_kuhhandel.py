"""Find the Kuhhandel players' weights by self-play: `python -m tests.tools.tune_kuhhandel`.

An evolution strategy. Each learner at a table plays with its own random change to the weights, and
the weights move towards the changes that did well. Baseline players take some of the seats, so that
the weights suit more than one kind of rival. It prints `TUNED`, for the players' `level.py`.
"""

import argparse
from functools import partial
from math import exp, tanh
from random import Random
from statistics import correlation, fmean

from core.games.kuhhandel import Kuhhandel
from core.players.kuhhandel.baselines import baseline
from core.players.kuhhandel.levels import HARD, Weights
from core.players.kuhhandel.player import play

SPREAD = [0.15 if name in ("one", "two", "three") else 0.5 for name in Weights._fields]
"""How far each weight is changed, on a log scale."""
LEARNER = HARD._replace(particles=4, set_premium=1)
TABLES = [(seats, learners) for seats in (3, 4, 5) for learners in (1, 2, seats)]


def weights_at(point):
    weights = Weights(*(start * exp(x) for start, x in zip(Weights(), point, strict=True)))
    three = min(weights.three, 0.97)
    two = min(weights.two, three - 0.03)
    return weights._replace(one=min(weights.one, two - 0.03), two=two, three=three)


def scores_of(players, rng):
    game = Kuhhandel(len(players), sealed=rng.random() < 0.5)
    game.apply(game.deal(rng))
    while not game.over:
        seat = rng.choice(list(game.asked))
        game.apply(game.automatic() or players[seat](game.view(seat), rng).move)
    return game.view(None).scores


def trials(point, seats, learners, games, rng):
    """Each learner's change, and how much better it did than others at this kind of table."""
    changes, results = [], []
    for _ in range(games):
        players, chosen = [baseline] * seats, rng.sample(range(seats), learners)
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=36)
    parser.add_argument("--games", type=int, default=12, help="at each kind of table, a generation")
    arguments = parser.parse_args()
    rng, points = Random("tuning"), [[0.0] * len(SPREAD)]
    for generation in range(arguments.generations):
        tried = [t for table in TABLES for t in trials(points[-1], *table, arguments.games, rng)]
        changes, results = zip(*tried, strict=True)
        pulls = [correlation(column, results) for column in zip(*changes, strict=True)]
        rate = 4 / (1 + generation / 12)
        steps = zip(points[-1], SPREAD, pulls, strict=True)
        points.append([x + rate * spread * pull for x, spread, pull in steps])
        print(generation, *(f"{weight:.2f}" for weight in weights_at(points[-1])), flush=True)
    settled = weights_at(map(fmean, zip(*points[-len(points) // 4 :], strict=True)))
    print("TUNED =", Weights(*(round(weight, 2) for weight in settled)))


if __name__ == "__main__":
    main()
