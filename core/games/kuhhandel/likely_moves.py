"""The few bids and offers that are worth one tap."""

from collections.abc import Sequence

from core.games.kuhhandel.money import exact_amounts
from core.games.kuhhandel.view import KuhhandelView


def spread(amounts: Sequence[int], most: int) -> list[int]:
    """The lowest, the highest and some between, closer together at the cheap end.

    >>> spread(range(10, 200, 10), 4)
    [10, 40, 100, 190]
    """
    if len(amounts) <= most:
        return list(amounts)
    last = len(amounts) - 1
    return [amounts[max(step, round(last * (step / (most - 1)) ** 1.7))] for step in range(most)]


def likely_bids(view: KuhhandelView, most: int = 8) -> list[int]:
    """Amounts that this seat may bid and can pay exactly."""
    exact = [amount for amount in exact_amounts(view.money) if amount in view.bids]
    # In an open auction the smallest raise is the usual bid, with or without the change for it.
    return spread(exact if view.sealed else sorted({*view.bids[:1], *exact}), most)


def likely_offers(view: KuhhandelView, most: int = 8) -> list[int]:
    """Amounts that this seat can lay down. The lowest is left out, since it is one card."""
    return spread([amount for amount in exact_amounts(view.money) if amount], most + 1)[1:]
