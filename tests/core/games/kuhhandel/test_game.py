import pytest

from core.games import Move, new_game
from core.games.kuhhandel import Animal
from core.games.kuhhandel.animals import DECK, score
from tests.core.games.kuhhandel.playing import Played, kuhhandel


def test_everyone_starts_with_90_in_seven_cards():
    assert kuhhandel(seats=5).money(4) == (0, 0, 10, 10, 10, 10, 50)


def test_the_deck_is_dealt_once_and_has_four_of_each_animal():
    deck = f"* deck {' '.join(DECK)}"
    assert Played(3).refusal("0 auction") == "waiting-deck"
    assert Played(3).refusal(deck.replace("cow", "pig", 1)) == "deck-wrong"
    assert Played(3).after(deck).refusal(deck) == "waiting-turn"


def test_the_card_turns_itself_only_where_no_trade_is_possible():
    assert kuhhandel(herds={0: "cat", 1: "dog"}).automatic() == Move(0, "auction")
    assert kuhhandel(herds={0: "cat", 1: "cat"}).automatic() is None


def test_the_short_game_deals_four_animals_each_and_its_donkeys_pay():
    game = kuhhandel(top="cow cow donkey pig donkey cat cat cat", short=True)
    assert game.view(None).herds[:2] == ({"cow": 2, "pig": 1, "donkey": 1}, {"donkey": 1, "cat": 3})
    assert game.view(None).left == 28
    assert game.cash(2) == 90 + 50 + 100


def test_a_finished_set_is_news():
    game = kuhhandel(herds={0: "cow cow cow"}).after("0 auction", "* close")
    (news,) = game.view(None).news
    assert (news.seat, news.animal, news.score) == (0, "cow", 800)


def test_the_score_is_the_sum_of_the_sets_times_their_number():
    assert score({Animal.PIG: 4, Animal.DOG: 4, Animal.ROOSTER: 4, Animal.COW: 3}) == 2460


def test_once_the_deck_is_empty_a_turn_must_be_a_trade():
    game = kuhhandel(herds={0: "cow", 1: "cow cow cow"}, rest_to=2)
    assert game.refusal("0 auction") == "deck-empty"
    assert {move.verb for move in game.view(0).choices()} == {"trade"}


def test_only_a_player_with_no_unfinished_set_is_skipped():
    herds = {0: "cow cat", 2: "cow cow cat cat cat dog dog dog dog cow"}
    game = kuhhandel(herds=herds, money={2: ()}, rest_to=1)
    assert game.after("0 trade 2 cow", "2 accept").questions == {2: "turn"}


def test_the_game_ends_with_the_tenth_set_and_money_is_worth_nothing():
    game = kuhhandel(herds={0: "cow cow", 1: "cow cow"}, rest_to=2)
    assert not game.over
    assert game.settled == 0
    view = game.after("0 trade 1 cow 50", "1 accept").view(None)
    assert (view.over, view.scores, view.winners) == (True, (800, 0, 3050 * 9), (2,))
    assert game.settled == game.moves
    assert game.refusal("1 auction") == "over"


def test_equal_top_scores_share_the_win():
    herds = {
        0: "horse horse " + "rooster goose cat donkey " * 4,
        1: "horse horse " + "sheep goat pig cow " * 4,
    }
    view = kuhhandel(herds=herds, rest_to=2).after("0 trade 1 horse", "1 accept").view(None)
    assert view.scores == (8200, 8200, 160)
    assert view.winners == (0, 1)


def test_a_move_is_spelt_in_one_way():
    game = kuhhandel(herds={0: "cow", 1: "cow"})
    assert str(game.apply(Move.parse("0  Trade 1 COW 50 0 10"))) == "0 trade 1 cow 0 10 50"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("1 bid abc", "number"),
        ("1 bid -10", "number"),
        ("1 bid ١٠", "number"),
        (f"1 bid {'9' * 5000}", "number-long"),
        ("1 bid", "form-bid"),
        ("1 bid 10 20", "form-bid"),
        ("1 pass 10", "form-bare"),
        ("1 pay 20", "card-unknown"),
        ("1 trade 2", "form-trade"),
        ("1 trade 2 unicorn", "animal-unknown"),
        ("1 dance", "verb-unknown"),
        ("7 bid 10", "no-seat"),
        ("* pass", "waiting-bid"),
        ("1 close", "waiting-bid"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(move, why):
    assert kuhhandel().after("0 auction").refusal(move) == why


def test_a_record_means_an_open_auction_unless_it_says_otherwise():
    assert not new_game("kuhhandel", 3).view(None).sealed
    assert new_game("kuhhandel", 3, {"bidding": "sealed"}).view(None).sealed
