"""What is worked out for a player: the recap, what is still out, bombs at risk, and presets."""

import pytest

from core.games.tichu import RULES
from core.games.tichu.cards import DECK
from core.games.tichu.notation import read_play
from core.games.tichu.plays import broken_bombs
from core.games.tichu.recap import recap, still_out
from core.games.tichu.rules import BOMB_TRICK
from tests.core.games.tichu.positions import read_cards, tichu

SEVENS = "7g 7k 7b 7r"


def outline(events, since=0):
    return {n: [type(step).__name__ for step in steps] for n, steps in recap(events, since)}


def test_the_recap_groups_a_round_by_trick_without_its_passes():
    game = tichu("DOG", "3g 3k", "4g 4k", "5g 5k")
    game.after("3 tichu", "0 play DOG", "2 play 4g", "3 play 5g").unanswered().after("3 play 5k")
    assert outline(game.view(1).events) == {
        1: ["Called", "Played", "WentOut"],
        2: ["Played", "Played", "Took"],
        3: ["Played", "WentOut"],
    }
    assert outline(game.view(1).events, since=3) == {
        2: ["Played", "Took"],
        3: ["Played", "WentOut"],
    }


def test_a_rounds_last_plays_outlast_the_next_deal():
    game = tichu("2g", "3g 3k", "4g", "5g").after("0 play 2g", "1 pass", "2 play 4g").dealt()
    assert outline(game.view(1).events_of(1)) == {1: ["Played", "WentOut"] * 2}


def test_what_is_still_out_is_neither_played_nor_held():
    game = tichu("DRG 2g", "Ag PHX", "4g", "5g").after("0 play DRG")
    assert {*DECK} - {*still_out(game.view(1))} == {*read_cards("DRG Ag PHX")}
    assert {*DECK} - {*still_out(game.view(None))} == {*read_cards("DRG")}


@pytest.mark.parametrize(
    ("hand", "cards", "broken"),
    [
        (SEVENS, "7g 7k", 1),
        (SEVENS, SEVENS, 0),
        (f"{SEVENS} 7g", "7g", 0),
        ("2b 3b 4b 5b 6b 7b", "2b", 0),
        ("2b 3b 4b 5b 6b 7b", "3b", 1),
        (f"3b 4b 5b 6b {SEVENS}", "7b", 2),
    ],
)
def test_a_bomb_is_broken_when_no_bomb_is_left_of_it(hand, cards, broken):
    play = read_play(tuple(cards.split())).on(None)
    assert len(broken_bombs(play, read_cards(hand))) == broken


@pytest.mark.parametrize(
    ("last", "bombed"), [(["3 pass"], True), (["3 play Ag", "0 pass", "1 pass", "2 pass"], False)]
)
def test_a_bomb_set_in_advance_falls_only_on_a_trick_that_an_opponent_would_take(last, bombed):
    game = tichu("Kg 2g", f"{SEVENS} 3g", "4g", "Ag 5g").after("0 play Kg", "1 pass", "2 pass")
    presets = {BOMB_TRICK: "1"}
    assert game.view(1).can_interrupt and not game.view(2).can_interrupt
    assert RULES.preset_move(game.view(1), presets) is None
    move = RULES.preset_move(game.after(*last).view(1), presets)
    assert str(move) == (f"1 play {SEVENS}" if bombed else "None")
    assert RULES.preset_move(game.view(1), {BOMB_TRICK: "9"}) is None


@pytest.mark.parametrize(("lead", "seats"), [("Kg", [1]), ("DRG", [1, 2])])
def test_only_a_trick_that_would_go_to_an_opponent_is_worth_interrupting(lead, seats):
    game = tichu("Kg DRG", SEVENS, "8g 8k 8b 8r", "4g")
    game.after(f"0 play {lead}", "1 pass", "2 pass", "3 pass")
    assert [seat for seat in game.seats if game.view(seat).can_interrupt] == seats
