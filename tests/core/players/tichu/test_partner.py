"""Moves that a partner must be able to count on."""

import json

import numpy as np
import pytest

from core import Record, decide
from core.games.tichu.notation import read_play
from core.players.tichu.conventions import convention
from core.players.tichu.levels import HARD, NORMAL
from tests.core.players.tichu.sure_moves import SURE_MOVES, ending, sure
from tests.shared import shared_path


def test_normal_makes_nine_in_ten_of_the_sure_moves():
    assert np.mean([sure(NORMAL, position) for position in SURE_MOVES]) >= 0.9


@pytest.mark.parametrize("position", SURE_MOVES, ids=lambda position: position.name)
def test_hard_makes_every_sure_move(position):
    assert sure(HARD, position)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_bomb_on_a_calling_partners_dragon_is_bombed_to_send_the_dog(level):
    fields = json.loads(shared_path("games/troubled/partner.json").read_text(encoding="utf-8"))
    view = Record(**fields).replay().view(3)
    assert str(decide("tichu", level, view).move) == "3 play 4g 4k 4b 4r"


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
