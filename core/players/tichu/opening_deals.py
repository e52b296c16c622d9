"""Sampled deals before the first lead, for Grand Tichu, early calls and the exchange."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import islice
from random import Random

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import MAH_JONG, Card, Cards, rank_of, without
from core.games.tichu.notation import read_card
from core.games.tichu.scoring import GRAND_TICHU, TICHU
from core.games.tichu.tricks import Tricks
from core.games.tichu.variants import hand_sizes
from core.players.tichu import heuristics
from core.players.tichu.lines import Line
from core.players.tichu.rollouts import Rollout

Gift = tuple[Card, ...]

_STAKES = {"tichu": TICHU, "grand": GRAND_TICHU}
_SHUFFLES = 60
"""The most tries at sampling first cards strong enough for a seat that called Grand Tichu."""


class OpeningDeals:
    """Samples deals around one seat's cards. The other seats exchange by the heuristics."""

    horizon = 0

    def __init__(self, view: TichuView, seat: Seat, rng: Random) -> None:
        self._view, self._seat, self._rng = view, seat, rng
        self._seats = range(len(view.order))
        self._recipients = [view.rules.recipients(s, view.order, view.round) for s in self._seats]

    def after(self, lines: Sequence[Line], count: int) -> list[Rollout]:
        """Each of the lines in turn, on the same `count` new deals, up to the first lead."""
        view, seat, rollouts = self._view, self._seat, []
        deals = [self._deal() for _ in range(count)]
        usual = cache(partial(self._gifts, deals))
        for move in (line.move for line in lines):
            calls, own = [*view.calls], view.given
            if move and move.verb == "give":
                own = tuple(map(read_card, move.words))
            elif move and move.verb in _STAKES:
                calls[seat] = _STAKES[move.verb]
            for hands, gifts in zip(deals, usual(tuple(calls)), strict=True):
                given = [*gifts[:seat], own or gifts[seat], *gifts[seat + 1 :]]
                rollouts.append(self._exchanged(hands, given, calls))
        return rollouts

    def _deal(self) -> list[Cards]:
        view, look = self._view, self._view.rules.first_look
        sizes = hand_sizes(view.rules, view.order, view.round)
        deck = without(view.rules.deck(len(sizes)), view.hand)
        begun = [view.hand if seat == self._seat else () for seat in self._seats]
        for seat in self._seats:
            if view.calls[seat] and seat != self._seat:
                for _ in range(_SHUFFLES):
                    begun[seat] = tuple(sorted(self._rng.sample(deck, look or 0)))
                    if heuristics.power(begun[seat]) >= 0.8 * heuristics.GRAND_POWER:
                        break
                deck = without(deck, begun[seat])
        cards = iter(self._rng.sample(deck, len(deck)))
        return [
            tuple(sorted([*hand, *islice(cards, size - len(hand))]))
            for hand, size in zip(begun, sizes, strict=True)
        ]

    def _gifts(self, deals: list[list[Cards]], calls: Sequence[int]) -> list[list[Gift]]:
        seats, partners = len(calls), self._view.rules.partners
        givers = [
            heuristics.Giver(seat, hand, self._recipients[seat], partners(seat, seats), calls)
            for hands in deals
            for seat, hand in enumerate(hands)
        ]
        gifts = heuristics.gifts(givers)
        return [gifts[start : start + seats] for start in range(0, len(gifts), seats)]

    def _exchanged(self, hands: list[Cards], gifts: list[Gift], calls: Sequence[int]) -> Rollout:
        after, passed_on = [[*hand] for hand in hands], [0] * len(hands)
        for seat, gift in enumerate(gifts):
            for to, card in zip(self._recipients[seat], gift, strict=True):
                after[seat].remove(card)
                after[to].append(card)
                if to == (seat + 1) % len(hands):
                    passed_on[seat] = rank_of(card)
        leader = next(seat for seat, hand in enumerate(after) if MAH_JONG in hand)
        tricks = Tricks.led_by(leader, [tuple(sorted(hand)) for hand in after], self._view.rules)
        return Rollout(tricks, list(calls), {s for s in self._seats if not calls[s]}, passed_on)
