"""Whether a long search confirms the labelled positions, and the levels make their moves.

python -m tests.benchmarks.tichu_players [--seeds 4]
"""

from random import Random

import click

from core.games import new_game
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate
from core.players.tichu.levels import HARD, NORMAL
from core.players.tichu.lines import WaysOut
from core.players.tichu.search import FULL_EFFORT
from tests.core.players.tichu.sure_moves import SURE_MOVES, sure

LEVELS = {"normal": NORMAL, "hard": HARD}
LONG_SEARCH = Effort(10 * FULL_EFFORT.work, standard_errors=4, batch=96)


@click.command()
@click.option("--seeds", default=4, help="Each turns the table a step further.")
def main(seeds):
    """Each sure move's lead over the best other in a long search, and how often levels make it."""
    for position in SURE_MOVES:
        view, right = position.view(), position.answers
        moves, ways = [*view.choices(), *[None] * (not view.question)], WaysOut(view, view.seat)
        lines = {line: 0 for move in moves for line in ways.lines(move)}
        estimates = evaluate(view, lines, Random("labels"), LONG_SEARCH)
        own = next(each for each in estimates if each.candidate.move in right)
        other = next(each for each in estimates if each.candidate.move not in right)
        made = {
            name: sum(sure(level, position.turned(seed % 4), seed) for seed in range(seeds))
            for name, level in LEVELS.items()
        }
        lead = f"{own.value - other.value:+.0f} ± {max(own.error, other.error):.0f}"
        print(f"{position.name}: {lead} against {other.candidate.move}; of {seeds}, {made}")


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


if __name__ == "__main__":
    main()
