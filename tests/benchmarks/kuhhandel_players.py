"""The Kuhhandel players' figures: `python -m tests.benchmarks.kuhhandel_players [PART ...]`."""

import argparse
from itertools import product
from statistics import fmean
from time import process_time

from core.players.arena import Match, run, stats_of
from tests.core.games.kuhhandel.playing import computer_game

FIRST_SEED = 1_000_000
"""Far from any seed that was tried while the players were written."""
SIZES = (3, 4, 5)
BIDDINGS = ("open", "sealed")


def matches(pairs, games, biddings=BIDDINGS):
    for (player, rival), seats, bidding in product(pairs, SIZES, biddings):
        match = Match("kuhhandel", seats, {"bidding": bidding}, player, rival)
        played = list(run(match, range(FIRST_SEED, FIRST_SEED + games // seats)))
        stats = stats_of(match, played)
        mine, theirs = stats.standings
        low, high = mine.wins.interval
        print(
            f"{player} against {rival}, {seats} players, {bidding}:",
            f"{mine.wins.value:.1%} ({low:.1%}–{high:.1%}) of {stats.games} games;",
            f"{stats.unfinished} unfinished, {mine.faults + theirs.faults} faults,",
            f"slowest decision {mine.slowest_seconds * 1000:.0f} ms",
            flush=True,
        )


def endings():
    """An illegal move raises. A quarter of the games has each mix of options."""
    for (level, games), seats in product((("easy", 1000), ("normal", 1000), ("hard", 20)), SIZES):
        lengths = []
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            options = {"sealed": seed % 2 == 1, "short": seed % 4 > 1}
            for game, _ in computer_game([level] * seats, seed, **options):
                assert game.moves < 5000, f"seed {seed} does not end"
            lengths.append(game.moves)
        print(
            f"{level}, {seats} players: {games} games ended,",
            f"in {fmean(lengths):.0f} moves on average and {max(lengths)} at most",
            flush=True,
        )


FIXED = ("never-bid", "bid-all", "only-zeros", "always-accept")
PARTS = {
    "baseline": lambda: matches([("hard", "baseline")], games=240),
    "fixed": lambda: matches([(name, "normal") for name in FIXED], games=80),
    "levels": lambda: matches([("hard", "normal"), ("normal", "easy")], 90, ["sealed"]),
    "endings": endings,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    for part in parser.parse_args().parts or PARTS:
        PARTS[part]()
    print(f"{process_time():.0f} s of CPU")
