"""Which cards make a combination, and which combination beats which."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from core.games.tichu.cards import (
    ACE,
    DOG,
    DRAGON,
    PHOENIX,
    RANKS,
    SUITS,
    Card,
    Cards,
    rank_of,
    suit_of,
)


class Kind(StrEnum):
    DOG = "dog"
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    FULL_HOUSE = "house"
    PAIRS = "pairs"
    STRAIGHT = "straight"
    BOMB = "bomb"


class Play(Struct, frozen=True, gc=False):
    """Cards as they lie on the table."""

    kind: Kind
    rank: float
    """Of its top card; of a full house, its triple. Only the single Phoenix has halves."""
    cards: Cards
    phoenix: int = 0
    """The rank that the Phoenix stands for, if it is one card of several."""

    @property
    def bomb(self) -> bool:
        return self.kind == "bomb"

    def beats(self, top: "Play") -> bool:
        if self.bomb:
            return not top.bomb or (len(self.cards), self.rank) > (len(top.cards), top.rank)
        if self.kind is not top.kind or len(self.cards) != len(top.cards):
            return False
        # With two decks, a second Dragon beats the first.
        return self.rank > top.rank or self.cards == (DRAGON,)

    def meets(self, wish: int) -> bool:
        """The Phoenix meets no wish, whatever it stands for."""
        return wish in map(rank_of, self.cards)

    def counts_as(self, card: Card) -> int:
        return self.phoenix if card == PHOENIX and self.phoenix else rank_of(card)

    @property
    def laid_out(self) -> Cards:
        """As a player spreads it: rising, a full house's triple first, the Phoenix in its place."""
        cards = sorted(self.cards, key=self.counts_as)
        if self.kind is Kind.FULL_HOUSE:
            cards.sort(key=lambda card: self.counts_as(card) != self.rank)
        return tuple(cards)


Action = Play | None
"""What a seat may do in its turn; `None` is to pass."""


def _shapes() -> Iterator[tuple[Kind, int, list[int]]]:
    for rank in RANKS:
        yield Kind.PAIR, rank, [rank] * 2
        yield Kind.TRIPLE, rank, [rank] * 3
    for triple, pair in permutations(RANKS, 2):
        yield Kind.FULL_HOUSE, triple, [triple] * 3 + [pair] * 2
    for top in RANKS:
        for bottom in range(2, top):
            yield Kind.PAIRS, top, [*range(bottom, top + 1)] * 2
        for bottom in range(1, top - 3):  # Rank 1 is the Mah Jong.
            yield Kind.STRAIGHT, top, [*range(bottom, top + 1)]


SHAPES = {tuple(sorted(ranks)): (kind, rank) for kind, rank, ranks in _shapes()}
"""Every combination of several cards but the bombs, by its ranks."""


def single(card: Card, top: Play | None = None) -> Play:
    """The Phoenix is half a rank above the last single, unless that is the Dragon; led, 1½."""
    if card == PHOENIX:
        below = top.rank if top and top.kind is Kind.SINGLE else 1
        return Play(Kind.SINGLE, min(below, ACE + 1) + 0.5, (card,))
    return Play(Kind.DOG if card == DOG else Kind.SINGLE, rank_of(card), (card,))


def is_bomb(cards: Cards) -> bool:
    """One rank in all four suits, or a straight of five or more in one suit."""
    suits, bottom = {suit_of(card) for card in cards}, rank_of(cards[0])
    ranks = [rank_of(card) for card in cards]
    if len(cards) == 4:
        return suits == set(SUITS) and ranks == [bottom] * 4
    in_one_suit = len(suits) == 1 and None not in suits
    return len(cards) >= 5 and in_one_suit and ranks == [*range(bottom, bottom + len(cards))]


def readings(cards: Cards, top: Play | None = None) -> tuple[Play, ...]:
    """Each combination that the cards can be, highest first. Only the Phoenix gives a choice.

    >>> [play.phoenix for play in readings((12, 17, 22, 27, PHOENIX))]
    [7, 2]
    """
    return (single(cards[0], top),) if len(cards) == 1 else _readings(cards)


@lru_cache(maxsize=8192)
def _readings(cards: Cards) -> tuple[Play, ...]:
    if cards and is_bomb(cards):
        return (Play(Kind.BOMB, rank_of(cards[-1]), cards),)
    ranks = [rank_of(card) for card in cards]
    if PHOENIX not in cards:
        shape = SHAPES.get(tuple(ranks))
        return (Play(*shape, cards),) if shape else ()
    ranks.remove(rank_of(PHOENIX))  # Only one is wild: a second fits no shape.
    shapes = ((rank, SHAPES.get(tuple(sorted([*ranks, rank])))) for rank in reversed(RANKS))
    return tuple(Play(*shape, cards, rank) for rank, shape in shapes if shape)
