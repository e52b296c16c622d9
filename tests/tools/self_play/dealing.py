"""Rounds that are ready for their first lead."""

from itertools import islice

from core.games.tichu.cards import rank_of
from core.games.tichu.round import Round
from core.games.tichu.variants import hand_sizes
from core.players.tichu import heuristics
from core.players.tichu.rollouts import Rollout


def dealt(variant, seats, count, rng):
    """Rounds after the exchange. Grand Tichu is called by custom, give or take, as people do."""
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
    asked = [
        (round_, seat) for round_ in rounds for seat in round_.order if round_.recipients[seat]
    ]
    givers = [
        heuristics.Giver(s, r.hands[s], r.recipients[s], variant.partners(s, seats), r.calls)
        for r, s in asked
    ]
    for (round_, seat), cards in zip(asked, heuristics.gifts(givers), strict=True):
        round_.give(0, seat, cards)
    return rounds


def rollout_of(round_):
    seats = round_.order
    passed_on = [
        rank_of(round_.given[seat][0]) if (seat + 1) % len(seats) in round_.recipients[seat] else 0
        for seat in seats
    ]
    callers = {seat for seat in seats if not round_.bar_to_calling(seat)}
    return Rollout(round_.tricks.copy(), round_.calls[:], callers, passed_on)
