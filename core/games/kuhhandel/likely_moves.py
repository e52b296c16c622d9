"""The few bids and offers that are worth one tap."""

from collections.abc import Sequence
from typing import NamedTuple

from core.games.kuhhandel import events
from core.games.kuhhandel.money import STEP, all_money, exact_amounts
from core.games.kuhhandel.view import KuhhandelView

_ROUND_AMOUNTS = (10, 20, 50, 100, 150, 200, 300, 500)
_RAISE_PLACES = 4


def spread(amounts: Sequence[int], most: int) -> list[int]:
    """The lowest, the highest and some between, closer together at the cheap end.

    >>> spread(range(10, 200, 10), 4)
    [10, 40, 100, 190]
    """
    if len(amounts) <= most:
        return list(amounts)
    last = len(amounts) - 1
    return [amounts[max(step, round(last * (step / (most - 1)) ** 1.7))] for step in range(most)]


class LikelyBids(NamedTuple):
    """Each amount keeps its place when it is outbid, so that no other comes under the thumb."""

    usual: tuple[int, ...]
    """The same for a whole auction: amounts that the seat can pay exactly, or round ones."""
    raises: tuple[int, ...] = ()
    """In an open auction, each smallest raise that is not among them. 0 is an empty place.

    They take these places in turn, so the one that has just been outbid is the last to go.
    """


def likely_bids(view: KuhhandelView, most: int = 8) -> LikelyBids:
    assert view.auction
    limit = all_money(len(view.herds)) if view.seat is None else view.auction.limits[view.seat]
    amounts = _ROUND_AMOUNTS if view.seat is None else exact_amounts(view.money)
    usual = tuple(spread([amount for amount in amounts if 0 < amount <= limit], most))
    if view.sealed:
        return LikelyBids(usual)
    (auction,) = view.chances
    bids = (e for e in view.events if isinstance(e, events.Bid) and e.move > auction.since)
    smallest = [STEP, *(bid.amount + STEP for bid in bids if bid.seat != view.seat)]
    raises = [0] * _RAISE_PLACES
    for n, amount in enumerate(a for a in smallest if a not in usual and a <= limit):
        raises[n % _RAISE_PLACES] = amount
    return LikelyBids(usual, tuple(raises))


def likely_offers(view: KuhhandelView, most: int = 8) -> list[int]:
    """Amounts that this seat can lay down. The lowest is left out, since it is one card."""
    return spread([amount for amount in exact_amounts(view.money) if amount], most + 1)[1:]
