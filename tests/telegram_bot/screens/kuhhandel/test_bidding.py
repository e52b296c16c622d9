import pytest

from telegram_bot.screens.protocol import is_idle
from tests.core.games.kuhhandel.playing import kuhhandel
from tests.telegram_bot.screens.kuhhandel.chat import Chat


def auction(*moves, language="en", **setup):
    return Chat(kuhhandel(**setup).after("0 auction", *moves), language)


def made(chat):
    return [str(move) for move in chat.made]


def test_a_sealed_bids_buttons_are_amounts_that_can_be_paid_exactly():
    chat = auction(sealed=True, money={1: (0, 50, 100)})
    assert chat.labels(1) == ["50", "100", "150", "Other amount…", "Pass"]
    assert chat.labels() == ["Pass"]


def test_a_sealed_bid_is_one_tap_and_is_shown_only_to_its_bidder():
    chat = auction(sealed=True)
    button = chat.button(1, "60")
    assert chat.press(1, button) == "You bid 60"
    assert chat.press(1, button) == "closed"
    assert "Your bid: 60" in chat.screen(1).text
    assert "Bo ✓ · Cy …" in chat.screen().text
    assert "60" not in chat.screen().text + chat.screen(2).text


def test_a_bid_button_works_for_as_long_as_it_beats_the_price():
    chat = auction(seats=4)
    twenty, sixty = chat.button(1, "20"), chat.button(1, "60")
    chat.game.after("2 bid 30")
    assert chat.press(1, twenty) == "The bidding is at 30, and 20 does not beat it"
    chat.press(1, sixty)
    assert "neither raise nor pass" in chat.press(1, sixty)
    assert made(chat) == ["1 bid 60"]


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("paging", [False, True])
def test_a_rivals_bid_puts_no_new_meaning_in_a_live_place(seat, paging):
    def live_places():
        rows = enumerate(reversed(chat.screen(seat).rows))
        places = {(y, x, len(row)): b for y, row in rows for x, b in enumerate(row)}
        return {place: None if is_idle(b) else b.label for place, b in places.items()}

    chat = auction(seats=4, money={1: (10, 10, 50, 100, 200, 500)})
    if paging:
        chat.press(1, "Other amount…")
    for n, amount in enumerate([20, 120, 150, 160, 200, 240, 280, 290, 700]):
        before = live_places()
        chat.game.after(f"{2 + n % 2} bid {amount}")
        after = live_places()
        assert all(after[place] in (label, None) for place, label in before.items() if label)
        assert paging or str(amount + 10) in after.values()


def test_pass_outlives_another_players_bid_but_is_spent_once():
    chat = auction(seats=4)
    button = chat.button(None, "Pass")
    chat.game.after("2 bid 10")
    chat.press(1, button)
    chat.game.after("3 bid 20")
    assert chat.press(1, button) == "Your answer was made, and that Pass is from before it"
    assert made(chat) == ["1 pass"]


def test_whoever_passed_keeps_the_bid_buttons_and_the_leader_has_none():
    chat = auction("1 bid 70", "2 pass", seats=4)
    assert chat.labels(2)[-4:] == ["✕70", "90", "Other amount…", "✓ Pass"]
    assert chat.labels(1) == chat.labels(0) == []


@pytest.mark.parametrize("bluffing", [False, True])
def test_being_asked_again_shows_over_the_amounts_and_over_a_bluff(bluffing):
    chat = auction("1 bid 70", "2 pass", seats=4)
    chat.press(2, "Other amount…")
    if bluffing:
        chat.press(2, "200")
    assert "You passed" in chat.screen(2).text
    chat.game.after("3 bid 80")
    assert "Your bid?" in chat.screen(2).text and "‹ Back" in chat.labels(2)


def test_a_bluff_from_the_board_is_asked_about_once_in_private():
    chat = auction()
    board = chat.screen()
    assert "private chat" in chat.press(1, chat.button(None, "100"))
    assert (chat.made, chat.screen()) == ([], board)
    chat.press(1, "Bluff 100")
    assert made(chat) == ["1 bid 100"]


def test_a_bluff_that_has_been_outbid_is_no_longer_asked_about():
    chat = auction()
    chat.type(1, "100")
    chat.game.after("2 bid 100")
    assert chat.labels(1)[:4] == ["110", "·", "·", "·"]


@pytest.mark.parametrize("amount", [10, 200, 210, 1000, 1010, 2990, 4700])
def test_buttons_reach_every_amount(amount):
    chat = auction(seats=5, money={1: ()}, sealed=True)
    assert len(chat.play(f"1 bid {amount}")) <= 12
    assert made(chat) == [f"1 bid {amount}"]


def test_an_exposed_bidder_is_offered_no_more_than_they_showed():
    chat = auction("1 bid 100", "2 pass", "0 sell")
    assert "You showed 90" in chat.screen(1).text
    chat.press(1, "Other amount…")
    assert chat.labels(1)[-3:] == ["90", "‹ Back", "Pass"]


def test_the_last_call_is_the_auctioneers():
    assert (
        "60, 더 없나요? 곧 낙찰돼요"
        in auction("1 bid 60", language="ko").screen(last_call=True).text
    )
    assert "going once" not in auction("1 bid 60").screen().text


@pytest.mark.parametrize("text", ["1200", " 1,200 ", "1200원", "１２００", "1,200 원", "₩1200"])
def test_a_typed_number_is_a_bid(text):
    chat = auction(money={1: (500, 500, 200)})
    chat.type(1, text)
    assert made(chat) == ["1 bid 1200"]


@pytest.mark.parametrize("text", ["Pass", "패스"])
def test_a_pass_can_be_typed(text):
    chat = auction()
    chat.type(1, text)
    assert made(chat) == ["1 pass"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("abc", "“abc” is not an amount"),
        ("-10", "cannot be negative"),
        ("15", "cannot be 15"),
        ("0", "cannot be 0"),
        ("1" * 20, "too many digits"),
        ("5000", "all the money in the game"),
        ("10 20", "one amount"),
        ("1e2", "not an amount"),
        (",", "not an amount"),
    ],
)
def test_a_bad_typed_bid_names_its_cause_and_changes_nothing(text, cause):
    chat = auction()
    assert cause in chat.type(1, text)
    assert not chat.made
    assert not chat.drafts
