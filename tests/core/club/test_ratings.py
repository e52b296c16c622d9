from itertools import permutations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.club.ratings import rating, skills_after
from core.tables.public.views import Result


def outcome(scores, conceded=()):
    seats = range(len(scores))
    best = max(scores[seat] for seat in seats if seat not in conceded)
    winners = tuple(seat for seat in seats if scores[seat] == best)
    teams = tuple((seat,) for seat in seats)
    return Result(tuple(scores), winners, teams, (), conceded)


def ratings(results):
    """By seat."""
    skills = {}
    for result in results:
        skills |= skills_after(skills, range(1, len(result.scores) + 1), result)
    return {person - 1: rating(skill) for person, skill in skills.items()}


@given(st.lists(st.integers(0, 5), min_size=2, max_size=12), st.integers(0, 2))
@example([5, 5, 3, 2, 1], 0)
@settings(max_examples=60, derandomize=True, deadline=None)
def test_among_equals_a_better_place_earns_more_and_a_tie_the_same(scores, draws_before):
    rated = ratings([outcome([0] * len(scores))] * draws_before + [outcome(scores)])
    for one, other in permutations(range(len(scores)), 2):
        assert (rated[one] > rated[other]) == (scores[one] > scores[other])


def test_whoever_concedes_while_ahead_has_lost():
    assert ratings([outcome([900, 100], conceded=(0,))]) == ratings([outcome([100, 900])])
