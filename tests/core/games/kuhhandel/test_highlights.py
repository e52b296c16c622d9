from core.games.kuhhandel import highlights
from tests.core.games.kuhhandel.playing import Played, kuhhandel


def told(game, kind, secrets=True):
    return next((h for h in game.highlights(secrets) if isinstance(h, kind)), None)


def test_a_bid_beyond_ones_means_that_the_auctioneer_pays_is_the_best_story():
    game = kuhhandel(money={1: (10,)}).after("0 auction", "1 bid 50", "2 pass", "0 buy", "0 pay 50")
    assert game.highlights(secrets=True)[0] == highlights.Bluffed(5, 1, 0, "cow", price=50, cash=10)
    assert game.highlights(secrets=False) == [highlights.Dearest(6, 0, "cow", 50)]


def test_a_bluff_that_was_caught_is_public():
    game = kuhhandel().after("0 auction", "1 bid 200", "2 pass", "0 sell")
    assert told(game, highlights.Caught, secrets=False) == highlights.Caught(
        5, 1, "cow", price=200, cash=90
    )


def test_the_dearest_auction_is_told_once():
    game = kuhhandel(top="cow pig").after("0 auction", "1 bid 10", "* close", "0 sell", "1 pay 10")
    game.after("1 auction", "2 bid 50", "* close", "1 sell", "2 pay 50")
    assert game.highlights(secrets=True) == [highlights.Dearest(11, 2, "pig", 50)]


def test_money_is_lost_for_want_of_change_only_if_no_payment_was_cheaper():
    def paying(cards):
        game = kuhhandel(money={1: (10, 50, 100)}).after("0 auction", "1 bid 20", "2 pass")
        game.after("0 sell", f"1 pay {cards}")
        return told(game, highlights.Overpaid), told(game, highlights.Overpaid, secrets=False)

    assert paying("50") == (highlights.Overpaid(6, 1, "cow", price=20, paid=50), None)
    assert paying("10 50") == paying("100") == (None, None)


def test_an_accepted_offer_of_zeros_is_a_secret_story():
    game = kuhhandel(herds={0: "cow", 1: "cow"}).after("0 trade 1 cow 0 0", "1 accept")
    assert told(game, highlights.Fooled) == highlights.Fooled(3, 0, 1, "cow", count=2)
    assert game.highlights(secrets=False) == []


def test_a_close_trade_names_its_winner_first():
    game = kuhhandel(herds={0: "cow", 1: "cow"}).after("0 trade 1 cow 50", "1 counter 50 10")
    assert told(game, highlights.Pipped) == highlights.Pipped(3, 1, 0, "cow", high=60, low=50)


def test_a_tied_trade_is_tallied_once():
    game = kuhhandel(herds={0: "cow cow", 1: "cow cow"})
    game.after("0 trade 1 cow", "1 counter", "0 offer", "1 counter 10")
    assert [(t["trades"], t["won"], t["sets"]) for t in game.tallies()] == [
        (1, 0, 0),
        (1, 1, 1),
        (0, 0, 0),
    ]


def test_a_game_that_was_never_dealt_has_no_story():
    assert Played(3).highlights(secrets=True) == []
