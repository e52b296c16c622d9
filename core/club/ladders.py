"""One game's ladder: outcomes are added up one by one, and named only when it is shown."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from msgspec import Struct

from core.club.outcomes import Outcome
from core.club.ratings import FIRST_RATING, Skill, rating, skills_after

CHART_POINTS = 40


class HeadToHead(NamedTuple):
    """With a partner, the games won and lost together. With a rival, who finished ahead."""

    name: str
    games: int
    wins: int
    losses: int


class Standing(Struct, frozen=True):
    person: int
    name: str
    """Empty for somebody who was forgotten."""
    place: int | None
    """Equal ratings share one. Whoever has played only lesser parts of games has none."""
    rating: int
    peak: int
    history: tuple[int, ...]
    """From the first rating to today's, at even steps."""
    games: int
    wins: int
    with_computers: int
    """How many of the games had a computer player in them."""
    tallies: dict[str, int]
    """Each is named by the message `GAME-tally-NAME`."""
    partners: tuple[HeadToHead, ...]
    rivals: tuple[HeadToHead, ...]


class Partnership(Struct, frozen=True):
    names: tuple[str, str]
    games: int
    wins: int


class Ladder(Struct, frozen=True):
    """Its lists have the best first."""

    game: str
    games: int
    standings: tuple[Standing, ...]
    partnerships: tuple[Partnership, ...]

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.place == 1]


@dataclass
class Totals:
    """One person's, in one game."""

    games: int = 0
    wins: int = 0
    with_computers: int = 0
    tallies: Counter[str] = field(default_factory=Counter)

    def add(self, person: int, outcome: Outcome) -> None:
        self.tallies.update(outcome.tallies.get(person))
        if person in outcome.people:
            self.games += 1
            self.wins += outcome.people.index(person) in outcome.result.winners
            self.with_computers += outcome.with_computers

    def include(self, other: "Totals") -> None:
        self.games += other.games
        self.wins += other.wins
        self.with_computers += other.with_computers
        self.tallies.update(other.tallies)


@dataclass
class _Career(Totals):
    history: list[int] = field(default_factory=lambda: [FIRST_RATING])
    peak: int = FIRST_RATING
    partners: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    rivals: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


class LadderSums:
    def __init__(self, game: str) -> None:
        self.game, self.games = game, 0
        self.skills: dict[int, Skill] = {}
        self._careers: dict[int, _Career] = defaultdict(_Career)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        result, people = outcome.result, outcome.people
        for person in outcome.tallies:
            self._careers[person].add(person, outcome)
        for person, skill in skills_after(self.skills, people, result).items():
            self.skills[person], career = skill, self._careers[person]
            career.history.append(rating(skill))
            career.peak = max(career.peak, career.history[-1])
        seats = [
            (seated, team, place, seat in result.winners)
            for team, place in zip(result.teams, result.places, strict=True)
            for seat in team
            if (seated := people[seat])
        ]
        for (person, team, place, won), (other, their_team, theirs, _) in permutations(seats, 2):
            career = self._careers[person]
            if team == their_team:
                career.partners[other].update(["games", "wins" if won else "losses"])
            else:
                ahead = "wins" if place < theirs else "losses" if place > theirs else "ties"
                career.rivals[other].update(["games", ahead])

    def ladder(self, names: Mapping[int, str]) -> Ladder:
        """Only the people in `names` are listed. Their games against the rest still count."""
        listed = {person: career for person, career in self._careers.items() if person in names}
        ratings = [career.history[-1] for career in listed.values() if career.games]
        standings = [
            Standing(
                person=person,
                name=names[person],
                place=1 + sum(r > career.history[-1] for r in ratings) if career.games else None,
                rating=career.history[-1],
                peak=career.peak,
                history=_thinned(career.history),
                games=career.games,
                wins=career.wins,
                with_computers=career.with_computers,
                tallies={**career.tallies},
                partners=_head_to_head(career.partners, names),
                rivals=_head_to_head(career.rivals, names),
            )
            for person, career in listed.items()
        ]
        standings.sort(key=lambda standing: (not standing.games, standing.place))
        pairs = [
            Partnership((own.name, partner.name), partner.games, partner.wins)
            for own in standings
            for partner in own.partners
            if "" < own.name < partner.name
        ]
        pairs.sort(key=lambda pair: (-pair.wins, pair.games))
        return Ladder(self.game, self.games, tuple(standings), tuple(pairs))


def _head_to_head(
    others: Mapping[int, Counter[str]], names: Mapping[int, str]
) -> tuple[HeadToHead, ...]:
    records = [
        HeadToHead(names[person], n["games"], n["wins"], n["losses"])
        for person, n in others.items()
        if names.get(person)
    ]
    return tuple(sorted(records, key=lambda record: (-record.games, -record.wins)))


def _thinned(history: list[int]) -> tuple[int, ...]:
    steps = min(len(history) - 1, CHART_POINTS)
    return (history[0], *(history[n * (len(history) - 1) // steps] for n in range(1, steps + 1)))
