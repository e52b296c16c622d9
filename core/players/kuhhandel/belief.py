"""What one seat can work out about the others' money.

A particle filter: each particle is a guess at every purse. A hidden payment is guessed from its
price and its number of cards. When cards are seen, a particle that had them elsewhere is corrected,
and is less likely to be resampled.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from random import Random
from statistics import fmean
from typing import NamedTuple

from core.games import Seat
from core.games.kuhhandel import KuhhandelView
from core.games.kuhhandel.animals import Herd
from core.games.kuhhandel.events import Dealt, DonkeyPaid, Exposed, Paid, Pile, Traded, Unsold
from core.games.kuhhandel.money import STARTING_MONEY, Money, together, without
from core.players.kuhhandel.valuation import face_value

Particle = tuple[Money, ...]
Transfer = Dealt | DonkeyPaid | Exposed | Paid | Traded | Unsold

_MISTAKE_WEIGHT = 0.2
"""A particle's weight is multiplied by this for each fact that it got wrong."""
_TRIES = 4


class PastOffer(NamedTuple):
    """One offer that a seat made."""

    share: float
    """Of the face value at stake, or of its money if that was less."""
    strength: float
    """From 0 to 1: from the least to the most that so many of its cards could have been."""


# Compared by identity, which makes it a cheap key for the cache of `_after`.
@dataclass(frozen=True, eq=False)
class Belief:
    me: Seat
    herds: tuple[Herd, ...]
    particles: tuple[Particle, ...]
    """An offer on the table still counts as its owner's."""
    past_offers: tuple[tuple[PastOffer, ...], ...]
    """By seat, oldest first."""

    def cash(self, seat: Seat) -> float:
        return fmean(sum(particle[seat]) for particle in self.particles)


def belief_of(view: KuhhandelView, particles: int) -> Belief:
    assert view.seat is not None
    transfers = [event for event in view.events if isinstance(event, Transfer)]
    return reduce(_after, transfers, _initial(view.seat, len(view.herds), particles))


def extremes(purse: Money, count: int) -> tuple[int, int]:
    """The least and the most that so many of the cards can be."""
    return sum(purse[:count]), sum(purse[len(purse) - count :])


@lru_cache(maxsize=64)
def _initial(me: Seat, seats: int, particles: int) -> Belief:
    return Belief(me, (Counter(),) * seats, ((STARTING_MONEY,) * seats,) * particles, ((),) * seats)


@lru_cache(maxsize=2048)
def _after(belief: Belief, event: Transfer) -> Belief:
    rng = Random(event.move)
    updates = [_Update(particle, belief, rng) for particle in belief.particles]
    for update in updates:
        update.follow(event)
    weights = [_MISTAKE_WEIGHT**update.mistakes for update in updates]
    if min(weights) < max(weights):
        updates = rng.choices(updates, weights, k=len(updates))
    past_offers = list(belief.past_offers)
    for seat in updates[0].past_offers:
        shown = [update.past_offers[seat] for update in updates if seat in update.past_offers]
        past_offers[seat] += (PastOffer(*map(fmean, zip(*shown, strict=True))),)
    particles = tuple(tuple(update.purses) for update in updates)
    return Belief(belief.me, _herds_after(belief.herds, event), particles, tuple(past_offers))


def _herds_after(before: Sequence[Herd], event: Transfer) -> tuple[Herd, ...]:
    herds = [Counter(herd) for herd in before]
    match event:
        case Dealt():
            herds[event.seat].update(event.animals)
        case Paid() | Unsold():
            herds[event.seat][event.animal] += 1
        case Traded() if event.winner is not None:
            for seat in (event.seat, event.rival):
                herds[seat][event.animal] += event.stake if seat == event.winner else -event.stake
    return tuple(herds)


class _Update:
    """One particle, carried through one event."""

    def __init__(self, particle: Particle, belief: Belief, rng: Random) -> None:
        self.purses, self.me, self.herds, self.rng = list(particle), belief.me, belief.herds, rng
        self.mistakes = 0
        self.past_offers: dict[Seat, PastOffer] = {}

    def follow(self, event: Transfer) -> None:
        match event:
            case DonkeyPaid():
                for seat in range(len(self.purses)):
                    self._change(seat, (), (event.amount,))
            case Exposed():
                self._seen(event.seat, event.cards)
            case Paid(payment=Pile(cards=None)):
                self._hand(event.seat, event.payee, self._payment(event))
            case Paid(payment=Pile(cards=tuple(cards))):
                self._hand(event.seat, event.payee, self._seen(event.seat, cards))
            case Traded():
                self._trade(event)

    def _change(self, seat: Seat, out: Sequence[int], into: Sequence[int]) -> None:
        self.purses[seat] = without(together(self.purses[seat], into), out)

    def _hand(self, giver: Seat, taker: Seat, cards: Sequence[int]) -> None:
        self._change(giver, cards, ())
        self._change(taker, (), cards)

    def _seen(self, seat: Seat, cards: Money) -> Money:
        """The seat did hold these. Any that it lacks here is swapped in from another purse."""
        spare, lacking = list(self.purses[seat]), []
        for card in cards:
            if card in spare:
                spare.remove(card)
            else:
                lacking.append(card)
        for card in lacking:
            holders = [s for s, purse in enumerate(self.purses) if card in purse]
            holder = self.rng.choice([s for s in holders if s not in (seat, self.me)])
            mistaken = spare.pop(self.rng.randrange(len(spare)))
            self._change(holder, (card,), (mistaken,))
            self._change(seat, (mistaken,), (card,))
        self.mistakes += len(lacking)
        return cards

    def _payment(self, paid: Paid) -> list[int]:
        """People pay with their big cards first, and finish with the least that will do."""
        purse, owed, cards = list(self.purses[paid.seat]), paid.price, []
        for later in reversed(range(paid.payment.count)):
            if later:
                card = next((card for card in reversed(purse) if card < owed), purse[0])
            else:
                card = next((card for card in purse if card >= owed), purse[-1])
            purse.remove(card)
            cards.append(card)
            owed -= card
        self.mistakes += owed > 0
        return cards

    def _offer(self, seat: Seat, pile: Pile | None) -> Sequence[int]:
        if pile is None:
            return ()
        if pile.cards is not None:
            return self._seen(seat, pile.cards)
        purse = self.purses[seat]
        if self.rng.random() < 0.5:
            return purse[len(purse) - pile.count :]
        return self.rng.sample(purse, pile.count)

    def _trade(self, trade: Traded) -> None:
        for _ in range(_TRIES):
            offer = self._offer(trade.seat, trade.offer)
            counter = self._offer(trade.rival, trade.counter)
            lead = sum(offer) - sum(counter)
            winner = None if not lead else trade.seat if lead > 0 else trade.rival
            if trade.counter is None or winner == (None if trade.equal else trade.winner):
                break
        else:
            self.mistakes += 1
        for seat, rival, cards in (
            (trade.seat, trade.rival, offer),
            (trade.rival, trade.seat, counter),
        ):
            if cash := sum(self.purses[seat]):
                least, most = extremes(self.purses[seat], len(cards))
                strength = (sum(cards) - least) / (most - least) if most > least else 1
                stake = face_value(self.herds[seat], self.herds[rival], trade.animal, trade.stake)
                self.past_offers[seat] = PastOffer(sum(cards) / min(cash, stake), strength)
        if not trade.equal:
            self._change(trade.seat, offer, counter)
            self._change(trade.rival, counter, offer)
