"""Making an evening's next tables, from who is here, their ratings and the tables so far.

The aims, in order: fair turns at sitting out, new partners, new rivals, sides of even strength.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from core.club.ratings import FIRST_RATING
from core.games import Seat

Players = tuple[int | None, ...]
"""One table, by seat: a person, or `None` for a computer player."""
Sides = Sequence[Sequence[int | None]]
"""One table's players, by team."""
_Pair = frozenset[int | None]

_STARTS = 4
"""The search is run from so many shuffles. Its cost grows with this, and its gain hardly does."""
_PARTNERS, _RIVALS = 10**14, 10**8
"""Weights so far apart that no gain in a later aim makes up for a loss in an earlier one."""


class Format(NamedTuple):
    """What a game's tables are like."""

    sizes: range
    teams: Callable[[int], Sequence[Sequence[Seat]]]
    """For a table of so many seats."""
    computers: bool
    """They may fill empty seats."""

    def sides(self, players: Players) -> Sides:
        return [[players[seat] for seat in team] for team in self.teams(len(players))]


def people_at_tables(here: int, sizes: range, *, computers: bool) -> list[int]:
    """How many people each table gets. Computers fill a short one, and the rest sit out.

    >>> [people_at_tables(here, range(4, 5), computers=True) for here in (8, 9, 10)]
    [[4, 4], [4, 4], [4, 3, 3]]
    >>> people_at_tables(10, range(4, 5), computers=False)
    [4, 4]
    """
    least, most = sizes[0], sizes[-1]
    tables, (full, over) = -(-here // most), divmod(here, most)
    if tables * least > here and (over == 1 or not computers):
        return [most] * full
    return [len(range(table, here, tables)) for table in range(tables)]


def make_tables(
    here: Sequence[int],
    ratings: Mapping[int, int],
    earlier: Sequence[Sequence[Sides]],
    game: Format,
) -> list[Players]:
    """`here` is in order of arrival, and `earlier` has the tables of each game so far."""
    counts = people_at_tables(len(here), game.sizes, computers=game.computers)
    playing = _by_right_to_play(here, earlier)[: sum(counts)]
    cost, rng = _cost(ratings, earlier, game), Random(f"{here} {len(earlier)}")

    def shuffled() -> list[Players]:
        people = iter(rng.sample(playing, len(playing)))
        return [
            (*(next(people) for _ in range(count)), *[None] * (game.sizes[0] - count))
            for count in counts
        ]

    found = (_improved(shuffled(), cost) for _ in range(_STARTS))
    return min(found, key=lambda tables: sum(map(cost, tables)))


def _by_right_to_play(here: Sequence[int], earlier: Sequence[Sequence[Sides]]) -> list[int]:
    """First those who have missed the most games, and of them, the latest. Coming late counts."""
    seated = [{p for table in tables for side in table for p in side} for tables in earlier]

    def missed(person: int) -> tuple[int, list[bool]]:
        newest_first = [person not in people for people in reversed(seated)]
        return sum(newest_first), newest_first

    return sorted(here, key=missed, reverse=True)


def _partners(sides: Sides) -> Iterator[_Pair]:
    return (frozenset(pair) for side in sides for pair in combinations(side, 2))


def _rivals(sides: Sides) -> Iterator[_Pair]:
    return (frozenset(pair) for two in combinations(sides, 2) for pair in product(*two))


def _cost(
    ratings: Mapping[int, int], earlier: Sequence[Sequence[Sides]], game: Format
) -> Callable[[Players], int]:
    """What is wrong with a table. All computers count as one player, so they go round too."""
    past = [sides for tables in earlier for sides in tables]
    partners = Counter(pair for sides in past for pair in _partners(sides))
    rivals = Counter(pair for sides in past for pair in _rivals(sides))

    @cache
    def cost(players: Players) -> int:
        sides = game.sides(players)
        strengths = [fmean([ratings.get(p or 0, FIRST_RATING) for p in side]) for side in sides]
        return (
            _PARTNERS * sum(partners.get(pair, 0) ** 2 for pair in _partners(sides))
            + _RIVALS * sum(rivals.get(pair, 0) ** 2 for pair in _rivals(sides))
            + round((max(strengths) - min(strengths)) ** 2)
        )

    return cost


def _improved(tables: list[Players], cost: Callable[[Players], int]) -> list[Players]:
    """Swap two people for as long as that helps."""
    places = [(t, s) for t, table in enumerate(tables) for s, p in enumerate(table) if p]
    improving = True
    while improving:
        improving = False
        for (one, seat), (other, its_seat) in combinations(places, 2):
            swapped = {table: list(tables[table]) for table in (one, other)}
            swapped[one][seat] = tables[other][its_seat]
            swapped[other][its_seat] = tables[one][seat]
            if sum(cost(tuple(new)) - cost(tables[table]) for table, new in swapped.items()) < 0:
                tables[one], tables[other] = tuple(swapped[one]), tuple(swapped[other])
                improving = True
    return tables
