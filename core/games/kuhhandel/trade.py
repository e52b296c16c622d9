"""A cattle trade: an offer face down, and the rival's answer."""

from collections.abc import Container

from core.games.errors import Illegal
from core.games.kuhhandel.animals import Animal, cards_at_stake
from core.games.kuhhandel.events import Offered, Pile, Traded
from core.games.kuhhandel.market import Market
from core.games.kuhhandel.money import Money
from core.games.kuhhandel.view import TradeView
from core.games.moves import Seat


class Trade:
    """The trade is over when `asked` is empty."""

    def __init__(self, market: Market, challenger: Seat, rival: Seat, animal: Animal) -> None:
        if rival == challenger or rival not in market.seats:
            raise Illegal("kuhhandel-no-rival")
        mine, theirs = (market.herds[seat].get(animal, 0) for seat in (challenger, rival))
        if not (mine and theirs):
            raise Illegal("kuhhandel-not-shared", animal=animal)
        self.market = market
        self.challenger = challenger
        self.rival = rival
        self.animal = animal
        self.stake = cards_at_stake(mine, theirs)
        self.tied = False
        self.laid: Money | None = None
        self.asked = market.ask(challenger, "offer")

    def offer(self, seat: Seat, *cards: int) -> None:
        market = self.market
        market.spend(seat, cards)
        self.laid = cards
        public, secret = (
            Offered(market.now, seat, self.rival, self.animal, self.stake, pile, self.tied)
            for pile in (Pile(len(cards)), Pile(len(cards), cards))
        )
        market.history.tell(public, secret, to=(seat,))
        self.asked = market.ask(self.rival, "answer")

    def accept(self, seat: Seat) -> None:
        offer = self._take_offer()
        self.market.receive(seat, offer)
        self._settle(offer, None, winner=self.challenger)

    def counter(self, seat: Seat, *cards: int) -> None:
        self.market.spend(seat, cards)
        offer = self._take_offer()
        if sum(offer) == sum(cards):
            self.market.receive(self.challenger, offer)
            self.market.receive(seat, cards)
            self._settle(offer, cards, winner=self.challenger if self.tied else None)
        else:
            self.market.receive(self.challenger, cards)
            self.market.receive(seat, offer)
            self._settle(offer, cards, self.challenger if sum(offer) > sum(cards) else seat)

    def _take_offer(self) -> Money:
        offer, self.laid = self.laid, None
        assert offer is not None
        return offer

    def _settle(self, offer: Money, counter: Money | None, winner: Seat | None) -> None:
        market, both = self.market, (self.challenger, self.rival)
        public, secret = (
            Traded(
                market.now,
                *both,
                self.animal,
                self.stake,
                offer=Pile.of(offer, face_up),
                counter=None if counter is None else Pile.of(counter, face_up),
                equal=counter is not None and sum(counter) == sum(offer),
                winner=winner,
            )
            for face_up in (False, True)
        )
        market.history.tell(public, secret, to=both)
        if winner is None:
            self.tied = True
            self.asked = market.ask(self.challenger, "offer")
            return
        for seat in both:
            market.gain(seat, self.animal, self.stake if seat == winner else -self.stake)
        self.asked = {}

    def view(self, known: Container[Seat | None]) -> TradeView:
        """What is seen by a reader who knows the secrets of the seats `known`."""
        offer = None if self.laid is None else Pile.of(self.laid, self.challenger in known)
        return TradeView(self.rival, self.animal, self.stake, offer, self.tied)
