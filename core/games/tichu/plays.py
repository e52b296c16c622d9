"""What a hand may play.

Plays that differ only by suit are given once, made of the cards that spare the hand's bombs.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from core.games.errors import Illegal
from core.games.tichu.cards import DECK, DOG, PHOENIX, SUITED, Card, Cards, rank_of, without
from core.games.tichu.combinations import SHAPES, Kind, Play, is_bomb, single

# Shapes and hands are sets of slots, held as bits: "a first 8", "a second 8", "a third 8"...
_NEXT_OF_RANK = 17


def _slots(ranks: Iterable[int]) -> list[int]:
    slots: list[int] = []
    last = None
    for rank in ranks:
        slots.append(slots[-1] << _NEXT_OF_RANK if rank == last else 1 << rank)
        last = rank
    return slots


class _Shape(NamedTuple):
    needs: int
    kind: Kind
    rank: int
    slots: list[int]
    wild: dict[int, int]
    """The slots that the Phoenix can fill, the last of each rank, with that rank."""


def _by_kind_and_size() -> dict[tuple[Kind, int], list[_Shape]]:
    shapes = defaultdict(list)
    order = list(Kind)
    for ranks in sorted(SHAPES, key=lambda r: (order.index(SHAPES[r][0]), len(r), SHAPES[r][1])):
        kind, top = SHAPES[ranks]
        slots = _slots(ranks)
        last = dict(zip(ranks, slots, strict=True))
        wild = {slot: rank for rank, slot in last.items() if rank > 1}
        shapes[kind, len(ranks)].append(_Shape(sum(slots), kind, top, slots, wild))
    return dict(shapes)


_SHAPES = _by_kind_and_size()
_SUITED = sum(1 << card for card in SUITED)
_SINGLES = {card: single(card) for card in DECK}


@lru_cache(maxsize=4096)
def bombs(hand: Cards) -> tuple[Play, ...]:
    """Every bomb in the hand, weakest first."""
    held = sum(1 << card for card in set(hand)) & _SUITED
    fours = held & held >> 1 & held >> 2 & held >> 3
    flushes = held & held >> 4 & held >> 8 & held >> 12 & held >> 16
    found = []
    for card in sorted(set(hand)) if fours or flushes else ():
        if card % 4 == 0 and fours >> card & 1:
            found.append(Play(Kind.BOMB, rank_of(card), tuple(range(card, card + 4))))
        top = card + 16
        while flushes >> card & 1 and held >> top & 1:
            found.append(Play(Kind.BOMB, rank_of(top), tuple(range(card, top + 1, 4))))
            top += 4
    return tuple(sorted(found, key=lambda bomb: (len(bomb.cards), bomb.rank)))


def spare_first(hand: Cards) -> list[Card]:
    """The hand by rank; within a rank, the cards that no bomb needs come first."""
    longest = {card: len(bomb.cards) for bomb in bombs(hand) for card in bomb.cards}
    if not longest:
        return list(hand)
    return sorted([*without(hand, longest), *sorted(longest, key=longest.__getitem__)], key=rank_of)


@lru_cache(maxsize=4096)
def _filled(hand: Cards) -> tuple[int, dict[int, Card]]:
    """The slots that the hand fills, and with which card."""
    cards = spare_first(hand)
    slots = _slots(map(rank_of, cards))
    return sum(slots), dict(zip(slots, cards, strict=True))


def _combinations(hand: Cards, shapes: list[_Shape], above: float = 0) -> Iterator[Play]:
    held, card_in = _filled(hand)
    phoenix = PHOENIX in hand
    for needs, kind, rank, slots, wild in shapes:
        missing = needs & ~held
        if (missing and not (phoenix and missing in wild)) or rank <= above:
            continue
        if not missing:
            cards = tuple(sorted([card_in[slot] for slot in slots]))
            if kind is not Kind.STRAIGHT or (cards := _off_suit(cards, hand)):
                yield Play(kind, rank, cards)
        for gap in ((missing,) if missing else wild) if phoenix else ():
            others = sorted([card_in[slot] for slot in slots if slot != gap])
            yield Play(kind, rank, (*others, PHOENIX), wild[gap])


def _off_suit(straight: Cards, hand: Cards) -> Cards:
    """A straight flush is always a bomb, so a plain straight needs a card of another suit."""
    if not (bombs(hand) and is_bomb(straight)):
        return straight
    for place, card in enumerate(straight):
        for other in hand:
            if other != card and rank_of(other) == rank_of(card):
                return (*straight[:place], other, *straight[place + 1 :])
    return ()


def _singles(hand: Cards, top: Play | None) -> list[Play]:
    cards = (card for slot, card in _filled(hand)[1].items() if slot < 1 << _NEXT_OF_RANK)
    return [single(card, top) if card == PHOENIX else _SINGLES[card] for card in cards]


@lru_cache(maxsize=4096)
def possible(hand: Cards, top: Play | None = None) -> tuple[Play, ...]:
    """What the hand can lead, or beat `top` with, the wish aside: by kind, rising, bombs last."""
    if top is None:
        plays = _singles(hand, None)
        for (_, size), shapes in _SHAPES.items():
            if size <= len(hand):
                plays += _combinations(hand, shapes)
    elif top.kind is Kind.SINGLE:
        plays = [play for play in _singles(hand, top) if play.beats(top)]
    else:
        plays = [*_combinations(hand, _SHAPES.get((top.kind, len(top.cards)), []), top.rank)]
    return (*plays, *(bomb for bomb in bombs(hand) if top is None or bomb.beats(top)))


def bound(hand: Cards, top: Play | None, wish: int) -> bool:
    """A player who can play a card of the wished rank in their turn must."""
    held = wish and wish in map(rank_of, hand)
    return bool(held) and any(play.meets(wish) for play in possible(hand, top))


def legal(hand: Cards, top: Play | None = None, wish: int = 0) -> tuple[Play, ...]:
    """What the hand may play in its turn."""
    if bound(hand, top, wish):
        return tuple(play for play in possible(hand, top) if _honours(play, top, wish))
    return possible(hand, top)


def may_pass(hand: Cards, top: Play | None, wish: int) -> bool:
    return top is not None and not bound(hand, top, wish)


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
