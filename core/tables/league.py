"""A group's ratings, partnerships and tallies, from the results that its tables stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations

from msgspec import Struct, json

from core.games import GAMES
from core.storage.models import SeatRow, TableRow
from core.tables.names import distinct
from core.tables.ratings import Outcome, ratings
from core.tables.settings import Pace
from core.tables.views import Result, Stage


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
    names: tuple[str, ...]
    computers: bool
    result: Result | None


class League(Struct, frozen=True):
    ladders: tuple[Ladder, ...]
    """For each game that the group has finished at least once."""
    fixtures: tuple[Fixture, ...]
    """Newest first, the open ones too."""


async def league_of(group_id: int) -> League:
    tables = TableRow.filter(group_id=group_id).exclude(stage=Stage.CLOSED.value).order_by("id")
    rows = await tables.values_list("id", "key", "game", "stage", "pace", "opened_at", "result")
    seats = SeatRow.filter(table__group_id=group_id).order_by("table_id", "number")
    seated: dict[int, list[int | None]] = defaultdict(list)
    names: dict[int, str] = {}
    for table, person, name in await seats.values_list("table_id", "person_id", "person__name"):
        seated[table].append(person)
        if person is not None:
            names[person] = name

    fixtures, outcomes = [], defaultdict(list)
    for table, key, game, stage, pace, opened_at, stored in rows:
        people, result = seated[table], json.decode(stored, type=Result) if stored else None
        called = distinct(None if person is None else names[person] for person in people)
        fixtures.append(
            Fixture(key, game, Stage(stage), Pace(pace), opened_at, called, None in people, result)
        )
        if result and stage == Stage.FINISHED:
            outcomes[game].append(Outcome(people, result))
    # Whoever was forgotten has no name. Their games still count for the others.
    known = {person: name for person, name in names.items() if name}
    listed = dict(zip(known, distinct(known.values()), strict=True))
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
