"""What stands for a player where there is no room for a name."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count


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
