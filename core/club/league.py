"""A group's ratings, partnerships and tallies, from the results that its tables stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from msgspec import Struct, json

from core.club.ratings import Outcome, ratings
from core.games import GAMES
from core.storage.models import TableRow
from core.tables.public.settings import Pace
from core.tables.public.views import Result, SeatView, Stage, named
from core.tables.saving.rows import group_labels, group_seats


class Standing(Struct, frozen=True):
    person: int
    name: str
    place: int
    """Equal ratings share one."""
    rating: int
    games: int
    wins: int
    with_computers: int
    """How many of the games had a computer player in them."""
    tallies: dict[str, int]
    """Each is named by the message `GAME-tally-NAME`."""


class Partnership(Struct, frozen=True):
    names: tuple[str, str]
    games: int
    wins: int


class Ladder(Struct, frozen=True):
    """One game's finished tables, summed up. Its lists have the best first."""

    game: str
    games: int
    standings: tuple[Standing, ...]
    partnerships: tuple[Partnership, ...]


class Fixture(Struct, frozen=True):
    """One of the group's tables."""

    key: str
    game: str
    stage: Stage
    pace: Pace
    opened_at: float
    seats: tuple[SeatView, ...]
    result: Result | None

    @property
    def computers(self) -> bool:
        return not all(seat.person for seat in self.seats)

    def names(self, language: str) -> list[str]:
        return [seat.name for seat in named(self.seats, language)]


class League(Struct, frozen=True):
    ladders: tuple[Ladder, ...]
    """For each game that the group has finished at least once."""
    fixtures: tuple[Fixture, ...]
    """Newest first, the open ones too."""


async def league_of(group_id: int) -> League:
    tables = TableRow.filter(group_id=group_id).exclude(stage=Stage.CLOSED.value).order_by("id")
    rows = await tables.values_list("id", "key", "game", "stage", "pace", "opened_at", "result")
    seated = await group_seats(group_id)
    fixtures, outcomes = [], defaultdict(list)
    for table, key, game, stage, pace, opened_at, stored in rows:
        seats, result = seated.get(table, ()), json.decode(stored, type=Result) if stored else None
        fixtures.append(Fixture(key, game, Stage(stage), Pace(pace), opened_at, seats, result))
        if result and stage == Stage.FINISHED:
            outcomes[game].append(
                Outcome([s.person.id if s.person else None for s in seats], result)
            )
    # Whoever was forgotten has no label, and is not listed. Their games still count for the others.
    listed = await group_labels(group_id)
    ladders = (_ladder(game, outcomes[game], listed) for game in GAMES if game in outcomes)
    return League(tuple(ladders), tuple(reversed(fixtures)))


def _ladder(game: str, outcomes: Sequence[Outcome], names: Mapping[int, str]) -> Ladder:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for people, result in outcomes:
        for seat, person in enumerate(people):
            if person is not None and person in names:
                counts[person].update(games=1, wins=seat in result.winners, mixed=None in people)
                tallies[person].update(result.tallies[seat])
    rated = {p: rating for p, rating in ratings(outcomes).items() if p in names}
    standings = [
        Standing(
            person=p,
            name=names[p],
            place=1 + sum(other > rated[p] for other in rated.values()),
            rating=rated[p],
            games=n["games"],
            wins=int(n["wins"]),
            with_computers=int(n["mixed"]),
            tallies={**tallies[p]},
        )
        for p, n in counts.items()
    ]
    standings.sort(key=lambda standing: standing.place)
    return Ladder(game, len(outcomes), tuple(standings), _partnerships(outcomes, names))


def _partnerships(outcomes: Sequence[Outcome], names: Mapping[int, str]) -> tuple[Partnership, ...]:
    games, wins = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for people, result in outcomes:
        for team in result.teams:
            partners = sorted(names[p] for seat in team if (p := people[seat]) and p in names)
            pairs = list(combinations(partners, 2))
            games.update(pairs)
            wins.update(pairs if team[0] in result.winners else ())
    best_first = sorted(games, key=lambda pair: (-wins[pair], games[pair]))
    return tuple(Partnership(pair, games[pair], wins[pair]) for pair in best_first)
