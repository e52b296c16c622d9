"""An auction: the bidding, the auctioneer's choice, and the payment."""

from collections.abc import Container

from core.games.errors import Illegal
from core.games.kuhhandel import events
from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.market import Market
from core.games.kuhhandel.money import STEP, all_money, cheapest
from core.games.kuhhandel.view import AuctionView
from core.games.moves import DEALER, Move, Seat
from core.games.protocol import Countdown, Timer
from core.games.views import Prompt


def check_bid(amount: int, price: int, limit: int, seats: int) -> None:
    """A bid may exceed what the bidder holds, but not what they have shown."""
    if amount <= 0 or amount % STEP:
        raise Illegal("kuhhandel-bid-uneven", amount=amount)
    if amount <= price:
        raise Illegal("kuhhandel-bid-low", amount=amount, price=price)
    if amount > limit:
        shown = limit < all_money(seats)
        raise Illegal("kuhhandel-bid-above-shown" if shown else "kuhhandel-bid-high", limit=limit)


class Auction:
    """The auction is over when `asked` is empty."""

    def __init__(self, market: Market, auctioneer: Seat, animal: Animal, sealed: bool) -> None:
        self.market = market
        self.auctioneer = auctioneer
        self.animal = animal
        self.sealed = sealed
        self.bidders = market.after(auctioneer)[:-1]
        self.shown: dict[Seat, int] = {}
        """The cash of each buyer who could not pay."""
        self._open()

    def _open(self) -> None:
        self.bidding = True
        self.opened = self.last_bid = self.market.now
        self.leader: Seat | None = None
        self.price = 0
        self.bids: dict[Seat, int] = {}
        self.asked = dict.fromkeys(sorted(self.bidders), Prompt("bid", self.opened))

    @property
    def countdown(self) -> Countdown | None:
        timer = Timer.SEALED if self.sealed else Timer.OPEN
        return Countdown(timer, self.last_bid, Move(DEALER, "close")) if self.bidding else None

    @property
    def chances(self) -> tuple[Prompt, ...]:
        """Whoever has passed in an open auction may still bid."""
        return (Prompt("auction", self.opened),) if self.bidding and not self.sealed else ()

    def limit(self, seat: Seat) -> int:
        return self.shown.get(seat, all_money(len(self.market.seats)))

    def bid(self, seat: Seat, amount: int) -> None:
        self._check_bidder(seat, asked=self.sealed)
        check_bid(amount, self.price, self.limit(seat), len(self.market.seats))
        now = self.market.now
        bid = events.Bid(now, seat, amount, self.market.cash(seat))
        if self.sealed:
            self._seal(bid, amount)
            return
        self.market.history.tell(events.Bid(now, seat, amount), bid, to=(seat,))
        self.leader, self.price, self.last_bid = seat, amount, now
        again = Prompt("bid", now)
        self.asked = {s: self.asked.get(s, again) for s in sorted(self.bidders) if s != seat}

    def pass_(self, seat: Seat) -> None:
        self._check_bidder(seat, asked=True)
        passed = events.Passed(self.market.now, seat)
        if self.sealed:
            self._seal(passed, 0)
        else:
            self.market.history.tell(passed)
            self._answered(seat)

    def _check_bidder(self, seat: Seat, asked: bool) -> None:
        if seat == self.auctioneer:
            raise Illegal("kuhhandel-auctioneer-bids")
        if seat == self.leader:
            raise Illegal("kuhhandel-leader-bids", price=self.price)
        if asked and seat not in self.asked:
            raise Illegal("kuhhandel-has-answered" if self.sealed else "kuhhandel-has-passed")

    def _seal(self, answer: events.Bid | events.Passed, amount: int) -> None:
        seat = answer.seat
        self.market.history.tell(events.Answered(answer.move, seat), answer, to=(seat,))
        self.bids[seat] = amount
        self._answered(seat)

    def _answered(self, seat: Seat) -> None:
        self.asked = {other: prompt for other, prompt in self.asked.items() if other != seat}
        if not self.asked:
            self.close()

    def close(self) -> None:
        market = self.market
        self.bidding = False
        if any(self.bids.values()):
            # Of equal bids, max() takes the first: the one nearest after the auctioneer.
            self.leader = max(self.bidders, key=lambda seat: self.bids.get(seat, 0))
            self.price = self.bids[self.leader]
        if self.leader is None:
            market.history.tell(events.Unsold(market.now, self.auctioneer, self.animal))
            self._hand_to(self.auctioneer)
        else:
            for seat, bid in self.bids.items():
                if bid == self.price and seat != self.leader:
                    lost = events.TieLost(market.now, seat, self.leader, self.animal, bid)
                    market.history.tell(None, lost, to=(seat,))
            market.history.tell(events.Closed(market.now, self.leader, self.animal, self.price))
            self.asked = market.ask(self.auctioneer, "sale")

    def sell(self, seat: Seat) -> None:
        market, buyer = self.market, self.leader
        assert buyer is not None
        market.history.tell(events.Sold(market.now, seat, buyer, self.animal, self.price))
        if market.cash(buyer) >= self.price:
            self.asked = market.ask(buyer, "pay")
            return
        cards = market.purses[buyer]
        market.history.tell(events.Exposed(market.now, buyer, self.animal, self.price, cards))
        self.shown[buyer] = sum(cards)
        self._open()

    def buy(self, seat: Seat) -> None:
        market = self.market
        assert self.leader is not None
        if market.cash(seat) < self.price:
            raise Illegal("kuhhandel-buy-short", price=self.price)
        market.history.tell(events.Kept(market.now, seat, self.leader, self.animal, self.price))
        self.asked = market.ask(seat, "pay")

    def pay(self, seat: Seat, *cards: int) -> None:
        """No change is given."""
        market = self.market
        option = seat == self.auctioneer
        payee = self.leader if option else self.auctioneer
        assert payee is not None
        if sum(cards) < self.price:
            raise Illegal("kuhhandel-pay-short", total=sum(cards), price=self.price)
        least = sum(cheapest(market.purses[seat], self.price))
        market.spend(seat, cards)
        market.receive(payee, cards)
        if self.price < sum(cards) == least:
            lost = events.NoChange(market.now, seat, self.animal, self.price, least - self.price)
            market.history.tell(None, lost, to=(seat,))
        public, secret = (
            events.Paid(market.now, seat, payee, self.animal, self.price, pile, option)
            for pile in (Pile(len(cards)), Pile(len(cards), cards))
        )
        market.history.tell(public, secret, to=(seat, payee))
        self._hand_to(seat)

    def _hand_to(self, seat: Seat) -> None:
        self.market.gain(seat, self.animal)
        self.asked = {}

    def view(self, known: Container[Seat | None]) -> AuctionView:
        """What is seen by a reader who knows the secrets of the seats `known`."""
        return AuctionView(
            animal=self.animal,
            bidding=self.bidding,
            leader=self.leader,
            price=self.price,
            bids={seat: bid for seat, bid in self.bids.items() if seat in known},
            limits=tuple(map(self.limit, self.market.seats)),
        )
