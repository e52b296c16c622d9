"""Who sits at a table: their names, their initials and their teams."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from core.games import Seat


class Seating(NamedTuple):
    names: Sequence[str]
    initials: Sequence[str]
    teams: Sequence[Sequence[Seat]]
    team_of: Mapping[Seat, int]
    paired: bool
    """There are just two teams."""

    def named(self, seats: Sequence[Seat]) -> str:
        return " & ".join(self.names[seat] for seat in seats)


def seating(names: Sequence[str], teams: Sequence[Sequence[Seat]]) -> Seating:
    team_of = {seat: team for team, seats in enumerate(teams) for seat in seats}
    return Seating(names, initials(tuple(names)), teams, team_of, len(teams) == 2)


def _initial(name: str) -> str:
    return next((c for c in name if c.isalnum()), "★").upper()


@lru_cache(maxsize=1024)
def initials(names: tuple[str, ...]) -> Sequence[str]:
    """One or two characters for each name, all different.

    >>> initials(("Ann", "Amy", "Bo", "Ann (2)", "김민수", "김민지"))
    ['An', 'Am', 'B', 'A2', '김수', '김지']
    """
    letters = ["".join(filter(str.isalnum, name)).lower() for name in names]
    firsts, chosen = [_initial(name) for name in names], list[str]()
    for seat, (first, own) in enumerate(zip(firsts, letters, strict=True)):
        rivals = [letters[n] for n, other in enumerate(firsts) if other == first and n != seat]
        # Best is a letter that none of the others has in that place.
        telling = [c for n, c in enumerate(own) if all(c != r[n : n + 1] for r in rivals)]
        seconds = chain(telling, own[1:], map(str, count(1))) if rivals else [""]
        chosen.append(next(first + c for c in seconds if first + c not in chosen))
    return chosen
