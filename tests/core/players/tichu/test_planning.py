"""Splitting a hand into combinations."""

from random import Random

import pytest

from core.games.tichu.variants import SEIGNEUR
from core.players.tichu.planning import plan, stacked, tally
from tests.core.games.tichu.positions import read_cards


def plan_of(*hands):
    return plan(stacked(tally(read_cards(hand)) for hand in hands))


@pytest.mark.parametrize(
    ("hand", "turns"),
    [
        ("", 0),
        ("DOG MAH PHX DRG", 4),
        ("MAH 2g 3k 4b 5r", 1),
        ("3g 3k 4g 4k 5b 5r", 1),
        ("3g 3k 9g 9k 9b", 1),
        ("7g 7k 7b 7r 2g", 2),
        ("2g 3k PHX 5b 6r", 1),
        ("2g 3k 4b 5r 6g 5k 6b 7r 8g 9k", 2),
    ],
)
def test_a_plan_counts_the_plays_that_empty_the_hand(hand, turns):
    assert plan_of(hand).turns.tolist() == [turns]


def test_the_phoenix_is_spent_only_where_it_mends_the_hand():
    assert plan_of("2g 3k 5b 6r PHX", "Ag Ak PHX DRG").spare_phoenixes.tolist()[0] == 0
    assert plan_of("2g 3k 4b 5r 6g PHX").spare_phoenixes.tolist() == [1]


def test_a_straight_is_cut_short_to_leave_a_pair_whole():
    plans = plan_of("3g 4k 5b 6r 7g 8k 8b")
    assert plans.sets[0, 1].nonzero()[0].tolist() == [8]


def test_high_cards_and_combinations_make_a_hand_cheaper():
    costs = plan_of("2g 4k 6b 8r Tg", "2g 2k 6b 6r Tg", "2g 3k 4b 5r 6g", "Ag Ak DRG").cost.tolist()
    assert costs == sorted(set(costs), reverse=True)


def test_hands_are_planned_together_as_they_are_alone():
    rng = Random(0)
    hands = [tuple(sorted(rng.sample(SEIGNEUR.deck(7), rng.randint(1, 16)))) for _ in range(100)]
    alone = [plan(stacked([tally(hand)])).cost[0] for hand in hands]
    assert plan(stacked(map(tally, hands))).cost.tolist() == alone
