"""What happens in a round."""

from core.games.moves import Seat
from core.games.tichu.cards import Cards
from core.games.tichu.combinations import Play
from core.games.tichu.scoring import Sum
from core.games.tichu.variants import Seats
from core.games.views import Event


class Dealt(Event, frozen=True):
    round: int


class Called(Event, frozen=True):
    seat: Seat
    grand: bool


class Tribute(Event, frozen=True):
    """Only the two of them see the `cards`."""

    seat: Seat
    to: Seat
    count: int
    cards: Cards = ()


class Gave(Event, frozen=True):
    """Cards that moved in the exchange. Only the two of them are told."""

    seat: Seat
    to: Seat
    cards: Cards


class Exchanged(Event, frozen=True):
    """Everyone has chosen, and the cards have moved."""


class Played(Event, frozen=True):
    seat: Seat
    play: Play
    wish: int = 0
    to: Seat | None = None
    """Who got the lead from the Dog."""


class Passed(Event, frozen=True):
    seat: Seat


class Took(Event, frozen=True):
    seat: Seat
    points: int


class Gifted(Event, frozen=True):
    """The Dragon's trick went to an opponent."""

    seat: Seat
    to: Seat
    points: int


class WentOut(Event, frozen=True):
    seat: Seat
    place: int


class Scored(Event, frozen=True):
    """A round's end, and its line of the score sheet."""

    round: int
    out: Seats
    """In order. Those who were left with cards are not in it."""
    sums: tuple[Sum, ...]
    totals: tuple[int, ...]
    """By team like `sums`, after this round."""
