"""What happens in a game. A field that may be `None` is a secret that the reader was not told."""

from typing import Self

from msgspec import Struct

from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.money import Money
from core.games.moves import Seat
from core.games.views import Event


class Pile(Struct, frozen=True):
    """Money cards: anyone can count them, but not everyone sees their faces."""

    count: int
    cards: Money | None = None

    @classmethod
    def of(cls, cards: Money, face_up: bool) -> Self:
        return cls(len(cards), cards if face_up else None)


class Dealt(Event, frozen=True):
    """The short game's first animals."""

    seat: Seat
    animals: tuple[Animal, ...]


class Turned(Event, frozen=True):
    seat: Seat
    animal: Animal


class DonkeyPaid(Event, frozen=True):
    """Everyone got one card from the bank."""

    amount: int


class Bid(Event, frozen=True):
    seat: Seat
    amount: int
    cash: int | None = None
    """What the bidder held."""


class Passed(Event, frozen=True):
    seat: Seat


class Answered(Event, frozen=True):
    """Someone else's sealed bid, or pass."""

    seat: Seat


class Unsold(Event, frozen=True):
    """Nobody bid, so the auctioneer took the animal."""

    seat: Seat
    animal: Animal


class Closed(Event, frozen=True):
    """The bidding ended, with this seat in the lead."""

    seat: Seat
    animal: Animal
    price: int


class TieLost(Event, frozen=True):
    """A sealed bid equalled the leader's, who sits nearer the auctioneer. Only its bidder knows."""

    seat: Seat
    leader: Seat
    animal: Animal
    price: int


class Sold(Event, frozen=True):
    """The auctioneer chose to sell."""

    seat: Seat
    buyer: Seat
    animal: Animal
    price: int


class Kept(Event, frozen=True):
    """The auctioneer used the buy option."""

    seat: Seat
    leader: Seat
    animal: Animal
    price: int


class Exposed(Event, frozen=True):
    """A buyer could not pay, and showed everyone their money."""

    seat: Seat
    animal: Animal
    price: int
    cards: Money


class NoChange(Event, frozen=True):
    """The payer's cheapest payment was above the price. Only they know that it was the cheapest."""

    seat: Seat
    animal: Animal
    price: int
    lost: int


class Paid(Event, frozen=True):
    """The payer got the animal."""

    seat: Seat
    payee: Seat
    animal: Animal
    price: int
    payment: Pile
    option: bool = False
    """The payer was the auctioneer, and had used the buy option."""


class Offered(Event, frozen=True):
    """A challenge, or the challenger's second offer."""

    seat: Seat
    rival: Seat
    animal: Animal
    stake: int
    offer: Pile
    tied: bool


class Traded(Event, frozen=True):
    """The rival answered."""

    seat: Seat
    """The challenger."""
    rival: Seat
    animal: Animal
    stake: int
    offer: Pile
    counter: Pile | None
    """Absent where the rival accepted."""
    equal: bool
    """The offers were equal, and went back."""
    winner: Seat | None
    """Nobody, after a first tie."""


class Completed(Event, frozen=True):
    """A finished set, and its owner's score with it."""

    seat: Seat
    animal: Animal
    score: int
