from random import Random

import pytest

from core.players import STAND_IN, players_of
from core.players.kuhhandel import belief
from tests.core.games.kuhhandel.playing import computer_game, kuhhandel

PLAYERS = players_of("kuhhandel")


def moves_of(name, game, seat, seeds=40):
    return [PLAYERS[name](game.view(seat), Random(seed)).move for seed in range(seeds)]


def amounts(moves):
    return [sum(map(int, move.words)) for move in moves]


@pytest.mark.parametrize("name", PLAYERS)
def test_a_table_of_one_kind_of_player_finishes_its_game(name):
    for game, _ in computer_game([name] * 3, seed=1, short=True):
        assert game.moves < 1000
    assert game.over


def test_a_chance_to_bid_again_is_let_go():
    game = kuhhandel().after("0 auction", "1 pass")
    assert all(player(game.view(1), Random(0)) is None for player in PLAYERS.values())


def test_hard_uses_the_buy_option_for_a_cheap_set_and_sells_a_dear_rooster():
    sale = ("0 auction", "1 bid 20", "2 pass")
    cheap, dear = kuhhandel(herds={0: "cow cow cow"}), kuhhandel(top="rooster")
    assert {move.verb for move in moves_of("hard", cheap.after(*sale), 0)} == {"buy"}
    assert {move.verb for move in moves_of("hard", dear.after(*sale), 0)} == {"sell"}


def test_hard_bids_up_an_auctioneer_who_needs_the_animal():
    def bids(herds):
        game = kuhhandel(top="cat", herds=herds, sealed=True).after("0 auction")
        return sum(amounts(moves_of("hard", game, 1)))

    assert bids({0: "cat cat cat"}) > 1.2 * bids({})


def test_offers_are_mixed_and_hidden_among_zeros():
    game = kuhhandel(herds={0: "goat", 1: "goat"}).after("0 trade 1 goat 10", "1 counter 10")
    for name in ("normal", "hard"):
        offers = moves_of(name, game, 0, seeds=100)
        assert len(set(amounts(offers))) >= 4
        assert {offer.words.count("0") for offer in offers} == {0, 1, 2}


def test_the_stand_in_neither_bluffs_nor_starts_a_trade_that_it_could_avoid():
    for game, move in computer_game([STAND_IN] * 3, seed=3, short=True):
        view = game.view(move.seat)
        assert move.verb != "bid" or int(move.words[0]) <= sum(view.money)
        assert move.verb != "trade" or not view.left


def test_a_hidden_payment_is_worked_out_from_its_price_and_its_cards():
    game = kuhhandel().after("0 auction", "1 bid 30", "2 pass", "0 sell", "1 pay 50")
    known = belief.belief_of(game.view(2), particles=4)
    assert [known.cash(seat) for seat in range(3)] == [140, 40, 90]


def test_a_wrong_guess_is_put_right_by_money_that_is_shown():
    game = kuhhandel().after("0 auction", "1 bid 10", "2 pass", "0 sell", "1 pay 50")
    assert belief.belief_of(game.view(2), particles=4).cash(1) == 80
    game.after("1 auction", "* close", "2 auction", "1 bid 60", "* close", "2 sell")
    known = belief.belief_of(game.view(2), particles=4)
    assert [known.cash(seat) for seat in range(3)] == [140, 40, 90]


def test_every_world_agrees_with_all_that_can_be_seen_of_the_money():
    for game, _ in computer_game(["random"] * 4, seed=4, short=True):
        if game.trade:
            continue
        purses = game.market.purses
        for particle in belief.belief_of(game.view(0), particles=3).particles:
            assert particle[0] == purses[0]
            assert list(map(len, particle)) == list(map(len, purses))
            assert sorted(sum(particle, ())) == sorted(sum(purses, ()))


def test_a_decision_does_not_depend_on_what_is_cached():
    *_, (game, _) = computer_game(["hard"] * 3, seed=5, short=True)
    view = game.view(0)
    warm = belief.belief_of(view, particles=24)
    belief._after.cache_clear()
    cold = belief.belief_of(view, particles=24)
    assert cold is not warm
    assert (cold.particles, cold.past_offers) == (warm.particles, warm.past_offers)
