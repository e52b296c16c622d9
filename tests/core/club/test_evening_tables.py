"""Making an evening's tables, and its standings."""

from collections import Counter
from functools import cache, partial
from itertools import combinations
from random import Random

import pytest

from core.club.evenings.seating import Format, make_tables
from core.club.evenings.standings import standings_of
from core.club.outcomes import Outcome
from core.games import rules_of
from core.tables.public.option_words import with_words
from core.tables.public.settings import usual_settings
from core.tables.public.views import Result

SIZES = range(5, 25)


def format_of(command, computers=True):
    game, *words = command.split()
    rules, options = rules_of(game), with_words(game, usual_settings(game), words, "en").options
    return Format(rules.seats(options), cache(partial(rules.teams, options)), computers)


TICHU = format_of("tichu")


def play(game, attendance, ratings={}):  # noqa: B006
    """For each game's list of people, its tables as sides."""
    earlier = []
    for here in attendance:
        earlier.append([game.sides(table) for table in make_tables(here, ratings, earlier, game)])
    return earlier


def seated(tables):
    return [person for sides in tables for side in sides for person in side if person]


def partnerships(games):
    sides = (side for tables in games for table in tables for side in table)
    return Counter(frozenset(side) for side in sides if None not in side)


def people(count):
    return list(range(1, count + 1))


@pytest.mark.parametrize("computers", [True, False])
@pytest.mark.parametrize("size", SIZES)
def test_a_steady_evening_is_fair_and_has_new_partners(size, computers):
    rng = Random(size)
    ratings = {person: rng.randrange(700, 1400) for person in people(size)}
    games = play(format_of("tichu", computers), [people(size)] * 3, ratings)
    turns = Counter(dict.fromkeys(people(size), 0))
    for tables in games:
        out = set(people(size)) - set(seated(tables))
        assert len(out) == (size % 4 if size % 4 == 1 or not computers else 0)
        assert len(seated(tables)) == size - len(out)
        assert all([*sides[0], *sides[1]].count(None) <= 1 for sides in tables)
        turns.update(out)
        assert max(turns.values()) - min(turns.values()) <= 1
    assert size < 8 or max(partnerships(games).values()) == 1


@pytest.mark.parametrize("command", ["tichu", "tichu tientsin", "tichu seigneur", "kuhhandel"])
def test_with_people_coming_and_going_whoever_sits_out_has_missed_the_fewest(command, monkeypatch):
    monkeypatch.setattr("core.club.evenings.seating._improved", lambda tables, cost: tables)
    for size in SIZES:
        rng, game = Random(size), format_of(command, computers=size % 3 > 0)
        lists = [rng.sample(people(24), size + rng.randint(-2, 0)) for _ in range(8)]
        missed = Counter()
        for here, tables in zip(lists, play(game, lists), strict=True):
            playing = seated(tables)
            assert len(playing) == len(set(playing)) and set(playing) <= set(here)
            assert all(sum(map(len, sides)) in game.sizes for sides in tables)
            out = set(here) - set(playing)
            assert len(out) < (2 if game.computers else game.sizes[0])
            assert all(missed[resting] <= missed[person] for resting in out for person in playing)
            missed.update(set(people(24)) - set(playing))


def test_everybody_sits_out_once_before_anybody_does_twice_and_the_host_last():
    games = play(TICHU, [people(9)] * 18)
    out = [(set(people(9)) - set(seated(tables))).pop() for tables in games]
    assert out == [9, 8, 7, 6, 5, 4, 3, 2, 1] * 2


def test_a_latecomer_has_sat_out_already():
    games = play(TICHU, [people(8), people(9)])
    assert 9 in seated(games[1])


def test_kuhhandel_needs_no_computers_and_mixes_its_rivals():
    first, second = play(format_of("kuhhandel"), [people(15)] * 2)
    assert sorted(seated(second)) == people(15)
    old, new = ([set(seated([sides])) for sides in tables] for tables in (first, second))
    assert max(len(one & other) for one in old for other in new) == 2


def test_sides_are_even_but_new_partners_come_first():
    games = play(TICHU, [people(4)] * 3, {1: 1400, 2: 1300, 3: 900, 4: 800})
    assert [next(set(s) for s in tables[0] if 1 in s) for tables in games] == [
        {1, 4},
        {1, 3},
        {1, 2},
    ]


def test_sixteen_meet_new_rivals_as_well():
    games = play(TICHU, [people(16)] * 3)
    rivals = [{a, b} for tables in games for one, other in tables for a in one for b in other]
    assert not any(one == other for one, other in combinations(rivals, 2))


def test_the_same_evening_gets_the_same_tables():
    assert play(TICHU, [people(10)] * 2) == play(TICHU, [people(10)] * 2)


def outcome(players, scores, teams, winners, conceded=()):
    return Outcome(0, "", players, Result(scores, winners, teams, (), conceded), True, {})


def test_points_count_sides_beaten_and_the_margin_breaks_ties():
    pairs, alone = ((0, 2), (1, 3)), ((0,), (1,), (2,))
    standings = standings_of([
        outcome([1, 2, 3, None], (500, 300, 500, 300), pairs, (0, 2)),
        outcome([4, 5, 6, 7], (510, 490, 510, 490), pairs, (0, 2)),
        outcome([8, 9, 10], (900, 300, 100), alone, (1,), conceded=(0,)),
    ])  # fmt: skip
    assert [(s.place, s.person, s.wins, s.points, s.margin) for s in standings] == [
        (1, 9, 1, 2, -200),
        (2, 1, 1, 1, 200),
        (2, 3, 1, 1, 200),
        (4, 4, 1, 1, 20),
        (4, 6, 1, 1, 20),
        (6, 10, 0, 0, -500),
        (7, 5, 0, -1, -20),
        (7, 7, 0, -1, -20),
        (9, 2, 0, -1, -200),
        (10, 8, 0, -2, 700),
    ]
