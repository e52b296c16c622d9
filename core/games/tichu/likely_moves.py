"""Which plays to offer, when a hand has too many: those that leave it in good shape.

It counts turns itself: the computer players' planning would bring NumPy into the bot's process.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from core.games.tichu.cards import ACE, MAH_JONG, PHOENIX, SUITED, Cards, rank_of, without
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.plays import broken_bombs

# In turns, beside the turns that the rest of the hand will take.
_USING_PHOENIX = 0.9
_BREAKING_A_BOMB = 3
_WISHING = 1
_EACH_OF_A_KIND = 0.25


def likeliest(plays: Sequence[Play], hand: Cards, most: int) -> list[Play]:
    """At most so many of the plays, still in their order."""
    if len(plays) <= most:
        return list(plays)
    cost = {play: _cost(play, hand) for play in plays}
    # A tenth straight is worth less than a first pair, however well it fits.
    shown: Counter[Kind] = Counter()
    for play in sorted(plays, key=cost.__getitem__):
        cost[play] += _EACH_OF_A_KIND * shown[play.kind]
        shown[play.kind] += 1
    chosen = set(sorted(plays, key=cost.__getitem__)[:most])
    return [play for play in plays if play in chosen]


def _cost(play: Play, hand: Cards) -> float:
    rest = without(hand, play.cards)
    ranks = Counter(rank_of(card) for card in rest if card in SUITED or card == MAH_JONG)
    turns = _turns(tuple(ranks[rank] for rank in range(1, ACE + 1)), 0, 0)
    specials = len(rest) - ranks.total() - rest.count(PHOENIX)
    waste = _USING_PHOENIX * (PHOENIX in play.cards)
    waste -= _WISHING * (play.cards == (MAH_JONG,))
    return turns + specials + waste + _BREAKING_A_BOMB * len(broken_bombs(play, hand))


@lru_cache(maxsize=8192)
def _turns(counts: tuple[int, ...], pairs: int, triples: int) -> int:
    """The fewest plays that use up these counts of rising ranks, and the sets put aside."""
    if not counts:
        return max(pairs, triples)  # A pair rides along in a full house.
    lowest, *higher = counts
    extra = lowest not in (0, 2, 3)
    fewest = extra + _turns(tuple(higher), pairs + (lowest == 2), triples + (lowest == 3))
    for width, shortest in (1, 5), (2, 2):
        length = 0
        while length < len(counts) and counts[length] >= width:
            length += 1
            if length >= shortest:
                left = (*(count - width for count in counts[:length]), *counts[length:])
                fewest = min(fewest, 1 + _turns(left, pairs, triples))
    return fewest
