import pytest

from core.games import Illegal, Move
from core.games.tichu.assessment import assess
from tests.core.games.tichu.positions import new, tichu, tientsin

FOURS = "4g 4k 4b 4r"


def assessed(game, move):
    return assess(game.view(int(move[0])), Move.parse(move))


def warnings(game, move):
    return [warning.reason.removeprefix("tichu-warn-") for warning in assessed(game, move).warnings]


def test_a_bomb_is_played_with_no_question_but_never_by_the_clock():
    game = tichu("2g 9k", f"{FOURS} Kg", "3g", "3k").after("0 play 2g")
    bomb = assessed(game, f"1 play {FOURS}")
    assert (bomb.prompt.kind, bomb.asks, bomb.at_time_out) == ("trick", False, False)
    king = assessed(game, "1 play Kg")
    assert (king.prompt.kind, king.asks, king.at_time_out) == ("play", False, True)


def test_only_the_suit_that_a_bomb_needs_breaks_it():
    game = tichu("2g 9k", "5g 6g 7g 8g 9g 7k", "3g", "3k").after("0 play 2g")
    assert (warnings(game, "1 play 7g"), warnings(game, "1 play 7k")) == (["breaks"], [])
    assert not assessed(game, "1 play 7g").at_time_out


def test_bombing_ones_own_play_is_asked_about():
    game = tichu(f"2g {FOURS} 9k", "3b", "3g", "3k").after("0 play 2g")
    assert warnings(game, f"0 play {FOURS}") == ["own-play"]


def test_the_dog_goes_to_a_partner_who_is_still_in_and_is_asked_about_if_it_would_return():
    game = tientsin("DOG 9k", "3g", "4g", "5g", "", "")
    game.round.tricks.out += 4, 5
    unsaid = assessed(game, "0 play DOG")
    assert (str(unsaid.move), unsaid.to_choose) == ("0 play DOG to 2", ("partner",))
    assert [warnings(game, f"0 play DOG to {to}") for to in (2, 4)] == [[], ["dog-returns"]]


def test_what_is_unsaid_is_the_highest_phoenix_and_no_wish():
    game = tichu("MAH 2g 3g 4k 5b 6r PHX", "7k", "8k", "9k")
    straight = assessed(game, "0 play 3g 4k 5b 6r PHX")
    assert (str(straight.move), straight.to_choose) == ("0 play 3g 4k 5b 6r PHX=7", ("phoenix",))
    assert assessed(game, "0 play MAH 2g 3g 4k 5b").to_choose == ("wish",)
    assert assessed(game, "0 play MAH wish 9").to_choose == ()


def test_the_clock_leads_one_card_only_if_nothing_could_have_been_added_to_it():
    game = tichu("MAH DOG 2g", "7k", "8k", "9k")
    made = [assessed(game, f"0 play {w}").at_time_out for w in ("2g", "MAH", "MAH wish 9", "DOG")]
    assert made == [False, False, True, True]
    assert assessed(tichu("2g", "7k", "8k", "9k"), "0 play 2g").at_time_out


def test_cards_that_cannot_be_played_are_refused():
    with pytest.raises(Illegal, match="tichu-too-low"):
        assessed(tichu("9k 2g", "3b", "3g", "3k").after("0 play 9k"), "1 play 3b")


def test_the_clock_makes_no_call():
    drawing = new().dealt()
    assert not assessed(drawing, "0 grand").at_time_out
    assert not assessed(drawing.drawn(), "0 tichu").at_time_out
