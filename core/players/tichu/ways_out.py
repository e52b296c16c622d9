"""Plans a seat's own way out: an order for its whole hand in which it never loses the lead.

Each play but the last is either unlikely to be beaten, or has a cover: a later play that wins the
trick back. A plan rests on the seat's view alone, so it is the same on every sampled deal.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.cards import Cards, rank_of, without
from core.games.tichu.combinations import Kind, Play
from core.games.tichu.plays import possible

_MOST_WEAK = 4
"""Plays that will probably be beaten, in one plan: the last one, and three with a cover."""
_MOST_SPLITS = 60
"""For one first play."""
_BELOW_ANY_BOMB = Play(Kind.BOMB, 0, (0,) * 4)


class WayOut(NamedTuple):
    plays: tuple[Play, ...]
    chance: float
    """Roughly, of going out without losing the lead."""


class Planner:
    """Each of the `deals` gives the cards that some seats may answer with.

    With one deal that gives each other seat every card that it could hold, a chance of 1 is proof.
    """

    def __init__(self, view: TichuView, deals: Sequence[dict[Seat, Cards]]) -> None:
        self._view, self._deals = view, deals
        self._fewest = min(view.counts[seat] for seat in deals[0])
        self._stands: dict[tuple[Kind, int, float], float] = {}

    def way_out(self, first: Play) -> WayOut:
        """The best one that begins with this play, made with no wish."""
        best, left = WayOut((first,), 0), without(self._view.hand, first.cards)
        if not left:
            return WayOut((first,), 1)
        for split in islice(self._splits(left, _MOST_WEAK - self._weak(first)), _MOST_SPLITS):
            weakest_first = sorted(split, key=self.stands)
            for place, last in enumerate(weakest_first[:_MOST_WEAK]):
                between = weakest_first[:place] + weakest_first[place + 1 :]
                best = max(best, self._ordered(first, between, last), key=lambda way: way.chance)
            if best.chance == 1:
                break
        return best

    def stands(self, play: Play) -> float:
        """The share of the deals in which nobody can beat the play. The Dog gives the lead away."""
        key = play.kind, len(play.cards), play.rank
        if key not in self._stands:
            counts = self._view.counts
            beaten = sum(
                any(
                    len(answer.cards) <= counts[seat]
                    for seat, cards in deal.items()
                    for answer in possible(cards, play)
                )
                for deal in (() if play.kind is Kind.DOG else self._deals)
            )
            self._stands[key] = 0 if play.kind is Kind.DOG else 1 - beaten / len(self._deals)
        return self._stands[key]

    def _weak(self, play: Play) -> bool:
        return self.stands(play) < 0.5

    def _splits(self, hand: Cards, most_weak: int) -> Iterator[tuple[Play, ...]]:
        """Ways to split the hand into plays, the longest plays first."""
        if not hand:
            yield ()
            return
        lowest = [play for play in possible(hand) if rank_of(play.cards[0]) == rank_of(hand[0])]
        for play in sorted(lowest, key=lambda play: -len(play.cards)):
            if (spare := most_weak - self._weak(play)) >= 0:
                for rest in self._splits(without(hand, play.cards), spare):
                    yield play, *rest

    def _ordered(self, first: Play, between: list[Play], last: Play) -> WayOut:
        wish = self._view.wish
        to_come = [first, *sorted(between, key=lambda play: not play.meets(wish))]
        plays: list[Play] = []
        chance, room = 1.0, self._fewest
        while to_come and chance:
            plays.append(play := to_come.pop(0))
            covers = {cover: self._wins_back(play, cover) for cover in to_come}
            cover = max(covers, key=lambda each: (covers[each], not each.bomb), default=None)
            # Whoever answers a weak play sheds as many cards, and must not go out by it.
            if cover and covers[cover] > self.stands(play) and room > len(play.cards):
                to_come.remove(cover)
                plays.append(cover)
                chance, room = chance * covers[cover], room - len(play.cards)
            else:
                chance *= self.stands(play)
        plays.append(last)
        meeting = [place for place, play in enumerate(plays) if wish and play.meets(wish)]
        # After the first play, a wish must be met at once by a hand that can meet it.
        return WayOut(tuple(plays), 0 if meeting and meeting[0] > 1 else chance)

    def _wins_back(self, play: Play, cover: Play) -> float:
        """The chance that the cover beats every answer to the play, and stands."""
        if play.kind is Kind.DOG:
            return 0
        if cover.bomb:
            return self.stands(_BELOW_ANY_BOMB)
        return self.stands(replace(cover, rank=cover.rank - 0.5)) if cover.beats(play) else 0
