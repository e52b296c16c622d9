"""Between the rules and rollouts: rounds dealt for self-play, and rollouts replayed as games."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from core.games import Move, new_game
from core.games.tichu.cards import rank_of
from core.games.tichu.game import COLLECT, Tichu
from core.games.tichu.notation import play_move
from core.games.tichu.round import Round
from core.games.tichu.scoring import TICHU
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import Variant, hand_sizes
from core.players.tichu import heuristics
from core.players.tichu.rollouts import Rollout


def dealt(variant: Variant, seats: int, count: int, rng: Random) -> list[Round]:
    """Rounds after the exchange. Grand Tichu is called by the heuristic, with some noise."""
    rounds = [Round(variant, tuple(range(seats)), rng.randint(1, 6)) for _ in range(count)]
    for round_ in rounds:
        deck = list(variant.deck(seats))
        rng.shuffle(deck)
        sizes, cards = hand_sizes(variant, round_.order, round_.number), iter(deck)
        round_.deal(0, [[*islice(cards, size)] for size in sizes])
        for seat in list(round_.undrawn):
            alone = not any(round_.calls[partner] for partner in variant.partners(seat, seats))
            strong = heuristics.power(round_.hands[seat]) >= rng.gauss(heuristics.GRAND_POWER, 6)
            round_.draw(0, seat, grand=alone and strong)
    asked = [(r, seat) for r in rounds for seat in r.order if r.recipients[seat]]
    givers = [
        heuristics.Giver(s, r.hands[s], r.recipients[s], variant.partners(s, seats), r.calls)
        for r, s in asked
    ]
    for (round_, seat), gift in zip(asked, heuristics.gifts(givers), strict=True):
        round_.give(0, seat, gift)
    return rounds


def rollout_of(round_: Round) -> Rollout:
    seats = round_.order
    passed_on = [
        rank_of(round_.given[seat][0]) if (seat + 1) % len(seats) in round_.recipients[seat] else 0
        for seat in seats
    ]
    callers = {seat for seat in seats if not round_.bar_to_calling(seat)}
    return Rollout(round_.tricks.copy(), round_.calls[:], callers, passed_on)


def replayed(round_: Round, rollout: Rollout) -> Iterator[Tichu]:
    """Make the rollout's moves in `round_`. Yields the game before each turn, and at the end."""
    game = new_game("tichu", len(round_.order), {"variant": round_.variant.name})
    assert isinstance(game, Tichu)
    game.round = round_
    real = Rollout(round_.tricks, round_.calls, set(), rollout.passed_on)
    for seat, play, *_ in rollout.turns:
        yield game
        if play is None:
            game.apply(Move(seat, "pass"))
        else:
            if rollout.calls[seat] == TICHU and not round_.calls[seat]:
                game.apply(Move(seat, "tichu"))
            game.apply(play_move(seat, play, *real.wish_and_partner(play)))
        if round_.stage is RoundStage.WINDOW:
            game.apply(COLLECT)
        if round_.stage is RoundStage.GIFT:
            game.apply(Move(round_.tricks.owner, "gift", (str(real.dragon_taker()),)))
    yield game
