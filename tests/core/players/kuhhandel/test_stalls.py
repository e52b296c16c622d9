from collections import Counter
from itertools import permutations
from random import Random

import pytest

from core.games.kuhhandel import Animal
from core.players import LEVELS, STAND_IN, players_of
from core.players.kuhhandel.stalls import ways_forward
from tests.core.games.kuhhandel.playing import kuhhandel

PLAYERS = players_of("kuhhandel")
PURSE = (0, 10, 50, 100, 200, 500)
LAP = ("0 trade 1 cat", "1 counter 10", "1 trade 2 cat", "2 counter 10")
LAP += ("2 trade 0 cat", "0 counter 10")
"""The pair of cats goes round the table, and so does a 10, the other way."""


def last_cats():
    """With a fourth seat that owns every other set, and is skipped."""
    herds, money = {0: "cat cat", 1: "cat", 2: "cat"}, dict.fromkeys(range(3), PURSE)
    return kuhhandel(seats=4, herds=herds, money=money, rest_to=3)


def moves_of(name, game, seat):
    return [PLAYERS[name](game.view(seat), Random(seed)).move for seed in range(40)]


@pytest.mark.parametrize("name", [*LEVELS, STAND_IN])
def test_a_stall_changes_whom_a_computer_challenges(name):
    moves = moves_of(name, last_cats().after(*LAP * 3), 0)
    assert {move.words[:2] for move in moves} == {("2", "cat")}


def test_a_stall_does_not_change_the_offer():
    # The stand-in learns nothing from past offers, so only the stall itself could show.
    def offers(laps):
        game = last_cats().after(*LAP * laps, "0 trade 2 cat 10", "2 counter 10")
        return moves_of(STAND_IN, game, 0)

    assert offers(3) == offers(0)


def test_hard_keeps_money_back_in_a_stall():
    moves = moves_of("hard", last_cats().after(*LAP * 3), 0)
    assert sum(sum(map(int, move.words[2:])) == sum(PURSE) for move in moves) < 4


@pytest.mark.parametrize("name", [*LEVELS, STAND_IN])
def test_nothing_is_offered_to_a_rival_with_no_money(name):
    game = kuhhandel(herds=dict.fromkeys((0, 1), "horse horse cat cat"), rest_to=2)
    game.after("0 trade 1 cat 0 0 10 10 10 10 50", "1 accept")
    assert {word for move in moves_of(name, game, 1) for word in move.words[2:]} == {"0"}


def longest_circle(herds, turn, limit):
    """The most trades in a row that can go round, whoever wins them."""
    assert limit, "the trades go round for more than a lap"
    while not herds[turn]:
        turn = (turn + 1) % len(herds)
    lengths = [0]
    for rival, animal, _ in ways_forward(herds, turn):
        mine, theirs = herds[turn][animal], herds[rival][animal]
        if mine != theirs:
            after = [Counter(herd) for herd in herds]
            after[turn][animal], after[rival][animal] = theirs, mine
            lengths.append(1 + longest_circle(after, (turn + 1) % len(herds), limit - 1))
    return max(lengths)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_no_outcome_of_the_trades_keeps_a_stall_going_for_a_lap(seats):
    rng, holders, longest = Random(seats), list(permutations(range(seats), 3)), 0
    for _ in range(300):
        herds = [Counter() for _ in range(seats)]
        for animal in rng.sample(list(Animal), rng.randint(1, 4)):
            for seat, count in zip(rng.choice(holders), (2, 1, 1), strict=True):
                herds[seat][animal] = count
        longest = max(longest, longest_circle(herds, 0, limit=seats))
    assert longest > 0
