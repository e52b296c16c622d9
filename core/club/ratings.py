"""People's ratings, from the results of their games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from core.tables.public.views import Result

FIRST_RATING = 1000
_POINTS_A_SKILL = 20
# It compares every pair of teams. Plackett-Luce would rate third place above two tied winners.
_MODEL = BradleyTerryFull()


class Outcome(NamedTuple):
    people: Sequence[int | None]
    """By seat; `None` for a computer player."""
    result: Result


def ratings(outcomes: Iterable[Outcome]) -> dict[int, int]:
    """By person, the conservative rating: μ − 3σ. A computer player always counts as a newcomer."""
    skills: dict[int, BradleyTerryFullRating] = defaultdict(_MODEL.rating)
    for people, result in outcomes:
        teams = [[people[seat] for seat in team] for team in result.teams]
        before = [[_MODEL.rating() if p is None else skills[p] for p in team] for team in teams]
        after = _MODEL.rate(before, ranks=[*result.places])
        for team, rated in zip(teams, after, strict=True):
            skills.update((p, skill) for p, skill in zip(team, rated, strict=True) if p is not None)
    return {p: FIRST_RATING + round(_POINTS_A_SKILL * s.ordinal()) for p, s in skills.items()}
