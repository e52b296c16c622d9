"""How well, and how quickly, Tichu rounds are reviewed. Each line is the total so far.

python -m tests.benchmarks.tichu_review losses random easy normal --rounds 8
python -m tests.benchmarks.tichu_review blunders --rounds 20
python -m tests.benchmarks.tichu_review reasons --rounds 4
python -m tests.benchmarks.tichu_review endings --games 100
python -m tests.benchmarks.tichu_review sure-things --games 200
"""

from random import Random
from statistics import fmean, stdev
from time import process_time
from unittest.mock import patch

import click

from core.games import Move
from core.players.arena.stats import share
from core.players.review import flagged, positions, review
from core.players.tichu import PLAYERS, coach
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate, play_out
from core.players.tichu.lines import Line
from core.players.tichu.reasons import parts
from core.records import Record
from tests.benchmarks.tichu_players import LONG_SEARCH, play_game
from tests.core.players.tichu.test_endgame import checked, last_two
from tests.core.players.tichu.test_ways_out import first_out, sure_thing

BLUNDER = 40
"""The points that a planted move must lose in the long search."""


@click.group()
def main():
    pass


def self_play(level, number):
    """The decisions of one round."""
    rng, moves = Random(f"review {number}"), []
    play_game([PLAYERS[level]] * 4, {}, rng, until=lambda game: game.settled, log=moves)
    record = Record(game="tichu", players=tuple("ABCD"), moves=tuple(moves))
    return [*positions(record.game, record.steps(), record.moves)]


def timed_review(decisions):
    """The verdicts, and the seconds that each took."""
    verdicts, seconds = [], []
    for decision in decisions:
        began = process_time()
        verdicts.append(review(decision))
        seconds.append(process_time() - began)
    return flagged(verdicts), seconds


def cost(rounds):
    totals = [*map(sum, rounds)]
    return (
        f"a round takes {fmean(totals):.1f} s, and {max(totals):.1f} at most; "
        f"a decision {max(map(max, rounds)):.2f} at most"
    )


@main.command()
@click.argument("levels", nargs=-1, required=True, type=click.Choice(list(PLAYERS)))
@click.option("--rounds", default=8)
def losses(levels, rounds):
    """The points that one player loses in a round of self-play, by the review."""
    for level in levels:
        lost, times = [], []
        for number in range(rounds):
            verdicts, seconds = timed_review(self_play(level, number))
            lost.append(sum(verdict.loss for verdict in verdicts) / 4)
            times.append(seconds)
        error = stdev(lost) / rounds**0.5
        print(f"{level}: {fmean(lost):.0f}, standard error {error:.0f}; {cost(times)}", flush=True)


def planted(decision, rng):
    """The decision with a random other move, if the long search finds that a blunder."""
    view, played = decision.view, Move.parse(decision.played)
    if not (others := [move for move in view.choices() if move != played]):
        return None
    other = rng.choice(others)
    best, _ = evaluate(view, {Line(played): 0, Line(other): BLUNDER}, rng, LONG_SEARCH)
    return decision._replace(played=str(other)) if best.candidate.move == played else None


@main.command()
@click.option("--rounds", default=20)
@click.option("--tries", default=16, help="At planting a blunder, in each round.")
@click.option("--seed", default=1000)
def blunders(rounds, tries, seed):
    """How many planted blunders are flagged, and how many of `hard`'s own decisions."""
    found, own, times = [], [], []
    for number in range(seed, seed + rounds):
        decisions, rng = self_play("hard", number), Random(f"blunders {number}")
        verdicts, seconds = timed_review(decisions)
        own += [(verdict.flagged, 1) for verdict in verdicts]
        times.append(seconds)
        for decision in rng.sample(decisions, min(tries, len(decisions))):
            if blunder := planted(decision, rng):
                others = [verdict for verdict in verdicts if verdict.move != blunder.move]
                swapped = {each.move: each for each in flagged([*others, review(blunder)])}
                found.append((swapped[blunder.move].flagged, 1))
        print(
            f"{len(times)} rounds. Blunders: {share(found)} of {len(found)}. "
            f"Own: {share(own)} of {len(own)}. {cost(times)}",
            flush=True,
        )


def longer_look(view, best, other, rng, deals):
    """The parts of the gap, on so many new deals."""
    ends = next(play_out(view, (best, other), rng, Effort(1, batch=deals)))
    return parts(view, (best, other), ends)


@main.command()
@click.option("--rounds", default=4)
def reasons(rounds):
    """Each flagged reason of `easy`'s play, against ten times as many deals."""
    agree, largest = [], []
    for number in range(rounds):
        for decision in self_play("easy", number):
            with (
                patch.object(coach, "why_better", wraps=coach.why_better) as asked,
                patch("core.players.tichu.reasons.parts", wraps=parts) as measured,
            ):
                reason = review(decision).reason
            if not (reason and reason.error):
                continue
            deals = 10 * len(measured.call_args.args[2][0])
            found = longer_look(*asked.call_args.args[:3], Random(number), deals)
            again = [part.reason() for part in found]
            same = [r for r in again if (r.message, r.seat) == (reason.message, reason.seat)]
            # The card points go by one of two names.
            same = (same or again[-1:])[0]
            largest.append((same.points == max(each.points for each in again), 1))
            if same.message == reason.message:
                gaps = abs(same.better - reason.better), abs(same.worse - reason.worse)
                agree.append((sum(gap <= 2 * reason.error for gap in gaps), 2))
            print(
                f"{len(largest)} reasons. Still the largest part: {share(largest)}. "
                f"Figures within two standard errors: {share(agree) if agree else '-'}",
                flush=True,
            )


@main.command()
@click.option("--games", default=100)
def endings(games):
    """Two players with 6 to 12 cards. It fails where `hard` or the review differs from minimax."""
    count = 0
    for seed in range(1000, 1000 + games):
        count += checked(last_two(seed, 6 + seed % 7), Random(seed))
        print(f"{seed - 999} endings, {count} decisions, all exact", flush=True)


@main.command()
@click.option("--games", default=200)
def sure_things(games):
    """How often `hard` goes out first where it surely can, with a call at stake."""
    first = 0
    for seed in range(1000, 1000 + games):
        first += first_out(PLAYERS["hard"], sure_thing(seed), Random(seed)) == 0
        print(f"{first} of {seed - 999}", flush=True)


if __name__ == "__main__":
    main()
