"""Moves that a partner must be able to count on."""

import json

import numpy as np
import pytest

from core import Record, decide
from core.games.tichu.notation import read_play
from core.players.tichu.conventions import convention
from core.players.tichu.levels import HARD, NORMAL
from tests.core.players.tichu.sure_moves import SURE_MOVES, ending, suits_aside, sure, turned_text
from tests.shared import shared_path


def test_normal_makes_nine_in_ten_of_the_sure_moves():
    assert np.mean([sure(NORMAL, position) for position in SURE_MOVES]) >= 0.9


@pytest.mark.parametrize("position", SURE_MOVES, ids=lambda position: position.name)
def test_hard_makes_every_sure_move(position):
    assert sure(HARD, position)


@pytest.mark.long
@pytest.mark.parametrize("position", SURE_MOVES, ids=lambda position: position.name)
def test_and_in_every_other_seat_with_other_suits_and_other_seeds(position):
    assert [steps for steps in (1, 2, 3) if not sure(HARD, position.turned(steps), steps)] == []


def turned(name, steps):
    """A troubled record, with the table turned and the suits changed by so many steps."""
    fields = json.loads(shared_path(f"games/troubled/{name}.json").read_text(encoding="utf-8"))
    deal, *moves = (turned_text(move, steps) for move in fields["moves"])
    hands = deal.removeprefix("* deal").split("/")
    deal = f"* deal {' / '.join(hands[-steps:] + hands[:-steps])}"
    return Record(**fields | {"moves": (deal, *moves)}).replay()


@pytest.mark.long
@pytest.mark.parametrize("steps", range(4))
@pytest.mark.parametrize(
    ("name", "level", "bomb"),
    [("partner", "normal", "4"), ("partner", "hard", "4"), ("sat-on-bomb", "hard", "K")],
)
def test_the_bomb_that_decides_a_call_is_played_in_every_seat(name, level, bomb, steps):
    game = turned(name, steps)
    move = decide("tichu", level, game.view(min(game.asked))).move
    assert suits_aside(move) == ("play", [bomb] * 4)


@pytest.mark.parametrize(
    ("hand", "stake", "rival", "expected"),
    [
        ("Ag DOG", 100, "1 play Qg", [None, "take-for-dog"]),
        ("Ag 2r", 100, "1 play Qg", [None, None]),
        ("Ag DOG", 100, "1 pass", ["make-way", None]),
        ("Ag DOG", 0, "1 pass", [None, None]),
    ],
)
def test_which_convention_a_pass_and_an_ace_follow(hand, stake, rival, expected):
    game = ending("Tg 5g", "Qg 7b", hand, "2k 3b")
    game.round.calls[0] = stake
    view = game.after("0 play Tg", rival).view(2)
    ace = read_play(("Ag",)).on(view.top)
    assert [convention(view, action) for action in (None, ace)] == expected
