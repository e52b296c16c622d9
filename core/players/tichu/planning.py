"""The cheapest way to split a hand into combinations, for many hands at once.

A hand's cost is roughly how many leads it needs to go out, in hundredths: a low single costs a
whole lead, and an Ace wins one back. Suits are left aside.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.games.tichu.cards import ACE, DECK, DOG, DRAGON, PHOENIX, RANKS, Cards, rank_of
from core.games.tichu.combinations import SHAPES, Kind

Array = NDArray[Any]

WIDTH = rank_of(DRAGON) + 1
"""A tally counts the cards of each rank, from the Dog to the Dragon."""
DOGS, PHOENIXES, DRAGONS = map(rank_of, (DOG, PHOENIX, DRAGON))

SINGLE_COST = np.array([90, 60, 105, 103, 101, 98, 95, 91, 86, 80, 72, 60, 40, 5, -60, -85, -100])
_PAIR_COST = np.array([0, 0, 100, 97, 93, 88, 82, 75, 67, 57, 45, 28, 5, -30, -120])
_TRIPLE_COST = np.array([0, 0, 70, 65, 60, 54, 48, 41, 33, 24, 14, 2, -12, -45, -180])
_BOMB_COST = np.array([-130] * ACE + [-240])

_ONE_OF = {card: 1 << 8 * rank_of(card) for card in DECK}


@lru_cache(maxsize=8192)
def tally(cards: Cards) -> bytes:
    """
    >>> list(tally((0, 8, 9, 12)))[:5]
    [1, 0, 2, 1, 0]
    """
    return sum(map(_ONE_OF.__getitem__, cards)).to_bytes(WIDTH, "little")


def stacked(rows: Iterable[bytes], width: int = WIDTH) -> Array:
    return np.frombuffer(b"".join(rows), np.int8).reshape(-1, width)


# A set of ranks is held as bits, and a hand as four such sets side by side: the ranks of which it
# has at least one card, at least two, three and four.
_LANE = 16
_RANK_SET = (1 << ACE + 1) - 2
_EVERY_LANE = sum(1 << _LANE * lane for lane in range(4))
_HAS = [np.arange(1 << ACE + 1, dtype=np.int16) >> rank & 1 for rank in range(ACE + 1)]


def _by_set(costs: Array) -> Array:
    return np.asarray(sum(has * cost for has, cost in zip(_HAS, costs.tolist(), strict=False)))


def _pairs_by_set() -> tuple[Array, Array]:
    """What pairs cost, run together where that pays; and the same if a triple takes one along."""
    below = [np.zeros_like(_HAS[0])]
    for top in range(ACE + 1):
        best, unbroken = below[top] + _HAS[top] * int(_PAIR_COST[top]), _HAS[top]
        for bottom in range(top - 1, 1, -1):
            unbroken = unbroken & _HAS[bottom]
            run = below[bottom] + max(0, 85 - 5 * top - 12 * (top - bottom))
            best = np.where(unbroken, np.minimum(best, run), best)
        below.append(best)
    costs, sets = below[-1], np.arange(len(below[-1]))
    return costs, np.min([costs[sets & ~(1 << rank)] for rank in (0, *RANKS)], axis=0)


_SINGLES, _TRIPLES, _BOMBS = map(_by_set, (SINGLE_COST, _TRIPLE_COST, _BOMB_COST))
_PAIRS, _HOUSED_PAIRS = _pairs_by_set()
_SIZE = _by_set(np.ones(ACE + 1, int))
_RUNS = [ranks for ranks, (kind, _) in SHAPES.items() if kind is Kind.STRAIGHT]
_STRAIGHTS = np.array([sum(1 << rank for rank in run) for run in _RUNS], np.int16)
_STRAIGHT_COST = np.array([max(0, 125 - 4 * run[-1] - 10 * len(run)) for run in _RUNS])
_WILD = 1 << np.array(RANKS)


class Plans(NamedTuple):
    """One entry for each hand."""

    cost: Array
    turns: Array
    """How many plays it takes."""
    straights: Array
    spare_phoenixes: Array
    sets: Array
    """For each rank, whether the straights leave a single, a pair, a triple or a bomb of it."""


class _Splits(NamedTuple):
    """Ways to begin splitting the hands: each one's hand, what is left of it, and so on."""

    hand: Array
    left: Array
    cost: Array
    straights: Array
    wild: Array


def plan(tallies: Array) -> Plans:
    """Try each use of the Phoenix with up to two straights; what is left falls into sets.

    >>> plan(stacked([tally((8, 12, 16, 17, 20, 25, 40, 41))])).turns.tolist()
    [3]
    """
    whole = _with_and_without_phoenix(tallies)
    once = _less_a_straight(whole)
    splits = _Splits(*map(np.concatenate, zip(whole, once, _less_a_straight(once), strict=True)))
    sets = (splits.left & ~(splits.left >> _LANE)).astype("<i8").view("<u2").reshape(-1, 4)
    singles, pairs, triples, bombs = sets.T
    costs = splits.cost + _SINGLES[singles] + _TRIPLES[triples] + _BOMBS[bombs]
    costs += np.where(triples, _HOUSED_PAIRS[pairs], _PAIRS[pairs])

    cheapest = np.full(len(tallies), np.iinfo(np.int64).max)
    np.minimum.at(cheapest, splits.hand, costs * len(costs) + np.arange(len(costs)))
    cost, best = np.divmod(cheapest, len(costs))

    sets, straights = sets[best], splits.straights[best]
    spare = tallies[:, PHOENIXES] - splits.wild[best]
    singles, pairs, triples, bombs = sets.T
    housed = np.minimum(_SIZE[triples], _SIZE[pairs & ~(pairs << 1) & ~(pairs >> 1)])
    turns = _SIZE[singles | triples | bombs] + _SIZE[pairs & ~(pairs << 1)] - housed + straights
    turns += tallies[:, DOGS] + tallies[:, DRAGONS] + spare
    cost += tallies[:, [DOGS, PHOENIXES, DRAGONS]] @ SINGLE_COST[[DOGS, PHOENIXES, DRAGONS]]
    bits = np.unpackbits(sets.view(np.uint8), bitorder="little").reshape(-1, 4, _LANE)
    return Plans(cost, turns, straights, spare, bits)


def _with_and_without_phoenix(tallies: Array) -> _Splits:
    at_least = tallies[:, None, :_LANE] > np.arange(4, dtype=np.int8)[:, None]
    held = np.packbits(at_least, bitorder="little").view("<i8") & _RANK_SET * _EVERY_LANE
    holders = np.flatnonzero(tallies[:, PHOENIXES])
    holder, rank = np.nonzero(tallies[holders, RANKS.start : RANKS.stop] < 3)
    before, bit = held[holders[holder]], _WILD[rank]
    after = before | bit | (before & bit * _EVERY_LANE) << _LANE
    hand = np.concatenate([np.arange(len(held)), holders[holder]])
    wild = (np.arange(len(hand)) >= len(held)).astype(np.int8)
    cost = wild * -SINGLE_COST[PHOENIXES]
    return _Splits(hand, np.concatenate([held, after]), cost, np.zeros_like(wild), wild)


def _less_a_straight(splits: _Splits) -> _Splits:
    ranks = (splits.left & _RANK_SET).astype(np.int16)
    able = np.flatnonzero(ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4)
    fits = np.flatnonzero(ranks[able, None] & _STRAIGHTS == _STRAIGHTS)
    split, straight = np.divmod(fits, len(_STRAIGHTS))
    hand, left, cost, straights, wild = (column[able[split]] for column in splits)
    taken = left & _STRAIGHTS[straight].astype(np.int64) * _EVERY_LANE
    left = left & ~taken | taken >> _LANE
    return _Splits(hand, left, cost + _STRAIGHT_COST[straight], straights + 1, wild)
