from telegram_bot.screens.kuhhandel import SCREENS
from telegram_bot.screens.log import paged
from telegram_bot.screens.parts import units
from tests.core.games.kuhhandel.playing import kuhhandel
from tests.telegram_bot.screens.kuhhandel.chat import Chat


def unsold(chat, auctions):
    for _ in range(auctions):
        chat.game.after(f"{chat.game.turn} auction", "* close")


def test_a_prompt_starts_with_what_the_readers_last_move_led_to():
    chat = Chat(kuhhandel(top="cow pig cat dog goat"))
    unsold(chat, 1)
    chat.game.after("1 auction", "2 pass")
    chat.play("0 pass")
    unsold(chat, 3)
    text = chat.screen(0).text
    assert "the cow" not in text
    assert all(f"the {animal} for nothing" in text for animal in ("pig", "cat", "dog", "goat"))


def test_a_long_absence_is_cut_to_one_message_and_the_log_has_it_all():
    chat = Chat(kuhhandel(), names=("A" * 16, "B" * 16, "C" * 16))
    unsold(chat, 40)
    assert "more before these" in chat.screen(0).text
    assert units(chat.screen(0).text) < 3000
    assert sum("for nothing" in line for line in SCREENS.log(chat.ctx(0))) == 40


def test_a_long_log_is_split_between_entries():
    entries = [f"{'🐄' * 100}{number}" for number in range(50)]
    pages = paged(entries)
    assert [units(page) <= 3500 for page in pages] == [True] * 3
    assert "\n".join(pages) == "\n".join(entries)


def test_a_stand_ins_last_bid_is_told_to_the_table_and_to_its_owner():
    chat = Chat(kuhhandel().after("0 auction", "1 bid 10", "2 bid 20", "1 bid 30"))
    chat.stand_in_moves = {3: 1, 5: 1}
    assert "• Bo’s stand-in 🤖 bid 30" in chat.screen(None).text
    assert "Your stand-in 🤖 bid 30" in chat.screen(1).text


def test_the_log_has_an_open_auctions_bids_and_nothing_of_a_sealed_ones():
    bids = "0 auction", "1 bid 10", "2 bid 200"
    chat = Chat(kuhhandel().after(*bids, "1 pass", "0 sell", "1 bid 20"))
    first, exposed, again = SCREENS.log(chat.ctx(1))
    assert (first, again) == ("🐄 Bids for the cow: You 10 › Cy 200", "🐄 Bids for the cow: You 20")
    assert "Cy could not pay 200" in exposed
    assert SCREENS.log(Chat(kuhhandel(sealed=True).after(*bids)).ctx(1)) == []


def test_a_second_tie_says_that_the_money_went_back():
    tie = "1 counter 10"
    game = kuhhandel(herds={0: "cow", 1: "cow"}).after("0 trade 1 cow 10", tie, "0 offer 10", tie)
    assert "both took their money back, and Ann got a cow" in SCREENS.log(Chat(game).ctx(2))[-1]


def test_the_trade_that_ends_the_game_is_told_with_the_standings():
    game = kuhhandel(herds={0: "cow", 1: "cow cow cow"}, rest_to=2)
    chat = Chat(game.after("0 trade 1 cow 10", "1 counter 50"))
    assert game.over
    assert "Bo offered more, and won a cow from Ann" in SCREENS.standings(chat.ctx(None))
