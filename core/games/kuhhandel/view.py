"""What a seat, or the public, may know of a game of Kuhhandel."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from core.games.kuhhandel.animals import Animal, Herd, cards_at_stake
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import DONKEY_MONEY, STEP, Money, cheapest
from core.games.kuhhandel.notation import write
from core.games.moves import Move, Seat
from core.games.views import View


class AuctionView(Struct, frozen=True):
    """The animal on sale, from the turning of its card until it is paid for."""

    animal: Animal
    bidding: bool
    """Bids are still being taken."""
    leader: Seat | None
    """Nobody, for as long as sealed bids are being taken."""
    price: int
    bids: dict[Seat, int]
    """The sealed answers that the reader may see; 0 is a pass."""
    limits: tuple[int, ...]
    """The most that each seat may bid."""


class TradeView(Struct, frozen=True):
    """A cattle trade. The challenger is the seat whose turn it is."""

    rival: Seat
    animal: Animal
    stake: int
    offer: Pile | None
    """Absent between a tie and the second offer."""
    tied: bool


class Challenge(NamedTuple):
    """A cattle trade that could be started."""

    rival: Seat
    animal: Animal
    stake: int


def challenges(herds: Sequence[Herd], seat: Seat) -> Iterator[Challenge]:
    for animal, mine in herds[seat].items():
        for rival, herd in enumerate(herds):
            if rival != seat and animal in herd:
                yield Challenge(rival, animal, cards_at_stake(mine, herd[animal]))


class KuhhandelView(View, frozen=True, kw_only=True):
    """Its questions are `turn`, `bid`, `sale`, `pay`, `answer` and `offer`.

    An open auction also has the chance `auction`, from its start to its close.
    """

    sealed: bool
    turn: Seat
    """The auctioneer or the challenger, or whoever is choosing which to be."""
    left: int
    """How many cards are in the deck."""
    deck: tuple[Animal, ...] | None
    """Top first; only with all cards up."""
    donkeys: int
    """How many donkeys have paid."""
    herds: tuple[Herd, ...]
    purses: tuple[Pile, ...]
    """The money in each hand. An offer on the table has left it."""
    auction: AuctionView | None
    trade: TradeView | None

    @property
    def money(self) -> Money:
        """This seat's own cards."""
        return () if self.seat is None else self.purses[self.seat].cards or ()

    @property
    def next_payout(self) -> int:
        """What the next donkey pays everyone; 0 once all four have."""
        return (*DONKEY_MONEY, 0)[self.donkeys]

    @property
    def bids(self) -> range:
        """The amounts that this seat may bid now."""
        auction, seat = self.auction, self.seat
        if not (auction and auction.bidding) or seat is None:
            return range(0)
        if seat in (self.turn, auction.leader) or seat in auction.bids:
            return range(0)
        return range(auction.price + STEP, auction.limits[seat] + 1, STEP)

    def choices(self) -> Sequence[Move]:
        seat, money = self.seat, self.money
        if seat is None:
            return ()
        price = self.auction.price if self.auction else 0
        offers = dict.fromkeys([(), money[:1], money])
        bids = [write(seat, "bid", bid) for bid in sorted({*self.bids[:2], *self.bids[-1:]})]
        match self.question and self.question.kind:
            case "turn":
                return [write(seat, "auction")] * bool(self.left) + [
                    write(seat, "trade", rival, animal, *offer)
                    for offer in offers
                    for rival, animal, _ in challenges(self.herds, seat)
                ]
            case "bid":
                return [write(seat, "pass"), *bids]
            case "sale":
                return [write(seat, "sell")] + [write(seat, "buy")] * (sum(money) >= price)
            case "pay":
                payments = dict.fromkeys([cheapest(money, price), money])
                return [write(seat, "pay", *cards) for cards in payments]
            case "answer":
                return [write(seat, "accept"), *(write(seat, "counter", *o) for o in offers)]
            case "offer":
                return [write(seat, "offer", *offer) for offer in offers]
        return bids
