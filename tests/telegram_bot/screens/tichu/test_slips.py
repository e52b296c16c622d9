"""No move is made that its player did not mean."""

from copy import deepcopy
from random import Random

import pytest

from core.games import Move, Refusal
from core.games.tichu import RULES
from tests.contract.playing import random_game
from tests.core.games.tichu.positions import new, tichu
from tests.telegram_bot.screens.tichu.chat import Chat

SEVENS = "7g 7k 7b 7r"
WITH_A_BOMB = f"MAH 2g 2k 3k 4b 5r 6g {SEVENS} 8k Tb Jr"


def spots(chat, seat):
    """Each button with its row from the bottom, and how far across it starts and ends."""
    for height, row in enumerate(reversed(chat.screen(seat).rows)):
        for place, key in enumerate(row):
            yield key, height, place / len(row), (place + 1) / len(row)


def tried(chat, seat, key):
    """A copy of the chat after the tap, and what the tap came to; `None` if it did nothing."""
    twin = deepcopy(chat)
    try:
        return twin, twin.press(seat, key) if key.data.startswith("m:") else None
    except Refusal:
        return twin, None


def second_taps(chat, seat):
    """For each button, what each button that comes up under it would do."""
    for first, height, start, end in spots(chat, seat):
        after, result = tried(chat, seat, first)
        # A round's sum is a new message, and pushes the keyboard away.
        if result and after.game.sheet == chat.game.sheet:
            for second, row, left, right in spots(after, seat):
                if row == height and left < end and start < right:
                    yield first, result, second, tried(after, seat, second)[1]


def assert_second_taps_are_harmless(chat, seat):
    for first, result, second, again in second_taps(chat, seat):
        preset = (
            {key for key, value in (again.presets | again.preferences).items() if value}
            if again
            else set()
        )
        undone = {*result.presets, *result.preferences}
        assert not (again and again.move) and preset <= undone, (first, second)


@pytest.mark.parametrize(
    ("seats", "options"), [(4, {"target": 50}), (6, {"variant": "tientsin", "target": 50})]
)
def test_two_taps_on_one_spot_make_no_move_and_leave_no_order_that_one_did_not(seats, options):
    record, rng = random_game("tichu", seats, options, moves=120), Random(0)
    chat = Chat.of(record, slow=True)
    for move in map(Move.parse, record.moves):
        if move.seat is not None and rng.random() < 0.3:
            browsing = deepcopy(chat)
            for _ in range(2):
                assert_second_taps_are_harmless(browsing, move.seat)
                key = rng.choice([*spots(browsing, move.seat)])[0]
                onward, result = tried(browsing, move.seat, key)
                browsing = browsing if result and result.move else onward
        chat.game.apply(move)


@pytest.mark.parametrize("taps", [[], ["Select"], ["Select", "📣 Tichu"], ["📣 Tichu"], ["⚠️7"]])
def test_two_taps_never_throw_a_bomb(taps):
    hand = f"{SEVENS} 2b 3b 4b 5b 6b Kg"
    chat = Chat(tichu("2g 3g", hand, "4g", "5g").after("0 play 2g"), slow=True)
    for label in taps:
        chat.tap(1, label)
    assert_second_taps_are_harmless(chat, 1)


@pytest.mark.parametrize("hand", ["DOG 2g 3g", "DRG"])
def test_two_taps_are_harmless_where_a_play_asks_its_player_again(hand):
    game = tichu(hand, "4g 5g", "", "")
    game.round.tricks.out += 3, 2
    assert_second_taps_are_harmless(Chat(game), 0)


def test_a_second_tap_on_back_closes_nothing_more():
    chat = Chat(tichu(WITH_A_BOMB, "3g", "4g", "5g"))
    chat.tap(0, "Select", "💚7", "Play")
    back = chat.button(0, "‹ Back")
    assert chat.press(0, back).draft == chat.press(0, back).draft is not None


def test_a_second_tap_on_select_stays_in_the_picker():
    chat = Chat(tichu("2g 3g", f"{SEVENS} Kg", "4g", "5g").after("0 play 2g"))
    place = chat.rows(1)[-1].index("Select")
    chat.tap(1, "Select")
    with pytest.raises(Refusal, match="none-picked"):
        chat.tap(1, chat.rows(1)[-1][place])
    assert "Tap the cards" in chat.text(1)


def test_natural_leads_come_first_and_breaking_a_bomb_is_marked_and_asked():
    chat = Chat(tichu(WITH_A_BOMB, "3g", "4g", "5g"))
    labels = [label for row in chat.rows(0)[:-1] for label in row]
    assert "🐦1 2 3 4 5 6" in labels
    assert [label for label in labels if "7" in label and label[0] not in "⚠💣"] == []
    key = chat.tap(0, "All plays", "Pairs") and chat.button(0, "⚠️7 7")
    for _ in range(2):
        result = chat.press(0, key)
        assert not (result.move or result.draft.move)
    assert "This breaks up 💣 7×4" in chat.text(0)
    assert str(chat.tap(0, "Play").move) == "0 play 7g 7k"


def test_backing_out_of_a_call_or_a_question_keeps_the_picked_cards():
    chat = Chat(tichu(WITH_A_BOMB, "3g", "4g", "5g"))
    chat.tap(0, "Select", "🐦", "💚2", "🗡️3", "🏯4", "⭐5")
    picking = chat.screen(0)
    for there_and_back in ("📣 Tichu", "No call"), ("Play", "‹ Back"):
        assert chat.tap(0, *there_and_back).draft.move == "0 play MAH 2g 3k 4b 5r"
        assert chat.screen(0) == picking


@pytest.mark.parametrize(
    ("cards", "move"), [("💚2", ""), ("💚2 🗡️2", "0 play 2g 2k"), ("💚7 🗡️7 🏯7 ⭐7", "")]
)
def test_a_time_out_leads_neither_a_first_picked_card_nor_a_bomb(cards, move):
    chat = Chat(tichu(WITH_A_BOMB, "3g", "4g", "5g"))
    assert chat.tap(0, "Select", *cards.split()).draft.move == move


def test_the_wish_is_not_asked_when_the_mah_jong_ends_the_round():
    game = tichu("MAH", "3g", "", "5g")
    game.round.tricks.out.append(2)
    assert str(Chat(game).tap(0, "🐦Mah Jong").move) == "0 play MAH"


def test_the_exchange_is_a_finished_pick_and_can_be_taken_back_after_a_call():
    chat = Chat(new().dealt().drawn())
    a, b, c, d, _ = chat.rows(0)[1]
    assert not chat.tap(0, a, b).draft.move
    assert chat.tap(0, c).draft.move == str(given := chat.tap(0, "Give (3/3)").move)
    chat.game.after("2 tichu")
    assert chat.tap(0, "Take back").draft.move == str(given)
    chat.tap(0, f"✓{b}", d, "Give (3/3)")
    assert f"→ Bo: {a}\n→ Cy (partner): {d}\n→ Di: {c}" in chat.text(0)


def test_a_bomb_can_be_set_in_advance_at_a_slow_table():
    game = tichu("Ag 2g", f"{SEVENS} 3g", "4g", "5g").after("0 play Ag")
    assert len(Chat(game).rows(1)) == 1
    chat = Chat(game, slow=True)
    chat.tap(1, "Bomb if an opponent would take it", "Pass")
    assert "I play 💣 7×4 for you" in chat.text(1)
    view = game.after("2 pass", "3 pass").view(1)
    assert str(RULES.preset_move(view, chat.presets[1])) == f"1 play {SEVENS}"
