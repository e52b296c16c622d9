import pytest

from core.games.kuhhandel.events import Pile
from tests.core.games.kuhhandel.playing import kuhhandel


def cows(mine=1, theirs=1):
    return kuhhandel(top="cat", herds={0: "cow " * mine, 1: "cow " * theirs})


def test_accepting_takes_the_money_and_gives_up_the_animal():
    game = cows().after("0 trade 1 cow 0 10", "1 accept")
    assert game.owned("cow") == [2, 0, 0]
    assert (game.cash(0), game.cash(1)) == (80, 100)
    assert game.questions == {1: "turn"}


def test_offers_are_swapped_and_the_higher_takes_the_animal():
    game = cows().after("0 trade 1 cow 10 10", "1 counter 50")
    assert game.owned("cow") == [0, 2, 0]
    assert (game.cash(0), game.cash(1)) == (120, 60)


def test_an_offer_may_be_no_cards_at_all():
    assert cows().after("0 trade 1 cow", "1 counter 10").owned("cow") == [0, 2, 0]
    assert cows().after("0 trade 1 cow 10", "1 counter").owned("cow") == [2, 0, 0]


def test_equal_offers_go_back_and_the_challenger_offers_again():
    game = cows().after("0 trade 1 cow 0 50", "1 counter 50")
    assert game.money(0) == game.money(1) == game.money(2)
    assert game.questions == {0: "offer"}
    assert game.after("0 offer 10", "1 counter 10 10").owned("cow") == [0, 2, 0]


def test_a_second_tie_gives_the_challenger_the_animal_for_nothing():
    game = cows().after("0 trade 1 cow 50", "1 counter 50", "0 offer 10", "1 counter 10 0")
    assert game.owned("cow") == [2, 0, 0]
    assert game.money(0) == game.money(1) == game.money(2)


@pytest.mark.parametrize(("mine", "theirs", "after"), [(2, 2, 4), (1, 2, 2), (2, 1, 3), (1, 3, 2)])
def test_only_two_pairs_are_traded_whole(mine, theirs, after):
    assert cows(mine, theirs).after("0 trade 1 cow", "1 accept").owned("cow")[0] == after


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0 trade 2 cow", "not-shared"),
        ("0 trade 1 pig", "not-shared"),
        ("0 trade 0 cow", "no-rival"),
        ("0 trade 3 cow", "no-rival"),
        ("0 trade 1 cow 50 50", "not-held"),
        ("1 trade 0 cow", "waiting-turn"),
    ],
)
def test_what_is_no_challenge(move, why):
    assert cows().refusal(move) == why


def test_only_the_rival_answers_and_only_with_their_own_money():
    game = cows().after("0 trade 1 cow 10")
    assert game.refusal("2 accept") == "waiting-answer"
    assert game.refusal("1 counter 100") == "not-held"


def test_the_rival_sees_only_how_many_cards_are_laid():
    game = cows().after("0 trade 1 cow 0 0 50")
    assert game.view(1).trade.offer == game.view(1).events[-1].offer == Pile(3)
    assert game.view(0).trade.offer == Pile(3, (0, 0, 50))


def test_afterwards_the_two_see_both_offers_and_the_others_see_who_won():
    game = cows().after("0 trade 1 cow 0 10", "1 counter 50")
    mine, theirs, others = (game.view(seat).events[-1] for seat in range(3))
    assert mine == theirs
    assert (mine.offer.cards, mine.counter.cards) == ((0, 10), (50,))
    assert (others.offer, others.counter, others.winner) == (Pile(2), Pile(1), 1)
