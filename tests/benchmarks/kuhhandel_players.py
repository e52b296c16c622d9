"""The Kuhhandel players' figures: `python -m tests.benchmarks.kuhhandel_players [PART ...]`."""

import argparse
import sys
from collections import defaultdict
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from unittest.mock import patch

from core.games.kuhhandel.events import Traded
from core.games.kuhhandel.money import exact_amounts
from core.games.kuhhandel.notation import write
from core.players import Decision, kuhhandel
from core.players.arena import Match, stats_of
from core.players.kuhhandel import PLAYERS
from core.players.kuhhandel.levels import HARD, TUNED
from core.players.kuhhandel.offers import disguised
from core.players.kuhhandel.player import play
from core.players.kuhhandel.stalls import trades_in_a_row
from tests.core.games.kuhhandel.playing import Played, computer_game

FIRST_SEED = 2_000_000
"""Far from any seed that was tried while the players were written."""
SIZES = (3, 4, 5)


def thrifty(player, view, rng):
    """The player's own moves, but in a long stall it offers at most half its cash, and accepts
    an offer of half the challenger's cards or more."""
    decision = player(view, rng)
    if not decision or view.left or trades_in_a_row(view) < 2 * len(view.herds):
        return decision
    move = decision.move
    if move.verb in ("counter", "accept"):
        thick = view.trade.offer.count >= view.purses[view.turn].count
        return Decision(write(view.seat, "accept")) if thick else decision
    target = move.words[:2] if move.verb == "trade" else ()
    most = min(sum(map(int, move.words[len(target) :])), sum(view.money) / 2)
    amount = max(amount for amount in exact_amounts(view.money) if amount <= most)
    return Decision(write(view.seat, move.verb, *target, *disguised(view.money, amount, rng)))


def hard_of(checkout):
    """Another checkout's `hard`, playing by this one's rules."""
    package = kuhhandel.__name__
    folder = str(checkout.joinpath(*package.split(".")))
    with patch.dict(sys.modules), patch.object(kuhhandel, "__path__", [folder]):
        for name in [name for name in sys.modules if name.startswith(f"{package}.")]:
            del sys.modules[name]
        player, levels = (import_module(f"{package}.{name}") for name in ("player", "levels"))
    return partial(player.play, levels.HARD)


def hard_with(**weights):
    return partial(play, HARD._replace(weights=TUNED._replace(**weights)))


def match(player, rival, games, seats=4):
    """Each deal is played from every seat. Half the deals have sealed bids."""
    kinds = [Match("kuhhandel", seats, {"bidding": b}, player, rival) for b in ("open", "sealed")]
    played = [kinds[n % 2].mirrored(FIRST_SEED + n) for n in range(games // seats)]
    stats = stats_of(kinds[0], played)
    mine, theirs = stats.standings
    low, high = mine.wins.interval
    print(
        f"{player} against {rival}, {seats} players:",
        f"{mine.wins.value:.1%} ({low:.1%}–{high:.1%}) of {stats.games} games;",
        f"{stats.unfinished} unfinished, {mine.faults + theirs.faults} faults,",
        f"slowest decision {mine.slowest_seconds * 1000:.0f} ms",
        flush=True,
    )


def endings():
    """An illegal move raises. A quarter of the games has each mix of options."""
    for (level, games), seats in product((("easy", 20), ("normal", 20), ("hard", 8)), SIZES):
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


def chances():
    """The chance that `hard` gives its offers against `normal`, and how often they win."""
    outcomes = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + 60):
        rng, game, said = Random(seed), Played(4, sealed=True), {}
        game.apply(game.deal(rng))
        while not game.over:
            seat = min(game.asked)
            decision = PLAYERS["normal" if seat else "hard"](game.view(seat), rng)
            if not seat and decision.move.verb in ("trade", "offer", "counter"):
                said[game.moves] = decision.reason.better
            game.apply(decision.move)
        trades = (
            e for e in game.view(0).events if isinstance(e, Traded) and 0 in (e.seat, e.rival)
        )
        mine = (trade for trade in trades if trade.seat == 0 or trade.counter)
        for chance, trade in zip(said.values(), mine, strict=True):
            if trade.winner is not None:
                outcomes[min(3, int(chance * 4))].append((chance, trade.winner == 0))
    for _, offers in sorted(outcomes.items()):
        chance, won = map(fmean, zip(*offers, strict=True))
        print(f"{len(offers)} offers given {chance:.0%} won {won:.0%}", flush=True)


FIXED = ("never-bid", "bid-all", "only-zeros", "always-accept")
PARTS = {
    "stall": lambda: match("thrifty", "hard", 240),
    "release": lambda: match("hard", "released", 160),
    "baseline": lambda: [match("hard", "baseline", 120, seats) for seats in SIZES],
    "levels": lambda: [match("hard", "normal", 120), match("normal", "easy", 120)],
    "fixed": lambda: [match(name, "normal", 40) for name in FIXED],
    "habits": lambda: [match(name, "hard", 48) for name in ("early-trader", "keeper")],
    "chances": chances,
    "endings": endings,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--release", type=Path, help="a checkout, for the part `release`")
    arguments = parser.parse_args()
    PLAYERS["thrifty"] = partial(thrifty, PLAYERS["hard"])
    PLAYERS["early-trader"] = hard_with(trade_threshold=0.15)
    PLAYERS["keeper"] = hard_with(keeping=7)
    if arguments.release:
        PLAYERS["released"] = hard_of(arguments.release)
    elif "release" in (arguments.parts or PARTS):
        parser.error("the part `release` needs --release")
    for part in arguments.parts or PARTS:
        PARTS[part]()
    print(f"{process_time():.0f} s of CPU")
