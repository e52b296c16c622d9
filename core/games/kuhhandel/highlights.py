"""A game's highlights and tallies, from its events. Public events give only public ones."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.games.kuhhandel import events
from core.games.kuhhandel.animals import WORTH, Animal
from core.games.moves import Seat
from core.games.views import Event, best_of_each_kind


class Bluffed(Event, frozen=True):
    """A bid beyond the bidder's means, which the auctioneer paid under the buy option."""

    seat: Seat
    victim: Seat
    animal: Animal
    price: int
    cash: int


class Fooled(Event, frozen=True):
    """A rival accepted an offer that was nothing but 0s."""

    seat: Seat
    victim: Seat
    animal: Animal
    count: int


class Pipped(Event, frozen=True):
    """A trade for a great deal of money, won by very little."""

    seat: Seat
    loser: Seat
    animal: Animal
    high: int
    low: int


class Caught(Event, frozen=True):
    """A bid that its bidder could not pay."""

    seat: Seat
    animal: Animal
    price: int
    cash: int


class Dearest(Event, frozen=True):
    seat: Seat
    animal: Animal
    price: int


class Overpaid(Event, frozen=True):
    """A payment above the price, by someone who could not pay less."""

    seat: Seat
    animal: Animal
    price: int
    paid: int


class Gifted(Event, frozen=True):
    """An animal that nobody bid for."""

    seat: Seat
    animal: Animal


Moment = tuple[float, Event]
"""A weight and a highlight. The weight is roughly the money or the points that it turned on."""

_CLOSE = 0.8
"""A trade was close if the lower offer was this much of the higher."""


def highlights(history: Sequence[Event]) -> list[Event]:
    """The weightiest moment of each kind, best first."""
    return best_of_each_kind([*_of_auctions(history), *_of_trades(history)])


def _of_auctions(history: Sequence[Event]) -> Iterator[Moment]:
    held: dict[Seat, int | None] = {}
    for event in history:
        match event:
            case events.Bid(seat=seat, cash=cash):
                held[seat] = cash
            case events.Kept(move, seat, leader, animal, price):
                if (cash := held.get(leader)) is not None and cash < price:
                    yield 1000 + price - cash, Bluffed(move, leader, seat, animal, price, cash)
            case events.Exposed(move, seat, animal, price, cards):
                yield min(price - sum(cards), 500), Caught(move, seat, animal, price, sum(cards))
            case events.Unsold(move, seat, animal):
                yield WORTH[animal] / 10, Gifted(move, seat, animal)
            case events.Paid(move, seat, _, animal, price):
                yield price, Dearest(move, seat, animal, price)
            case events.NoChange(move, seat, animal, price, lost):
                yield lost, Overpaid(move, seat, animal, price, price + lost)


def _of_trades(history: Sequence[Event]) -> Iterator[Moment]:
    for trade in history:
        if not isinstance(trade, events.Traded) or (offer := trade.offer.cards) is None:
            continue
        move, seat, rival, animal = trade.move, trade.seat, trade.rival, trade.animal
        if trade.counter is None:
            if offer and not any(offer):
                yield 500 + WORTH[animal], Fooled(move, seat, rival, animal, len(offer))
        elif not trade.equal:
            low, high = sorted((sum(offer), sum(trade.counter.cards or ())))
            winner, loser = (seat, rival) if trade.winner == seat else (rival, seat)
            if low >= _CLOSE * high:
                yield high - 5 * (high - low), Pipped(move, winner, loser, animal, high, low)


def tally(history: Sequence[Event], seat: Seat) -> dict[str, int]:
    """What everyone saw one seat do."""
    counts = Counter(sets=0, bought=0, trades=0, won=0, caught=0)
    for event in history:
        match event:
            case events.Completed() if event.seat == seat:
                counts["sets"] += 1
            case events.Paid() if event.seat == seat:
                counts["bought"] += 1
            case events.Exposed() if event.seat == seat:
                counts["caught"] += 1
            case events.Traded() if event.winner is not None and seat in (event.seat, event.rival):
                counts.update(trades=1, won=event.winner == seat)
    return dict(counts)
