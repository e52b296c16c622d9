"""The Tichu players' figures that `hanpan arena` does not give.

python -m tests.benchmarks.tichu_players agreement   # with the people of the outside test data
python -m tests.benchmarks.tichu_players overtaking  # the same, where their partner had called
python -m tests.benchmarks.tichu_players labels
python -m tests.benchmarks.tichu_players calls normal
python -m tests.benchmarks.tichu_players speed
python -m tests.benchmarks.tichu_players soak easy normal --games 1000
"""

import os
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import islice
from math import inf
from random import Random
from statistics import median
from time import process_time

import click

from core.games import Move, new_game
from core.games.tichu.cards import rank_of
from core.games.tichu.notation import read_play
from core.games.tichu.scoring import TICHU
from core.games.tichu.variants import CLASSIC, VARIANTS
from core.players.arena.stats import share
from core.players.tichu.conventions import convention
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate, roll_out
from core.players.tichu.levels import EASY, HARD, NORMAL
from core.players.tichu.lines import WaysOut
from core.players.tichu.networks import trained
from core.players.tichu.play_deals import PlayDeals
from core.players.tichu.search import FULL_EFFORT
from core.players.tichu.training.rounds import dealt, rollout_of
from core.players.workers import Workers
from core.records import Record
from tests.core.players.tichu.sure_moves import SURE_MOVES, sure
from tests.shared import shared_records

LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
LONG_SEARCH = Effort(10 * FULL_EFFORT.work, standard_errors=4, batch=96)


@click.group()
def main():
    pass


def on_all_cores(function, items):
    with Workers(os.cpu_count()) as workers:
        return list(workers.map(function, items))


def ranks_of(move):
    """A play with its suits and its wish aside; nothing for a pass."""
    return [*map(rank_of, read_play(move.words).cards)]


def unforced(record):
    """Each view in which a person had a choice of play or pass, and what they chose."""
    for game, text in zip(record.steps(), record.moves, strict=False):
        move = Move.parse(text)
        if move.verb in ("play", "pass") and (view := game.view(move.seat)).in_turn:
            plays = {tuple(map(rank_of, play.cards)) for play in view.plays()}
            if len(plays) + view.may_pass > 1:
                yield view, move


def record_of(entry):
    return Record(**{key: entry[key] for key in Record.__struct_fields__ if key in entry})


def agreed(level, every, numbered):
    """In one record: how many of the person's decisions the level made too, out of how many."""
    number, entry = numbered
    # The person called nothing at these moments, so the level is asked only for its play.
    player, same = replace(LEVELS[level], calling_chance=inf), []
    for view, move in islice(unforced(record_of(entry)), number % every, None, every):
        own = player(view, Random(0)).move
        same.append(own.verb == move.verb and ranks_of(own) == ranks_of(move))
    return sum(same), len(same)


@main.command()
@click.option("--level", default="hard", type=click.Choice(list(LEVELS)))
@click.option("--every", default=1, help="Ask only about every Nth decision.")
def agreement(level, every):
    """How often a level makes the play or pass that a person made."""
    by_record = on_all_cores(
        partial(agreed, level, every), enumerate(shared_records("tichu-people"))
    )
    print(f"{share(by_record)} of {sum(count for _, count in by_record)} decisions")


@main.command()
def overtaking():
    """How often a calling partner's play is beaten, while the call is undecided."""
    beaten = {name: [] for name in ("people", "normal", "hard")}
    for entry in shared_records("tichu-people"):
        for view, move in unforced(record_of(entry)):
            if view.may_pass and convention(view, None) == "make-way":
                for name, found in beaten.items():
                    made = LEVELS[name](view, Random(0)).move if name in LEVELS else move
                    found.append((made.verb == "play", 1))
    for name, found in beaten.items():
        print(f"{name}: {share(found)} of {len(found)}")


@main.command()
@click.option("--seeds", default=4, help="Each turns the table a step further.")
def labels(seeds):
    """Each sure move's lead over the best other in a long search, and how often levels make it."""
    for position in SURE_MOVES:
        view, right = position.view(), position.answers
        moves, ways = [*view.choices(), *[None] * (not view.question)], WaysOut(view, view.seat)
        lines = {line: 0 for move in moves for line in ways.lines(move)}
        estimates = evaluate(view, lines, Random("labels"), LONG_SEARCH)
        own = next(each for each in estimates if each.candidate.move in right)
        other = next(each for each in estimates if each.candidate.move not in right)
        made = {
            name: sum(sure(LEVELS[name], position.turned(seed % 4), seed) for seed in range(seeds))
            for name in ("normal", "hard")
        }
        lead = f"{own.value - other.value:+.0f} ± {max(own.error, other.error):.0f}"
        print(f"{position.name}: {lead} against {other.candidate.move}; of {seeds}, {made}")


@main.command()
def speed():
    """Rollouts a second, in batches as the search makes them: 4 moves tried on 24 fresh deals."""
    networks, rng = trained(CLASSIC.name), Random(0)
    for label, start, horizon in (
        ("whole rounds", 0, 1000),
        ("from mid-round to the end", 20, 1000),
        ("as the search plays them, from mid-round to the value network", 20, PlayDeals.horizon),
    ):
        rates = []
        for _ in range(15):
            deals = [*map(rollout_of, dealt(CLASSIC, 4, 24, rng))]
            roll_out(networks, deals, 0, start)
            began, rollouts = process_time(), []
            for deal in deals:
                for action in deal.next_choice()[:4]:
                    rollouts.append(deal.copy())
                    rollouts[-1].make(action)
            roll_out(networks, rollouts, 0, horizon)
            rates.append(len(rollouts) / (process_time() - began))
        print(f"{label}: {median(rates):.0f} a second ({min(rates):.0f} to {max(rates):.0f})")


def play_game(players, options, rng, until=lambda game: game.over, log=None):
    """Through the full rules, which raise at an illegal move. The moves are added to `log`."""
    game, seats = new_game("tichu", len(players), options), range(len(players))
    while not until(game):
        move = game.deal(rng) or game.automatic()
        for seat in () if move else game.asked or seats:
            if decision := players[seat](game.view(seat), rng):
                move = decision.move
                break
        made = game.apply(move or game.countdown.move)
        if log is not None:
            log.append(str(made))
    return game


def callers(level, number):
    """In one round: how many called Tichu, and how many made it. It stops once that shows."""

    def settled(game):
        now = game.round
        return now.tricks.out or (len(now.has_played) == 4 and TICHU not in now.calls)

    now = play_game([LEVELS[level]] * 4, {}, Random(f"calls {number}"), settled).round
    seats = [seat for seat in now.order if now.calls[seat] == TICHU]
    return len(seats), sum(seat == now.tricks.out[0] for seat in seats)


@main.command()
@click.argument("level", type=click.Choice(list(LEVELS)))
@click.option("--rounds", default=200)
def calls(level, rounds):
    """How often a level calls Tichu against itself, and makes it."""
    counts = on_all_cores(partial(callers, level), range(rounds))
    print(f"called {share([(called, 4) for called, _ in counts])}")
    print(f"made {share([(made, called) for called, made in counts])}")


def short_game(levels, variant, seats, number):
    """The levels are seated in turn. One game in five goes beyond its first round."""
    long = number % 5 == 0
    length = {"target": 150 if long else 1} if variant.first_look else {"rounds": 1 + long}
    players = [LEVELS[levels[(seat + number) % len(levels)]] for seat in range(seats)]
    game = play_game(players, {"variant": variant.name, **length}, Random(f"soak {seats} {number}"))
    return Counter(games=1, rounds=len(game.sheet), moves=game.moves)


@main.command()
@click.argument("levels", nargs=-1, required=True, type=click.Choice(list(LEVELS)))
@click.option("--games", default=20, help="At each size.")
def soak(levels, games):
    """Short games at every size of table, sooner than the arena plays them."""
    for variant in VARIANTS.values():
        for seats in variant.seats:
            counts = on_all_cores(partial(short_game, levels, variant, seats), range(games))
            print(f"{variant.name}, {seats} seats, all legal: {sum(counts, Counter())}", flush=True)


if __name__ == "__main__":
    main()
