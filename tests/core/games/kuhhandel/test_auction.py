import pytest

from core.games import Move, Timer
from core.games.kuhhandel import events
from tests.core.games.kuhhandel.playing import kuhhandel


def auction(**setup):
    return kuhhandel(**setup).after("0 auction")


def test_the_highest_bidder_pays_the_auctioneer_and_gets_the_animal():
    game = auction().after("1 bid 10", "2 bid 20", "1 pass", "0 sell", "2 pay 10 10")
    assert game.owned("cow") == [0, 0, 1]
    assert [game.cash(seat) for seat in range(3)] == [110, 90, 70]
    assert game.questions == {1: "turn"}


def test_with_no_bid_the_auctioneer_takes_the_animal_for_nothing():
    game = auction().after("1 pass", "2 pass")
    assert game.owned("cow") == [1, 0, 0]
    assert game.cash(0) == 90


def test_the_buy_option_pays_the_leader_and_keeps_the_animal():
    game = auction().after("1 bid 50", "2 pass", "0 buy", "0 pay 50")
    assert game.owned("cow") == [1, 0, 0]
    assert (game.cash(0), game.cash(1)) == (40, 140)


def test_the_buy_option_takes_enough_money_but_the_auctioneer_is_still_asked():
    game = auction().after("1 bid 100", "2 pass")
    assert game.questions == {0: "sale"}
    assert game.automatic() is None
    assert game.refusal("0 buy") == "buy-short"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0 bid 40", "auctioneer-bids"),
        ("0 pass", "auctioneer-bids"),
        ("1 bid 40", "leader-bids"),
        ("1 pass", "leader-bids"),
        ("2 bid 30", "bid-low"),
        ("2 bid 45", "bid-uneven"),
        ("2 bid 0", "bid-uneven"),
        ("2 bid 2830", "bid-high"),
        ("0 sell", "waiting-bid"),
    ],
)
def test_what_may_not_be_done_at_a_price_of_30(move, why):
    assert auction().after("1 bid 30").refusal(move) == why


def test_a_bid_may_be_all_the_money_there_can_be():
    assert auction().after("1 bid 2820").view(None).auction.price == 2820


def test_whoever_passed_is_asked_again_after_a_bid():
    game = auction(seats=4).after("1 pass")
    assert game.refusal("1 pass") == "has-passed"
    assert game.after("2 bid 10").questions == {1: "bid", 3: "bid"}


def test_whoever_passed_may_still_bid():
    assert auction().after("1 pass", "1 bid 10").view(None).auction.leader == 1


def test_a_question_outlives_the_bids_of_others():
    game = auction(seats=4)
    question, chances = game.asked[3], game.view(3).chances
    game.after("1 bid 10", "2 bid 20")
    assert (game.asked[3], game.view(3).chances) == (question, chances)


def test_a_player_with_no_money_is_still_asked():
    assert auction(money={1: ()}).questions == {1: "bid", 2: "bid"}


def test_an_open_auctions_clock_starts_again_with_each_bid_and_not_with_a_pass():
    game = auction(seats=4).after("1 bid 10", "2 pass")
    assert game.countdown == (Timer.OPEN, 3, Move.parse("* close"))
    assert game.after("* close").questions == {0: "sale"}
    assert game.countdown is None
    assert game.refusal("* close") == "waiting-sale"


def test_no_change_is_given():
    game = auction().after("1 bid 30", "2 pass", "0 sell", "1 pay 50")
    assert game.cash(0) == 140


def test_a_payment_must_cover_the_price_and_may_add_any_cards():
    game = auction().after("1 bid 30", "2 pass", "0 sell")
    assert game.refusal("1 pay 10 10 0") == "pay-short"
    assert game.after("1 pay 10 0 10 50 10").money(1) == (0, 10)


def test_a_card_that_is_named_twice_must_be_held_twice():
    game = auction().after("1 bid 60", "2 pass", "0 sell")
    assert game.refusal("1 pay 50 50") == "not-held"


def test_the_payment_offered_first_does_not_spend_the_lowest_cards_first():
    game = auction(money={1: (10, 10, 50)}).after("1 bid 50", "2 pass", "0 sell")
    assert str(game.view(1).choices()[0]) == "1 pay 50"


def test_only_the_payer_and_the_payee_see_the_cards():
    game = auction().after("1 bid 30", "2 pass", "0 sell", "1 pay 0 50")
    seen = [game.view(seat).events[-1].payment for seat in (0, 1, 2, None)]
    assert seen == [events.Pile(2, (0, 50))] * 2 + [events.Pile(2)] * 2
    assert [purse.cards for purse in game.view(2).purses] == [None, None, game.money(2)]


def test_a_buyer_who_cannot_pay_shows_their_money_and_the_auction_starts_again():
    game = auction().after("1 bid 100", "2 pass", "0 sell")
    assert game.view(None).events[-1].cards == (0, 0, 10, 10, 10, 10, 50)
    assert game.questions == {1: "bid", 2: "bid"}
    assert game.refusal("1 bid 100") == "bid-above-shown"
    game.after("1 bid 90", "2 pass", "0 buy", "0 pay 10 10 10 10 50")
    assert game.after("1 auction", "0 pass", "2 pass", "2 auction").view(1).bids[-1] == 2820


def test_the_donkeys_pay_everyone_50_100_200_and_500():
    game = kuhhandel(top="donkey donkey donkey donkey", seats=4)
    for seat in range(4):
        game.after(f"{seat} auction", "* close")
    assert {game.money(seat)[-4:] for seat in range(4)} == {(50, 100, 200, 500)}
    assert game.cash(0) == 940


def test_a_restarted_auction_does_not_pay_the_donkey_again():
    assert auction(top="donkey").after("1 bid 500", "2 pass", "0 sell").cash(2) == 140


def test_the_highest_sealed_bid_sets_the_price():
    sale = auction(sealed=True).after("1 bid 60", "2 bid 20").view(None).auction
    assert (sale.leader, sale.price) == (1, 60)


def test_equal_sealed_bids_go_to_the_first_seat_after_the_auctioneer():
    game = auction(sealed=True).after("* close", "1 auction", "0 bid 20", "2 bid 20")
    assert game.view(None).auction.leader == 2


def test_a_sealed_answer_is_given_once():
    game = auction(sealed=True).after("1 bid 10")
    assert game.refusal("1 bid 20") == game.refusal("1 pass") == "has-answered"
    assert game.countdown.timer is Timer.SEALED


def test_a_losing_sealed_bid_looks_like_a_pass():
    bid, passed = (auction(sealed=True).after(move, "2 bid 60") for move in ("1 bid 50", "1 pass"))
    assert all(bid.view(seat) == passed.view(seat) for seat in (0, 2, None))
    assert bid.cards_up().auction.bids == {1: 50, 2: 60}
