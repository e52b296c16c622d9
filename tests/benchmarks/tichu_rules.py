"""Random rounds of Tichu a second, on one core: `python -m tests.benchmarks.tichu_rules [ROUNDS]`.

Each player picks evenly among their legal plays and the pass, and never calls. Each figure is
the median and range of five runs of ROUNDS fresh deals.
"""

import sys
from random import Random
from time import process_time

from core.games import Move, new_game
from core.games.tichu.cards import DECK, MAH_JONG, RANKS
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.scoring import sums
from core.games.tichu.tricks import RoundStage, Tricks


def random_play(tricks, rng):
    """A play and its wish; `None` to pass."""
    plays = tricks.legal()
    choice = rng.randrange(len(plays) + tricks.may_pass())
    if choice == len(plays):
        return None
    return plays[choice], rng.choice(RANKS) if MAH_JONG in plays[choice].cards else 0


def from_state(game, seat, rng):
    match game.round.stage:
        case RoundStage.PLAY:
            chosen = random_play(game.round.tricks, rng)
            return play_move(seat, *chosen) if chosen else Move(seat, "pass")
        case RoundStage.EXCHANGE:
            return give_move(seat, rng.sample(game.round.hands[seat], 3))
        case RoundStage.GIFT:
            return Move(seat, "gift", (str((seat + rng.choice((1, 3))) % 4),))
    return Move(seat, "draw")


def from_view(game, seat, rng):
    return rng.choice([m for m in game.view(seat).choices() if m.verb not in ("tichu", "grand")])


def refereed(choose, rng):
    """Deal, draw, exchange, play and score, with every move checked and told."""
    game = new_game("tichu", 4)
    game.apply(game.deal(rng))
    while not game.sheet:
        awaited = game.round.awaited
        game.apply(choose(game, awaited[0], rng) if awaited else game.countdown.move)


def tricks_only(rng):
    """The tricks alone, unchecked, as a search plays them."""
    deck = rng.sample(DECK, len(DECK))
    hands = [tuple(sorted(deck[seat::4])) for seat in range(4)]
    tricks = Tricks.led_by(deck.index(MAH_JONG) % 4, hands)
    while tricks.stage is not RoundStage.OVER:
        if tricks.stage is RoundStage.WINDOW:
            tricks.collect()
        elif tricks.stage is RoundStage.GIFT:
            tricks.give((tricks.owner + 1) % 4)
        elif chosen := random_play(tricks, rng):
            tricks.play(tricks.turn, *chosen)
        else:
            tricks.pass_()
    sums(tricks, (0, 0, 0, 0))


def rate(one_round, rounds, rng):
    start = process_time()
    for _ in range(rounds):
        one_round(rng)
    return rounds / (process_time() - start)


def main(rounds=400):
    ways = {
        "through the full rules": lambda rng: refereed(from_state, rng),
        "the same, with a view built for every decision": lambda rng: refereed(from_view, rng),
        "tricks alone, unchecked": tricks_only,
    }
    for seed, (name, one_round) in enumerate(ways.items()):
        rng = Random(seed)
        slowest, _, median, _, fastest = sorted(rate(one_round, rounds, rng) for _ in range(5))
        print(f"{median:5.0f} rounds a second ({slowest:.0f}–{fastest:.0f}) {name}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
