"""Money cards, and what can be made of them when nobody gives change."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from core.games.errors import Illegal

Money = tuple[int, ...]
"""Money cards by their values, lowest first."""

VALUES = (0, 10, 50, 100, 200, 500)
STARTING_MONEY = (0, 0, 10, 10, 10, 10, 50)
DONKEY_MONEY = (50, 100, 200, 500)
STEP = 10
"""Every bid is a multiple of this."""


def all_money(seats: int) -> int:
    """What is in play once the last donkey has paid."""
    return seats * (sum(STARTING_MONEY) + sum(DONKEY_MONEY))


def together(*piles: Iterable[int]) -> Money:
    return tuple(sorted(card for pile in piles for card in pile))


def without(purse: Money, cards: Iterable[int]) -> Money:
    """What is left of the purse. A card that is named twice must be held twice."""
    left = list(purse)
    for card in cards:
        if card not in left:
            raise Illegal("kuhhandel-not-held", card=card, held=purse.count(card))
        left.remove(card)
    return tuple(left)


@lru_cache(maxsize=512)
def exact_amounts(purse: Money) -> Mapping[int, Money]:
    """Every amount that the purse can make, lowest first, with the fewest cards that make it.

    >>> exact_amounts((0, 10, 50))
    {0: (), 10: (10,), 50: (50,), 60: (10, 50)}
    """
    ways: dict[int, Money] = {0: ()}
    for card in filter(None, purse):
        for amount, cards in list(ways.items()):
            known = ways.get(amount + card)
            if known is None or len(cards) + 1 < len(known):
                ways[amount + card] = (*cards, card)
    return dict(sorted(ways.items()))


def exact_ways(purse: Money, amount: int) -> int:
    """In how many ways the purse makes the amount, its 0s aside.

    >>> exact_ways((0, 10, 10, 50), 60), exact_ways((50, 50, 100), 100)
    (1, 2)
    """
    ways = Counter({0: 1})
    for card, held in Counter(filter(None, purse)).items():
        for total, count in list(ways.items()):
            ways.update({total + card * n: count for n in range(1, held + 1)})
    return ways[amount]


def cheapest(purse: Money, price: int) -> Money:
    """The payment that loses least for want of change; all there is, if that is too little.

    >>> cheapest((10, 10, 50), 30), cheapest((10, 10, 50), 50)
    ((50,), (50,))
    """
    ways = exact_amounts(purse)
    return next((cards for amount, cards in ways.items() if amount >= price), ways[sum(purse)])
