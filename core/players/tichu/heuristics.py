"""Hand-written rules for Grand Tichu, the exchange, the plain play and the special cards.

These are written down rather than learnt, so that a human partner can rely on them.
"""

from collections.abc import Iterable, Sequence
from math import tanh
from typing import NamedTuple

import numpy as np

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import (
    ACE,
    DRAGON,
    KING,
    MAH_JONG,
    PHOENIX,
    QUEEN,
    RANKS,
    Card,
    Cards,
    rank_of,
    without,
)
from core.games.tichu.combinations import Action, Play
from core.games.tichu.plays import bombs, spare_first
from core.games.tichu.scoring import TICHU
from core.games.tichu.tricks import Tricks
from core.games.tichu.variants import Seats
from core.players.tichu.planning import DOGS, SINGLE_COST, WIDTH, Array, plan, stacked, tally

_POWER = {rank_of(DRAGON): 22, rank_of(PHOENIX): 24, ACE: 11, KING: 3}
_BOMB_POWER = 25
GRAND_POWER = 38
"""The first cards' `power` from which Grand Tichu pays."""

_STRONG = 190
"""A hand that costs less than this, after its gifts to the rivals, keeps its best cards."""


def power(first_cards: Cards) -> int:
    tops = sum(_POWER.get(rank_of(card), 0) for card in first_cards)
    return tops + _BOMB_POWER * bool(bombs(first_cards))


def caution(view: TichuView, seat: Seat) -> float:
    """How much surer than usual a call must be: more when well ahead near the end, less behind."""
    ours, theirs = view.scores[seat], view.scores[view.opponents[0]]
    to_go = max(TICHU, (view.target or 0) - max(ours, theirs))
    return 0.15 * TICHU / to_go * tanh((ours - theirs) / 200)


def grand_strength(view: TichuView, seat: Seat) -> float:
    """The first cards' power, as a share of what Grand Tichu needs at this score."""
    if any(view.calls[partner] for partner in view.partners):
        return 0
    # A rival's call shows where the best cards are.
    needed = GRAND_POWER * (1 + 1.5 * caution(view, seat) + 0.25 * any(view.calls))
    return power(view.hand) / needed


class Giver(NamedTuple):
    """A seat in the exchange."""

    seat: Seat
    hand: Cards
    recipients: Seats
    partners: Seats
    calls: Sequence[int]


def gifts(givers: Sequence[Giver]) -> list[tuple[Card, ...]]:
    """Each giver's cards, by recipient. Rivals' are chosen first, from the cards least needed."""
    hands = [giver.hand for giver in givers]
    chosen = [list(giver.recipients) for giver in givers]
    turns = [_rivals_first(giver) for giver in givers]
    for step in range(max(map(len, turns))):
        active = [index for index, turn in enumerate(turns) if step < len(turn)]
        now, after = _costs_without_one([hands[index] for index in active])
        helps = [
            _gift_worth(givers[index], givers[index].recipients[turns[index][step]], cost < _STRONG)
            for index, cost in zip(active, now.tolist(), strict=True)
        ]
        for index, rank in zip(active, (after - helps).argmin(axis=1).tolist(), strict=True):
            chosen[index][turns[index][step]] = card = card_of(hands[index], rank)
            hands[index] = without(hands[index], [card])
    return [tuple(cards) for cards in chosen]


def gift(view: TichuView, seat: Seat) -> tuple[Card, ...]:
    return gifts([Giver(seat, view.hand, view.recipients, view.partners, view.calls)])[0]


def card_of(hand: Cards, rank: int) -> Card:
    return next(card for card in spare_first(hand) if rank_of(card) == rank)


def _rivals_first(giver: Giver) -> list[int]:
    places = range(len(giver.recipients))
    return sorted(places, key=lambda place: giver.recipients[place] in giver.partners)


def _costs_without_one(hands: Sequence[Cards]) -> tuple[Array, Array]:
    """What each hand costs, and what it would cost with one card less of each rank."""
    tallies = stacked(map(tally, hands))
    hand, rank = np.nonzero(tallies)
    costs = plan(np.concatenate([tallies, tallies[hand] - np.eye(WIDTH, dtype=np.int8)[rank]])).cost
    after = np.full(tallies.shape, np.inf)
    after[hand, rank] = costs[len(hands) :]
    for index, cards in enumerate(hands):
        for bomb in bombs(cards)[:1]:
            needed = [rank_of(card) for card in bomb.cards if tallies[index, rank_of(card)] == 1]
            after[index, needed] += 200
    return costs[: len(hands)], after


def _gift_worth(giver: Giver, to: Seat, strong: bool) -> Array:
    """What it is worth to the giver that this seat gets a card of each rank."""
    if to not in giver.partners:
        worth = 1.1 * SINGLE_COST
        worth[rank_of(MAH_JONG)] -= 80  # It brings the first lead.
        worth[DOGS] += 80 if giver.calls[to] else 0
    elif giver.calls[to] or not (strong or giver.calls[giver.seat]):
        worth = (-4.0 if giver.calls[to] else -1.5) * SINGLE_COST
        worth[DOGS] -= 200
    else:
        worth = -0.5 * SINGLE_COST
        worth[DOGS] += 60 if giver.calls[giver.seat] else 0
    return np.asarray(worth)


def plain_play(tricks: Tricks, actions: Sequence[Action]) -> list[Action]:
    """What a partner expects: the lowest play that breaks nothing up, or a pass if there is none.

    The list is empty where it would take a top card or a bomb, since that is a matter of judgement.
    """
    hand = tricks.hands[tricks.turn]
    plays = [play for play in actions if play and not play.bomb]
    left = [hand, *(without(hand, play.cards) for play in plays)]
    now, *after = plan(stacked(map(tally, left))).turns.tolist()
    whole = [play for play, turns in zip(plays, after, strict=True) if turns < now]
    if not tricks.top:
        return [*sorted(whole, key=lambda play: (rank_of(play.cards[0]), -len(play.cards)))[:1]]
    ours = tricks.owner in tricks.variant.partners(tricks.turn, len(tricks.order))
    dearest = QUEEN if ours else ACE
    if cheap := [play for play in whole if rank_of(play.cards[-1]) < dearest]:
        return [min(cheap, key=lambda play: play.rank)]
    return [None] if ours or not (whole or any(play and play.bomb for play in actions)) else []


def wish(hand: Cards, play: Play, passed_on: int) -> int:
    """Ask the next player for the rank that was passed to them, or else for a low one we lack."""
    if len(play.cards) > 1:
        return 0
    held = set(map(rank_of, hand))
    return passed_on if passed_on in RANKS else next((r for r in RANKS if r not in held), 0)


def dog_partner(tricks: Tricks, seat: Seat, calls: Sequence[int]) -> Seat:
    """The partner who called, or else the one who is nearest to going out."""
    hands, partners = tricks.hands, tricks.variant.partners(seat, len(tricks.order))
    return min(partners, key=lambda to: (not hands[to], -calls[to], len(hands[to])))


def dragon_taker(rivals: Iterable[Seat], counts: Sequence[int], calls: Sequence[int]) -> Seat:
    """The rival who is likeliest to be last, and so to lose their tricks."""
    return max(rivals, key=lambda to: counts[to] * (1 if calls[to] else 2))
