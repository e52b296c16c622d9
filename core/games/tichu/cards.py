"""The cards. Each is a small number, four times its rank plus its suit, so they sort by rank."""

from collections.abc import Iterable

Card = int
Cards = tuple[Card, ...]
"""A hand or a play, in rising order. With two decks it may hold a card twice."""

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
SUITS = JADE, SWORD, PAGODA, STAR = range(4)

# The specials have no suit. They take the ranks 0, 1, 15 and 16.
DOG, MAH_JONG, PHOENIX, DRAGON = 0, 4, 60, 64
SUITED = range(4 * RANKS.start, 4 * RANKS.stop)
DECK: Cards = (DOG, MAH_JONG, *SUITED, PHOENIX, DRAGON)


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int | None:
    return card & 3 if card in SUITED else None


POINTS = {card: {5: 5, 10: 10, KING: 10}.get(rank_of(card), 0) for card in DECK}
POINTS |= {DRAGON: 25, PHOENIX: -25}


def points(cards: Iterable[Card]) -> int:
    """
    >>> points(DECK)
    100
    """
    return sum(map(POINTS.__getitem__, cards))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """What is left of a hand that holds `cards`."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def lacking(hand: Cards, cards: Iterable[Card]) -> Card | None:
    """The first of `cards` that the hand does not hold, or not that often."""
    left = list(hand)
    for card in cards:
        if card not in left:
            return card
        left.remove(card)
    return None
