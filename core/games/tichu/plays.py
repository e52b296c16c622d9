"""What a hand may play.

Plays that differ only by suit are given once, made of the cards that spare the hand's bombs.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from core.games.errors import Illegal
from core.games.tichu.cards import (
    DECK,
    DOG,
    DRAGON,
    PHOENIX,
    RANKS,
    SUITED,
    Card,
    Cards,
    rank_of,
    without,
)
from core.games.tichu.combinations import SHAPES, Kind, Play, is_bomb, single

# Enough for a search's replays of one deal. More only slows the garbage collector.
_REMEMBERED = 512
# Shapes and hands are sets of slots, held as bits: "a first 8", "a second 8", "a third 8"...
_NEXT_OF_RANK = 17
_SUITED = sum(1 << card for card in SUITED)
_SINGLES = {card: single(card) for card in DECK}


def _in_slots(cards: Iterable[Card]) -> dict[int, Card]:
    filled: dict[int, Card] = {}
    for card in cards:
        slot = 1 << (card >> 2)
        while slot in filled:
            slot <<= _NEXT_OF_RANK
        filled[slot] = card
    return filled


class _Shape(Struct, frozen=True):
    needs: int
    kind: Kind
    rank: int
    slots: list[int]
    wild: dict[int, int]
    """The slots that the Phoenix can fill, the last of each rank, with that rank."""


def _by_kind_and_size() -> dict[tuple[Kind, int], list[_Shape]]:
    shapes = defaultdict(list)
    for ranks, (kind, top) in SHAPES.items():
        slots = list(_in_slots(4 * rank for rank in ranks))
        last = dict(zip(ranks, slots, strict=True))
        wild = {slot: rank for rank, slot in last.items() if rank in RANKS}
        shapes[kind, len(ranks)].append(_Shape(sum(slots), kind, top, slots, wild))
    return dict(shapes)


_SHAPES = _by_kind_and_size()
_LADDERS = (
    [_SHAPES[Kind.PAIR, 2], _SHAPES[Kind.TRIPLE, 3], _SHAPES[Kind.FULL_HOUSE, 5]],
    [_SHAPES[Kind.PAIRS, size] for size in range(4, 27, 2)],
    [_SHAPES[Kind.STRAIGHT, size] for size in range(5, 15)],
)
"""Each group's shapes extend the previous group's, so a search can stop at the first miss."""


@lru_cache(maxsize=_REMEMBERED)
def bombs(hand: Cards) -> tuple[Play, ...]:
    """Every bomb in the hand, weakest first."""
    held = 0
    for card in hand:
        held |= 1 << card
    held &= _SUITED
    fours = held & held >> 1 & held >> 2 & held >> 3
    flushes = held & held >> 4 & held >> 8 & held >> 12 & held >> 16
    if not (fours or flushes):
        return ()
    found = []
    for card in dict.fromkeys(hand):
        if card % 4 == 0 and fours >> card & 1:
            found.append(Play(Kind.BOMB, rank_of(card), tuple(range(card, card + 4))))
        top = card + 16
        while flushes >> card & 1 and held >> top & 1:
            found.append(Play(Kind.BOMB, rank_of(top), tuple(range(card, top + 1, 4))))
            top += 4
    return tuple(sorted(found, key=lambda bomb: (len(bomb.cards), bomb.rank)))


def whole_bombs(hand: Cards) -> list[Play]:
    """The hand's bombs, without those that are only a part of a longer straight flush."""
    held = bombs(hand)
    return [bomb for bomb in held if not any({*bomb.cards} < {*other.cards} for other in held)]


def broken_bombs(play: Play, hand: Cards) -> list[Play]:
    """The bombs that an ordinary play would spoil. A shortened straight flush is still a bomb."""
    if play.bomb or not bombs(hand):
        return []
    left = [{*bomb.cards} for bomb in bombs(without(hand, play.cards))]
    return [bomb for bomb in whole_bombs(hand) if not any(part <= {*bomb.cards} for part in left)]


def spare_first(hand: Cards) -> list[Card]:
    """The hand by rank; within a rank, the cards that no bomb needs come first."""
    if not (found := bombs(hand)):
        return list(hand)
    longest = {card: len(bomb.cards) for bomb in found for card in bomb.cards}
    return sorted([*without(hand, longest), *sorted(longest, key=longest.__getitem__)], key=rank_of)


@lru_cache(maxsize=_REMEMBERED)
def _filled(hand: Cards) -> tuple[int, dict[int, Card], list[Play]]:
    """The slots that the hand fills, the card in each, and its singles."""
    card_in = _in_slots(spare_first(hand))
    singles = [_SINGLES[card] for slot, card in card_in.items() if slot < 1 << _NEXT_OF_RANK]
    return sum(card_in), card_in, singles


def _fitting(hand: Cards, shapes: list[_Shape]) -> list[_Shape]:
    if len(shapes[0].slots) > len(hand):
        return []
    absent = ~_filled(hand)[0]
    if PHOENIX in hand:
        return [shape for shape in shapes if not (gap := shape.needs & absent) or gap in shape.wild]
    return [shape for shape in shapes if not shape.needs & absent]


def _combinations(hand: Cards, fitting: list[_Shape]) -> Iterator[Play]:
    held, card_in, _ = _filled(hand)
    for shape in fitting:
        missing = shape.needs & ~held
        if not missing:
            cards = tuple(sorted(map(card_in.__getitem__, shape.slots)))
            if len(cards) < 5 or (cards := _off_suit(cards, hand)):
                yield Play(shape.kind, shape.rank, cards)
        if PHOENIX in hand:
            for gap in (missing,) if missing else shape.wild:
                others = sorted([card_in[slot] for slot in shape.slots if slot != gap])
                yield Play(shape.kind, shape.rank, (*others, PHOENIX), shape.wild[gap])


def _off_suit(cards: Cards, hand: Cards) -> Cards:
    """A straight flush is always a bomb, so a plain straight needs a card of another suit."""
    if not (bombs(hand) and is_bomb(cards)):
        return cards
    for place, card in enumerate(cards):
        for other in hand:
            if other != card and rank_of(other) == rank_of(card):
                return (*cards[:place], other, *cards[place + 1 :])
    return ()


def _leads(hand: Cards) -> list[Play]:
    plays = _filled(hand)[2][:]
    for ladder in _LADDERS:
        for shapes in ladder:
            if not (fitting := _fitting(hand, shapes)):
                break
            plays += _combinations(hand, fitting)
    return plays


def _answers(hand: Cards, top: Play) -> list[Play]:
    rank, size = top.rank, len(top.cards)
    if top.bomb:
        return []
    if size > 1:
        fitting = _fitting(hand, _SHAPES[top.kind, size])
        return [*_combinations(hand, [shape for shape in fitting if shape.rank > rank])]
    plays = [play for play in _filled(hand)[2] if play.rank > rank and play.cards[0] < PHOENIX]
    for special in PHOENIX, DRAGON:
        if special in hand and (play := single(special, top)).beats(top):
            plays.append(play)
    return plays


@lru_cache(maxsize=_REMEMBERED)
def possible(hand: Cards, top: Play | None = None) -> tuple[Play, ...]:
    """What the hand can lead, or beat `top` with, the wish aside: by kind, rising, bombs last."""
    plays = _answers(hand, top) if top else _leads(hand)
    for bomb in bombs(hand):
        if top is None or bomb.beats(top):
            plays.append(bomb)
    return tuple(plays)


def bound(hand: Cards, top: Play | None, wish: int) -> bool:
    """A player who can play a card of the wished rank in their turn must."""
    return wish > 0 and any(play.meets(wish) for play in possible(hand, top))


def legal(hand: Cards, top: Play | None = None, wish: int = 0) -> tuple[Play, ...]:
    """What the hand may play in its turn."""
    if wish and bound(hand, top, wish):
        return tuple(play for play in possible(hand, top) if _honours(play, top, wish))
    return possible(hand, top)


def may_pass(hand: Cards, top: Play | None, wish: int) -> bool:
    return top is not None and not (wish and bound(hand, top, wish))


def _honours(play: Play, top: Play | None, wish: int) -> bool:
    """A player who is bound by the wish may still bomb a trick in progress."""
    return play.meets(wish) or (play.bomb and top is not None)


def check(play: Play, hand: Cards, top: Play | None, wish: int, *, in_turn: bool) -> None:
    """Refuse a play from this hand unless the rules allow it."""
    if not in_turn and not (play.bomb and top):
        raise Illegal("tichu-bomb-needs-trick" if play.bomb else "tichu-out-of-turn")
    if top and not play.beats(top):
        raise Illegal("tichu-dog-only-led" if DOG in play.cards else "tichu-too-low", top=top)
    if wish and not _honours(play, top, wish) and bound(hand, top, wish):
        raise Illegal("tichu-wish-binds", wish=wish)
