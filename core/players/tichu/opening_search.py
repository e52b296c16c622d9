"""Searching before the first lead: whether to call Grand Tichu, and which cards to pass."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import MAH_JONG, Card, Cards, rank_of, without
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import Tricks
from core.games.tichu.variants import hand_sizes
from core.players.tichu import heuristics
from core.players.tichu.networks import trained
from core.players.tichu.rollouts import Rollout
from core.players.tichu.search import Evaluation, evaluate, race

Gift = tuple[Card, ...]

_HEURISTIC_PRIOR = 3
"""The points by which another gift must be better than the heuristic one."""
_SHUFFLES = 60
"""The most tries at sampling first cards strong enough for a seat that called Grand Tichu."""


class OpeningSearch:
    """Samples deals around one seat's cards. The other seats exchange by the heuristics."""

    def __init__(self, view: TichuView, seat: Seat, rng: Random) -> None:
        self._view, self._seat, self._rng = view, seat, rng
        self._seats, self._networks = range(len(view.order)), trained(view.variant)
        self._recipients = [view.rules.recipients(s, view.order, view.round) for s in self._seats]

    def grand_pays(self, margin: float, work: int) -> bool:
        """Grand Tichu is expected to gain more than `margin` points."""

        def trial(stakes: list[int], count: int) -> Evaluation:
            deals, rollouts = [self._deal() for _ in range(count)], []
            for stake in stakes:
                calls = [*self._view.calls]
                calls[self._seat] = stake
                for hands, gifts in zip(deals, self._gifts(deals, calls), strict=True):
                    rollouts.append(self._exchanged(hands, gifts, calls))
            return evaluate(self._networks, rollouts, self._seat, horizon=0)

        return bool(race({0: margin, GRAND_TICHU: 0}, trial, work))

    def best_gift(self, gift: Gift, work: int) -> Gift:
        """Improve on the heuristic gift, for one recipient after the other."""
        view, seat = self._view, self._seat

        def trial(candidates: list[Gift], count: int) -> Evaluation:
            deals = [self._deal() for _ in range(count)]
            usual = self._gifts(deals, view.calls)
            rollouts = [
                self._exchanged(hands, [*gifts[:seat], own, *gifts[seat + 1 :]], view.calls)
                for own in candidates
                for hands, gifts in zip(deals, usual, strict=True)
            ]
            return evaluate(self._networks, rollouts, seat, horizon=0)

        for place in range(len(gift)):
            others = dict.fromkeys(_variations(view.hand, gift, place), 0.0)
            gift = race(others | {gift: _HEURISTIC_PRIOR}, trial, work // len(gift))
        return gift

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


def _variations(hand: Cards, gift: Gift, place: int) -> list[Gift]:
    """The gift with another card in this place: one from the hand, or one of the others."""
    kept, found = without(hand, gift), []
    spare = [heuristics.card_of(kept, rank) for rank in sorted({*map(rank_of, kept)})]
    for card in (*spare, *gift):
        changed = [gift[place] if given == card else given for given in gift]
        changed[place] = card
        found.append(tuple(changed))
    return found
