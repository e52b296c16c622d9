"""Amounts of money: those worth a button, and those that players type."""

import re
import unicodedata
from collections.abc import Sequence

from core.games import Refusal
from core.games.kuhhandel.money import Money, exact_amounts, together, without
from core.games.kuhhandel.notation import read_money, read_number

# "1,200" is one number, but "0,100" and "50,100" are two cards each.
_THOUSANDS = re.compile(r"(?<![0-9,])([1-9]),(?=[0-9]{3}\b)|(?<=[0-9]),(?=000)")
_CURRENCY = re.compile(r"(?<=[0-9])\s*(원|won)|[₩$](?=[0-9])", re.IGNORECASE)
_NEGATIVE = re.compile(r"[-−–][0-9]+")


def spread(amounts: Sequence[int], most: int) -> list[int]:
    """The lowest, the highest and some between, closer together at the cheap end.

    >>> spread(range(10, 200, 10), 4)
    [10, 40, 100, 190]
    """
    if len(amounts) <= most:
        return list(amounts)
    last = len(amounts) - 1
    return [amounts[max(step, round(last * (step / (most - 1)) ** 1.7))] for step in range(most)]


def typed_amounts(text: str) -> list[int]:
    """The numbers in a message that has nothing else.

    >>> typed_amounts("１,２００원"), typed_amounts("50, 0 + 0")
    ([1200], [50, 0, 0])
    """
    plain = _CURRENCY.sub("", unicodedata.normalize("NFKC", text))
    words = re.findall(r"[^\s,+]+", _THOUSANDS.sub(r"\1", plain)) or [text.strip()]
    if any(_NEGATIVE.fullmatch(word) for word in words):
        raise Refusal("kuhhandel-typed-negative")
    return [read_number(word) for word in words]


def typed_cards(text: str, purse: Money) -> Money:
    """Cards by name (`50 10 0`), or one amount to be made up, with any 0s (`60 0`)."""
    amounts = typed_amounts(text)
    zeros = [amount for amount in amounts if not amount]
    if len(amounts) - len(zeros) == 1:
        cards = together(zeros, _exactly(sum(amounts), purse))
    else:
        cards = read_money([str(amount) for amount in amounts])
    without(purse, cards)
    return cards


def _exactly(amount: int, purse: Money) -> Money:
    ways = exact_amounts(purse)
    if amount > sum(purse):
        raise Refusal("kuhhandel-typed-too-much", amount=amount, total=sum(purse))
    if amount not in ways:
        below = max(way for way in ways if way < amount)
        above = min(way for way in ways if way > amount)
        raise Refusal("kuhhandel-typed-inexact", amount=amount, below=below, above=above)
    return ways[amount]
