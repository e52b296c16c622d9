"""The Tichu players' figures that `hanpan arena` does not give.

python -m tests.tools.tichu_figures agreement   # with the people of the outside test data
python -m tests.tools.tichu_figures calls normal
python -m tests.tools.tichu_figures speed
python -m tests.tools.tichu_figures soak easy normal --games 1000

`hurried` is `hard` on less work, for the arena: tests/tools/tichu_figures.py:hurried
"""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

import click

from core.games import Move, new_game
from core.games.tichu.cards import rank_of
from core.games.tichu.notation import read_play
from core.games.tichu.scoring import TICHU
from core.games.tichu.variants import CLASSIC, VARIANTS
from core.players.arena.figures import share
from core.players.tichu import PLAYERS
from core.players.tichu.levels import HARD
from core.players.tichu.networks import trained
from core.players.tichu.search import foresee
from core.players.tichu.weighing import HORIZON
from core.records import Record
from tests.shared import shared_records
from tests.tools.self_play.dealing import dealt, playout_of

hurried = replace(HARD, work=HARD.work // 4)
LEVELS = PLAYERS | {"hurried": hurried}


@click.group()
def main():
    pass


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


@main.command()
@click.option("--level", default="hard", type=click.Choice(list(LEVELS)))
@click.option("--every", default=1, help="Ask only about every so-manyth decision.")
def agreement(level, every):
    """How often a level makes the play or pass that a person made. A call counts as a miss."""
    by_record, seen, calls = [], 0, 0
    for entry in shared_records("tichu-people"):
        record = Record(**{key: entry[key] for key in Record.__struct_fields__ if key in entry})
        same = []
        for view, move in unforced(record):
            if (seen := seen + 1) % every == 0:
                own = LEVELS[level](view, Random(0)).move
                calls += own.verb == "tichu"
                same.append(own.verb == move.verb and ranks_of(own) == ranks_of(move))
        by_record.append((sum(same), len(same)))
    asked = sum(count for _, count in by_record)
    print(f"{share(by_record)} of {asked} decisions out of {seen}; {calls} misses were calls")


@main.command()
def speed():
    """Play-outs a second, in waves as the search makes them: 4 moves tried on 24 fresh deals."""
    networks, rng = trained(CLASSIC.name), Random(0)
    for label, start, horizon in (
        ("whole rounds", 0, 1000),
        ("from mid-round to the end", 20, 1000),
        ("as the search plays them, from mid-round to the judge", 20, HORIZON),
    ):
        rates = []
        for _ in range(15):
            deals = [*map(playout_of, dealt(CLASSIC, 4, 24, rng))]
            foresee(networks, deals, 0, start)
            began, playouts = process_time(), []
            for deal in deals:
                for option in deal.next_choice()[:4]:
                    playouts.append(deal.copy())
                    playouts[-1].make(option)
            foresee(networks, playouts, 0, horizon)
            rates.append(len(playouts) / (process_time() - began))
        print(f"{label}: {median(rates):.0f} a second ({min(rates):.0f} to {max(rates):.0f})")


def play_game(players, options, rng, until=lambda game: game.over):
    """Through the full rules, which raise at an illegal move."""
    game, seats = new_game("tichu", len(players), options), range(len(players))
    while not until(game):
        move = game.deal(rng) or game.automatic()
        for seat in () if move else game.asked or seats:
            if decision := players[seat](game.view(seat), rng):
                move = decision.move
                break
        game.apply(move or game.countdown.move)
    return game


@main.command()
@click.argument("level", type=click.Choice(list(LEVELS)))
@click.option("--rounds", default=200)
def calls(level, rounds):
    """How often a level calls Tichu against itself, and makes it. A round stops once that shows."""

    def settled(game):
        now = game.round
        return now.tricks.out or (len(now.has_played) == 4 and TICHU not in now.calls)

    called, made = [], []
    for number in range(1, rounds + 1):
        now = play_game([LEVELS[level]] * 4, {}, Random(f"calls {number}"), settled).round
        callers = [seat for seat in now.order if now.calls[seat] == TICHU]
        called.append((len(callers), 4))
        made.append((sum(seat == now.tricks.out[0] for seat in callers), len(callers)))
        if number % 50 == 0 or number == rounds:
            print(f"{number} rounds: called {share(called)}, made {share(made)}", flush=True)


@main.command()
@click.argument("levels", nargs=-1, required=True, type=click.Choice(list(LEVELS)))
@click.option("--games", default=20, help="At each size.")
@click.option("--long-every", default=5, help="So-manyth games go beyond their first round.")
@click.option("--guest", type=click.Choice(list(LEVELS)), help="A level for just one seat.")
def soak(levels, games, long_every, guest):
    """Short games at every size of table, with these levels seated in turn."""
    for variant in VARIANTS.values():
        for seats in variant.seats:
            count = Counter()
            for number in range(games):
                long, rng = number % long_every == 0, Random(f"soak {seats} {number}")
                length = (
                    {"target": 150 if long else 1} if variant.first_look else {"rounds": 1 + long}
                )
                players = [LEVELS[levels[(s + number) % len(levels)]] for s in range(seats)]
                if guest:
                    players[number % seats] = LEVELS[guest]
                game = play_game(players, {"variant": variant.name, **length}, rng)
                count.update(games=1, rounds=len(game.sheet), moves=game.moves)
            print(f"{variant.name}, {seats} seats: {dict(count)}, all legal", flush=True)


if __name__ == "__main__":
    main()
