import re

import pytest

from core.games import Illegal, Move, Refusal
from core.games.tichu import RULES
from core.games.tichu.rules import PASS_FORCED
from telegram_bot.screens.protocol import CallbackData
from telegram_bot.screens.tichu import SCREENS
from tests.core.games.tichu.positions import new, seigneur, tichu, tientsin
from tests.telegram_bot.screens.tichu.chat import Chat

SEVENS = "7g 7k 7b 7r"


def made(result):
    return str(result.move)


@pytest.mark.parametrize(
    ("game", "ask", "yes", "stake"),
    [
        (lambda: new().dealt(), "📣 Grand Tichu…", "Yes, Grand Tichu!", 200),
        (lambda: new().dealt().drawn(), "📣 Tichu", "Yes, Tichu!", 100),
    ],
)
def test_tichu_is_not_called_by_a_slip_of_the_thumb(game, ask, yes, stake):
    chat = Chat(game())
    before = chat.rows(0)
    place = before[-1].index(ask)
    for _ in range(2):
        assert chat.tap(0, chat.rows(0)[-1][place]).move is None
    assert chat.rows(0) == before
    chat.tap(0, ask, yes)
    assert chat.game.view(None).calls[0] == stake


def test_a_call_tapped_after_ones_first_play_says_why_not():
    chat = Chat(tichu("2g 3g", "4g", "5g", "6g"))
    button = chat.button(0, "📣 Tichu")
    chat.tap(0, "2")
    with pytest.raises(Refusal, match="no-tichu"):
        chat.press(0, button)


def test_the_exchange_can_be_changed_until_confirmed_and_ends_with_who_gave_what():
    chat = Chat(new().dealt().drawn())
    a, b, c, d, _ = chat.rows(0)[1]
    assert chat.tap(0, a, b).toast == f"→ Bo: {a}\n→ Cy (partner): {b}\n→ Di: 👈"
    with pytest.raises(Illegal, match="give-count"):
        chat.tap(0, "Give (2/3)")
    with pytest.raises(Refusal, match="give-full"):
        chat.tap(0, c, d)
    chat.tap(0, f"✓{a}", d, "Give (3/3)")
    assert f"→ Bo: {d}" in chat.text(0)
    chat.game.exchanged()
    for name, card in ("Bo", d), ("Cy", b), ("Di", c):
        assert re.search(f"Gave {name} {card}, got .*\n", chat.text(0))
    assert re.search(f"Gave Ann .*, got {d}\n", chat.text(1))


@pytest.mark.parametrize(("answer", "stake"), [("Yes, Tichu!", 100), ("No call", 0)])
def test_a_call_in_mid_exchange_keeps_the_cards_that_are_picked(answer, stake):
    chat = Chat(new().dealt().drawn())
    a, b, c, *_ = chat.rows(0)[1]
    chat.tap(0, a, b, "📣 Tichu")
    assert f"→ Cy (partner): {b}" in chat.text(0)
    chat.tap(0, answer, c, "Give (3/3)")
    assert chat.game.view(0).calls[0] == stake
    assert f"→ Bo: {a}" in chat.text(0) and chat.game.view(0).given


def test_a_hand_shows_its_suits_and_marks_its_bombs():
    chat = Chat(tichu("2b 3b 4b 5b 6b 7b 7g 7k 7r", "2g", "3g", "4g"))
    assert "💣 7 7 7 7 · 💣 🏯2 3 4 5 6 7\n" in chat.text(0)
    assert SCREENS.peek(chat.ctx(0)).startswith("🏯2 🏯3 🏯4 🏯5 🏯6 💚7")


def test_only_legal_plays_are_buttons_and_suits_are_merged():
    game = tichu("7g 7k 2g", "3g 3k 8g 8k 8b PHX", "4g", "5g").after("0 play 7g 7k")
    assert Chat(game).rows(1) == [["8 8", "8 🔥8"], ["Pass", "Select", "📣 Tichu"]]


def test_pass_and_bomb_keep_their_places_apart_through_a_trick():
    chat = Chat(tichu("2g 3g", "4g 4k", f"{SEVENS} 5g", "Ag 6g").after("0 play 2g"))
    assert chat.rows(2)[-1] == ["⏳", "Sit out", "📣 Tichu", "💣 7×4"]
    bomb = chat.button(2, "💣 7×4")
    chat.game.after("1 pass")
    assert chat.rows(2)[-1] == ["Pass", "Select", "📣 Tichu", "💣 7×4"]
    chat.game.after("2 pass", "3 pass")
    assert "Last chance to bomb" in chat.text(2)
    assert made(chat.press(2, bomb)) == f"2 play {SEVENS}"


def test_a_bomb_that_asks_first_has_another_label_than_one_that_is_thrown_at_once():
    chat = Chat(tichu(f"2g 3g {SEVENS}", "4g 4k", "5g 5k", "Ag 6g").after("0 play 2g"))
    assert chat.rows(0)[-1] == ["⏳", "💣 7×4…"]
    chat.game.after("1 play 4g")
    assert made(chat.press(0, chat.button(0, "💣 7×4"))) == f"0 play {SEVENS}"


def test_an_open_question_about_a_bomb_hides_neither_the_turn_nor_the_last_chance():
    chat = Chat(tichu(f"2g 3g {SEVENS}", "4g 4k", "5g 5k", "Ag 6g").after("0 play 2g"))
    chat.tap(0, "💣 7×4…")
    chat.game.after("1 play 4g", "2 pass")
    assert "Play it?" in chat.text(0) and "Your turn" not in chat.text(0)
    chat.game.after("3 pass")
    assert "Play it?" in chat.text(0) and "Your turn: beat a single 4" in chat.text(0)
    chat.game.after("0 pass")
    assert "Play it?" in chat.text(0) and "Last chance to bomb" in chat.text(0)


@pytest.mark.parametrize("opener", ["All plays", "Select", "🐦Mah Jong"])
def test_whatever_is_opened_in_a_turn_still_says_whose_it_is(opener):
    chat = Chat(tichu("MAH 3g 3k", "4g", "5g", "6g"))
    chat.tap(0, opener)
    assert "‹ Back" in chat.rows(0)[-1] and "Your lead." in chat.text(0)


def test_a_bomb_tapped_for_a_trick_that_is_gone_never_lands_on_the_next():
    chat = Chat(tichu("Ag 3g 2g", "4g", SEVENS, "6g").after("0 play Ag"))
    stale = CallbackData.parse(chat.button(2, "💣 7×4").data)
    assert not chat.game.unanswered().after("0 play 2g").view(2).is_open(stale.prompt)


def test_a_pass_changes_no_screen_but_those_of_the_passer_and_the_next():
    chat = Chat(seigneur("Ag 2g", seats=12).after("0 play Ag"))
    for passer in range(1, 12):
        before = [chat.screen(seat) for seat in range(12)]
        chat.game.after(f"{passer} pass")
        changed = {seat for seat in range(12) if chat.screen(seat) != before[seat]}
        assert changed == {passer, passer + 1} - {12}


def test_an_illegal_pick_says_why_and_keeps_the_cards():
    chat = Chat(tichu("9g 9k 2g", "8g 8k Tg Tk", "4g", "5g").after("0 play 9g 9k"))
    for taps, reason in (
        (["Select", "💚8", "💚10"], "no-combination"),
        (["✓💚10", "🗡️8"], "too-low"),
    ):
        chat.tap(1, *taps)
        with pytest.raises(Illegal, match=reason):
            chat.tap(1, "Play")
    assert chat.rows(1)[-2] == ["✓💚8", "✓🗡️8", "💚10", "🗡️10"]


def test_picks_that_outrun_the_screen_all_count_and_a_repeated_one_counts_once():
    chat = Chat(tichu("8g 8k 8b 2g", "3g", "4g", "5g"))
    chat.tap(0, "Select")
    buttons = [chat.button(0, label) for label in ("🏯8", "💚8", "💚8", "Play")]
    *_, last_pick, played = (chat.press(0, button) for button in buttons)
    assert (last_pick.toast, made(played)) == ("💚8 🏯8 (a pair of 8s)", "0 play 8g 8b")


def test_the_phoenix_is_asked_about_only_when_it_matters():
    hand, picks = (
        "4g 5k 6g 7g PHX 2g",
        ("Select", "💚4", "🗡️5", "💚6", "💚7", "🔥", "Play"),
    )
    chat = Chat(tichu(hand, "3g", "4k", "5g"))
    assert chat.tap(0, *picks).move is None
    assert made(chat.tap(0, "🔥3 4 5 6 7", "Play")) == "0 play PHX=3 4g 5k 6g 7g"
    chat = Chat(tichu("3k 4k 5g 6k 7k Ag", hand, "4b", "5b").after("0 play 3k 4k 5g 6k 7k"))
    assert made(chat.tap(1, *picks)) == "1 play 4g 5k 6g 7g PHX=8"


@pytest.mark.parametrize(("wish", "move"), [("Q", "0 play MAH wish Q"), ("✓No wish", "0 play MAH")])
def test_the_mah_jong_asks_for_its_wish(wish, move):
    assert made(Chat(tichu("MAH 2g", "3g", "4g", "5g")).tap(0, "🐦Mah Jong", wish, "Play")) == move


def test_the_dog_asks_which_partner_only_where_there_are_two():
    assert made(Chat(tichu("DOG 2g", "3g", "4g", "5g")).tap(0, "🐶Dog")) == "0 play DOG"
    chat = Chat(tientsin("3g", "4g", "5g", "6g", "DOG 2g", "7g"))
    chat.game.round.tricks.lead(4)
    assert made(chat.tap(4, "🐶Dog", "Cy · 1 card", "Play")) == "4 play DOG to 2"


def test_a_lead_that_has_no_button_is_found_by_its_kind():
    chat = Chat(tichu("2g 2k 3g 3k 3b 4g 4k 5g 6k 7g 8g 9k 9b PHX", "Ag", "Ak", "Ab"))
    assert "4 4 🔥4" not in [label for row in chat.rows(0) for label in row]
    assert made(chat.tap(0, "All plays", "Triples", "4 4 🔥4")) == "0 play 4g 4k PHX=4"


@pytest.mark.parametrize(("label", "answer"), [("Yes, always", "yes"), ("No, ask me", "no")])
def test_passing_in_advance_is_offered_at_the_first_forced_pass_and_remembered(label, answer):
    chat = Chat(tichu("Ag Kg 2g", "3g", "4g", "5g").after("0 play Ag"))
    result = chat.tap(1, label)
    assert (made(result), result.preferences) == ("1 pass", {PASS_FORCED: answer})
    chat.game.unanswered().after("0 play Kg")
    assert "Shall I pass" not in chat.text(1)


def test_a_player_who_sits_out_is_passed_for_and_their_screen_stays_as_it_is():
    chat = Chat(tichu("2g 3g", "4g 4k", "Kg 5g", "6g").after("0 play 2g"))
    chat.tap(2, "Sit out")
    before = chat.screen(2)
    assert RULES.preset_move(chat.game.after("1 pass").view(2), chat.presets[2]) == Move(2, "pass")
    assert chat.screen(2) == before
    assert made(chat.tap(2, "Rejoin", "K")) == "2 play Kg"


def test_the_boards_pass_does_not_tell_whether_the_wish_binds():
    bound, free = (
        Chat(tichu("MAH 2g", hand, "4g", "5g").after("0 play MAH wish 8")) for hand in ("8g", "9g")
    )
    assert bound.screen(None) == free.screen(None)
    assert made(free.press(1, free.button(None, "Pass (Bo)"))) == "1 pass"


def test_the_dragons_trick_can_be_given_from_the_board():
    chat = Chat(tichu("DRG 2g", "3g", "4g", "5g").after("0 play DRG").unanswered())
    assert made(chat.press(0, chat.button(None, "🐉 → Di"))) == "0 gift 3"


def test_a_round_ends_with_its_sum_in_full():
    game = tichu("Kg", "Ag", "4g", "5g 5k").after("2 tichu", "0 play Kg", "1 play Ag").unanswered()
    scored = game.after("2 play 4g").sheet[0]
    assert SCREENS.news(Chat(game).ctx(None), scored).striptags() == (
        "• Cy 4 🏁 out 3rd (wins) Round 1 is over Out: Ann, Bo, Cy "
        "🔷 Ann & Cy −90 → −90 Di's hand +10 Cy failed Tichu −100 "
        "🔴 Bo & Di +10 → 10 Tricks won +10"
    )


@pytest.mark.parametrize(
    "words", ["take 99", "take x", "play ~ 0", "play 8 99", "more ?", "sit yes", "tichu", "sure"]
)
def test_forged_buttons_are_refused(words):
    ctx = Chat(tichu("2g 3g", "4g", "5g", "6g")).ctx(0)
    with pytest.raises(Refusal, match="button-unknown"):
        SCREENS.tap(ctx, CallbackData(ctx.table, ctx.view.question, tuple(words.split())))
