import pytest

from telegram_bot.screens.kuhhandel import SCREENS
from tests.core.games.kuhhandel.playing import kuhhandel
from tests.telegram_bot.screens.kuhhandel.chat import Chat

HERDS = {0: "cow pig", 1: "cow pig"}


def challenged():
    return Chat(kuhhandel(herds=HERDS).after("0 trade 1 cow 0 10"))


def owing(price, cards):
    game = kuhhandel(money={1: cards})
    return Chat(game.after("0 auction", f"1 bid {price}", "2 pass", "0 sell"))


def test_the_cheapest_payment_is_one_tap_and_says_what_is_lost():
    chat = owing(30, (10, 10, 50))
    assert "20 is lost for want of change" in chat.screen(1).text
    chat.press(1, "Pay 50")
    assert chat.game.money(1) == (10, 10)


def test_the_payer_may_pick_other_cards_but_not_too_few():
    chat = owing(30, (10, 50, 100))
    for label in ("Pick other cards…", "10"):
        chat.press(1, label)
    assert chat.press(1, "Pay 10") == "That is 10, and the price is 30"
    for label in ("100", "Pay 110"):
        chat.press(1, label)
    assert chat.game.money(1) == (50,)


def test_a_thumb_may_run_ahead_of_the_screen():
    chat = challenged()
    (zero, _, ten, other_ten), (_, _, fifty), *_ = chat.screen(1).rows
    send = chat.button(1, "Pick your offer above")
    toasts = [chat.press(1, button) for button in (fifty, fifty, ten, ten, other_ten, zero)]
    assert toasts == [
        *["Picked: 50"] * 2,
        *["Picked: 60 (10 + 50)"] * 2,
        "Picked: 70 (10×2 + 50)",
        "Picked: 70 (0 + 10×2 + 50)",
    ]
    chat.press(1, send)
    assert chat.press(1, send) == "closed"
    assert [str(move) for move in chat.made] == ["1 counter 0 10 10 50"]


def test_a_card_can_be_put_back_and_a_shortcut_keeps_the_zeros():
    chat = challenged()
    toasts = [chat.press(1, label) for label in ("0", "10", "✓10", "= 90")]
    assert toasts[2:] == ["Picked: 0", "Picked: 90 (0 + 10×4 + 50)"]


def test_no_selection_is_left_over_from_another_trade():
    chat = Chat(kuhhandel(herds=HERDS))
    for label in ("🐄 Cow (800) · Bo", "50"):
        chat.press(0, label)
    send_for_the_cow = chat.button(0, "Offer 50 · 1 card")
    for label in ("‹ Back", "🐖 Pig (650) · Bo"):
        chat.press(0, label)
    assert "Picked: no cards" in chat.screen(0).text
    assert "pick the cards again" in chat.press(0, send_for_the_cow)
    chat.play("0 trade 1 pig 10")
    chat.play("1 counter 10")
    assert "Picked: no cards" in chat.screen(0).text


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("50 0 0", "50 (0×2 + 50)"),
        ("50,0,0", "50 (0×2 + 50)"),
        ("60", "60 (10 + 50)"),
        ("30원 0", "30 (0 + 10×3)"),
        ("10 + 10", "20 (10×2)"),
        ("0", "0"),
    ],
)
def test_typing_picks_the_cards_and_leaves_them_to_be_sent(text, picked):
    chat = challenged()
    assert chat.type(1, text) == f"Picked: {picked}"
    assert not chat.made


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("50 50", "only one 50 card"),
        ("0 0 0", "only 2 cards of 0"),
        ("100", "You hold 90"),
        ("15", "the nearest are 10 and 20"),
        ("20 30", "“20” is not a money card"),
        ("-10", "negative"),
    ],
)
def test_a_bad_typed_offer_names_its_cause_and_keeps_the_selection(text, cause):
    chat = challenged()
    chat.press(1, "10")
    assert cause in chat.type(1, text)
    assert "Picked: 10" in chat.screen(1).text


def test_cards_typed_on_ones_turn_could_be_for_any_trade():
    buttons = SCREENS.typed(Chat(kuhhandel(herds=HERDS)).ctx(0), "50")
    assert [button.label for button in buttons] == [
        "Bo’s cow: offer 50",
        "Bo’s pig: offer 50",
    ]


def test_the_only_trade_that_is_left_needs_no_choosing():
    chat = Chat(kuhhandel(herds={0: "cow", 1: "cow cow cow"}, rest_to=2))
    assert len(chat.play("0 trade 1 cow 50")) == 2


def test_text_from_a_player_who_is_not_asked_is_answered():
    assert challenged().type(2, "50") == "It is not your move: we are waiting for Bo"


def test_a_payment_with_one_exact_way_has_no_picker_until_cards_are_typed():
    assert owing(50, (10,) * 5 + (50,)).labels(1) == ["Pay 50", "Pick other cards…"]
    chat = owing(60, (0, 10, 10, 50))
    assert chat.labels(1) == ["Pay 60"]
    chat.type(1, "50 10 0")
    chat.press(1, "Pay 60")
    assert chat.game.money(1) == (10,)


def test_each_money_card_has_a_button_that_stays_in_its_place():
    chat = challenged()
    chat.press(1, "10")
    assert chat.labels(1)[:7] == ["0", "0", "✓10", "10", "10", "10", "50"]


def test_a_challenge_with_no_cards_has_to_be_chosen():
    chat = Chat(kuhhandel(herds=HERDS))
    chat.press(0, "🐄 Cow (800) · Bo")
    assert "Pick your offer first" in chat.press(0, "Pick your offer above")
    for label in ("No cards", "Offer no cards"):
        chat.press(0, label)
    assert [str(move) for move in chat.made] == ["0 trade 1 cow"]


def test_only_a_finished_pick_is_left_for_a_time_out():
    chat = challenged()
    chat.press(1, "50")
    assert chat.drafts[1].move == "1 counter 50"
    assert "If time runs out" in chat.screen(1, last_call=True).text
    chat.press(1, "✓50")
    assert chat.drafts[1].move == ""
    chat = owing(30, (10, 50))
    chat.type(1, "10")
    assert chat.drafts[1].move == ""
