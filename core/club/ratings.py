"""People's ratings, from the results of their games."""

from collections.abc import Mapping, Sequence

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from core.tables.public.views import Result

Skill = BradleyTerryFullRating

FIRST_RATING = 1000
_POINTS_A_SKILL = 20
# It compares every pair of teams. Plackett-Luce would rate third place above two tied winners.
_MODEL = BradleyTerryFull()


def rating(skill: Skill | None) -> int:
    """The conservative estimate, μ − 3σ."""
    return FIRST_RATING + (round(_POINTS_A_SKILL * skill.ordinal()) if skill else 0)


def skills_after(
    skills: Mapping[int, Skill], people: Sequence[int | None], result: Result
) -> dict[int, Skill]:
    """For one game's `people`, who are by seat. A seat with nobody counts as a newcomer's."""
    teams = [[people[seat] for seat in team] for team in result.teams]
    before = [[skills.get(p or 0) or _MODEL.rating() for p in team] for team in teams]
    after = _MODEL.rate(before, ranks=[*result.places])
    return {
        person: skill
        for team, rated in zip(teams, after, strict=True)
        for person, skill in zip(team, rated, strict=True)
        if person is not None
    }
