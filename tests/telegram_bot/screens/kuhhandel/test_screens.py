from collections import defaultdict
from statistics import fmean

import pytest

from core.games import Move, Refusal
from telegram_bot.screens.kuhhandel import SCREENS
from telegram_bot.screens.parts import lines
from telegram_bot.screens.protocol import CallbackData
from telegram_bot.screens.widths import fits
from tests.contract.playing import random_game
from tests.core.games.kuhhandel.playing import Played, kuhhandel
from tests.shared import shared_records
from tests.telegram_bot.screens.kuhhandel.chat import TABLE, Chat


def assert_fits(screen):
    assert 0 < len(screen.text) < 3000
    assert sum(map(len, screen.rows)) < 90
    for row in screen.rows:
        assert 0 < len(row) <= 8
        assert fits(row)
        assert all(len(button.data.encode()) <= 64 for button in row)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_recorded_game_is_played_by_buttons_in_few_taps(seats):
    record = next(r for r in shared_records("kuhhandel-peer") if len(r["players"]) == seats)
    chat, taps = Chat(Played(seats)), defaultdict(list)
    for move in record["moves"]:
        taps[Move.parse(move).verb].append(len(chat.play(move)))
    assert list(chat.game.view(None).scores) == record["expect"]["scores"]
    assert {*taps["auction"], *taps["pass"], *taps["sell"]} == {1}
    assert fmean(taps["bid"]) < 1.5


@pytest.mark.parametrize(("language", "sealed"), [("en", False), ("ko", True)])
def test_buttons_make_any_move_and_every_screen_fits(language, sealed):
    options = {"short": True, "bidding": "sealed" if sealed else "open"}
    record = random_game("kuhhandel", 3, options, seed=1)
    chat = Chat(Played(3, short=True, sealed=sealed), language)
    for move in record.moves:
        for screen in (chat.screen(last_call=True), *chat.play(move)):
            assert_fits(screen)
        assert len(SCREENS.peek(chat.ctx(0))) <= 200
    assert tuple(map(str, chat.made)) == record.moves


def test_all_the_money_in_the_game_fits_one_screen():
    money = (0,) * 10 + (10,) * 20 + (50,) * 10 + (100, 200, 500) * 5
    chat = Chat(kuhhandel(seats=5, herds={0: "rooster", 4: "rooster"}, money={0: money}))
    for screen in chat.play(f"0 trade 4 rooster {' '.join(map(str, money))}"):
        assert_fits(screen)
    assert chat.game.money(0) == ()


def test_the_board_offers_the_buy_option_whether_or_not_it_can_be_afforded():
    chat = Chat(kuhhandel(money={0: (10,)}).after("0 auction", "1 bid 50", "2 pass"))
    assert chat.labels() == ["Sell for 50", "Buy for 50"]
    assert chat.labels(0) == ["Sell for 50"]


def test_the_standings_show_the_rulebooks_sum():
    game = kuhhandel(herds={1: "pig dog rooster " * 4})
    assert SCREENS.standings(Chat(game).ctx(None, places=(1, 0, 1))).startswith(
        "1. <b>Bo</b> · 🐖🐕🐓\n(650 + 160 + 10) × 3 = 2,460\n2. <b>Ann</b>"
    )


def test_names_stay_text():
    game = kuhhandel(herds={0: "cow cow", 1: "cow cow"}).after("0 trade 1 cow", "1 accept")
    chat = Chat(game, names=("<u>", "a&b", "<u> 2"))
    ctx = chat.ctx(None, places=(0, 1, 1))
    for text in (
        chat.screen().text,
        chat.screen(0).text,
        lines(*SCREENS.log(ctx)),
        SCREENS.standings(ctx),
    ):
        assert "&lt;u&gt;" in text
        assert "<u>" not in text


FORGED = [
    *("", "x", "bid", "bid x", "bid 1 2", "bluff -1", "amounts x", "pass x", "cheapest 1"),
    *(
        "more 20",
        "less x",
        "none 9 cow",
        "add 99",
        "add -1",
        "drop x",
        "cards zz",
        "cards ffff",
        "cards 1 9 cow",
        "send 2 cow",
    ),
]


@pytest.mark.parametrize(
    ("moves", "seat"),
    [
        ((), 0),
        (("0 auction",), 1),
        (("0 auction", "1 bid 10", "* close"), 0),
        (("0 auction", "1 bid 10", "* close", "0 sell"), 1),
        (("0 trade 1 cow",), 1),
    ],
)
def test_words_that_no_button_carried_are_refused(moves, seat):
    ctx = Chat(kuhhandel(herds={0: "cow", 1: "cow"}).after(*moves)).ctx(seat)
    for words in FORGED:
        with pytest.raises(Refusal):
            SCREENS.tap(ctx, CallbackData(TABLE, ctx.view.question, tuple(words.split())))


def test_the_board_has_no_buttons_for_a_computer_and_points_people_to_their_chat():
    chat = Chat(kuhhandel().after("0 auction", "1 bid 50", "2 pass"))
    assert not chat.screen(computers=frozenset({0})).rows
    chat.game.after("0 sell")
    assert "private chat" in chat.screen().text
    assert "private chat" not in chat.screen(computers=frozenset({1})).text


def test_the_next_donkeys_payout_is_shown_until_the_last_has_paid():
    assert "the next 🦓 pays 100" in Chat(kuhhandel(top="donkey").after("0 auction")).screen().text
    game = kuhhandel(top="donkey " * 4)
    for seat in (0, 1, 2, 0):
        game.after(f"{seat} auction", "* close")
    assert "the next" not in Chat(game).screen().text
