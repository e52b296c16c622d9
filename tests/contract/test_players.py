"""What every game's computer players promise."""

from core.players import LEVELS, STAND_IN, players_of
from tests.contract.positions import (
    decision_of,
    every_game_with_computers,
    every_setup_with_computers,
    positions_of,
)


@every_game_with_computers
def test_a_game_has_every_level_and_a_stand_in(name):
    assert players_of(name).keys() >= {*LEVELS, STAND_IN}


@every_setup_with_computers
def test_a_computer_answers_every_question_with_a_legal_move_of_its_own(setup):
    # The top level thinks too long to be asked this often; the arena counts its faults.
    for level in (*LEVELS[:-1], STAND_IN):
        for position in positions_of(setup):
            for seat in position.viewers()[1:]:
                game = position.game()
                view = game.view(seat)
                if view.choices() and (decision := decision_of(setup.game, level, view)):
                    assert game.apply(decision.move).seat == seat
                else:
                    assert seat not in game.asked, level
