"""Who is winning an evening. It follows from the results of its finished tables."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from core.club.outcomes import Outcome


class Standing(NamedTuple):
    place: int
    """From 1. Those who are level share one."""
    person: int
    games: int
    wins: int
    points: int
    """+1 for each side that they beat, −1 for each that beat them. So sitting out costs nothing."""
    margin: int
    """By how much they outscored their rivals' average, over all games. It breaks ties."""


class _Game(NamedTuple):
    won: bool
    points: int
    margin: Fraction


def standings_of(outcomes: Iterable[Outcome]) -> list[Standing]:
    """Best first, of those who have finished a game."""
    games: dict[int, list[_Game]] = defaultdict(list)
    for outcome in outcomes:
        result = outcome.result
        places, scores = result.places, [result.scores[team[0]] for team in result.teams]
        for team, place, score in zip(result.teams, places, scores, strict=True):
            points = sum((other > place) - (other < place) for other in places)
            margin = score - Fraction(sum(scores) - score, len(scores) - 1)
            for person in filter(None, (outcome.people[seat] for seat in team)):
                games[person].append(_Game(team[0] in result.winners, points, margin))
    merits = {
        person: (sum(game.points for game in own), round(sum(game.margin for game in own)))
        for person, own in games.items()
    }
    return sorted(
        Standing(
            1 + sum(other > merits[person] for other in merits.values()),
            person,
            len(own),
            sum(game.won for game in own),
            *merits[person],
        )
        for person, own in games.items()
    )
