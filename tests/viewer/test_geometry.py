import pytest

from viewer import Milestone
from viewer.geometry import arc, chart, ranks, ring


@pytest.mark.parametrize("seats", range(3, 13))
def test_everyone_sits_round_the_table_in_order_with_the_chosen_seat_nearest(seats):
    order = list(reversed(range(seats)))
    round_it = [seat for side in ring(order, near=1).values() for seat in side]
    assert round_it == [1, 0, *order[:-2]]


def test_partners_face_each_other():
    assert ring(range(4)) == {"bottom": [0], "left": [1], "top": [2], "right": [3]}


def test_level_scores_share_a_place():
    ranked = ranks([(0,), (1,), (2,)], [90, 380, 380])
    assert [(rank.place, rank.team) for rank in ranked] == [(1, 1), (1, 2), (3, 0)]


def test_a_chart_starts_from_nothing_and_holds_scores_below_it():
    drawn = chart([Milestone(9, (-100, 100)), Milestone(20, (-100, 300))])
    assert drawn.lines == [[(0, 75), (50, 100), (100, 100)], [(0, 75), (50, 50), (100, 0)]]
    assert drawn.levels == [(100, -100), (75, 0), (50, 100), (25, 200), (0, 300)]


def test_a_long_game_labels_only_some_of_its_rounds():
    drawn = chart([Milestone(n, (0, 0), str(n)) for n in range(1, 41)])
    assert [mark.label for _, mark in drawn.marks] == [str(n) for n in range(4, 41, 4)]


def test_counter_clockwise_the_next_player_is_on_the_right():
    sides = {"right": [2], "top": [3], "left": [0]}
    assert ring(range(4), near=1, clockwise=False) == {"bottom": [1], **sides}
    assert arc(range(4), me=1) == sides
