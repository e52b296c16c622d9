import multiprocessing

import pytest

from core.games import GAMES, Refusal
from core.players import decide, players_of
from core.players.thinking import Thinkers
from tests.contract.playing import random_game


def question(game):
    state = random_game(game, 4, moves=12).replay()
    return state.view(min(state.asked))


@pytest.mark.parametrize("game", GAMES)
def test_when_a_player_fails_a_simple_legal_move_is_made_and_that_is_logged(
    game, monkeypatch, caplog
):
    monkeypatch.setitem(players_of(game), "normal", lambda view, rng: 1 / 0)
    view = question(game)
    assert decide(game, "normal", view).move == view.choices()[0]
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(("game", "level"), [("chess", "normal"), (GAMES[0], "expert")])
def test_an_unknown_game_or_level_is_refused_by_name(game, level):
    with pytest.raises(Refusal) as refused:
        decide(game, level, question(GAMES[0]))
    assert {"chess", "expert"} & {*refused.value.details.values()}


async def test_computers_think_in_another_process_which_is_replaced_if_it_dies(caplog):
    game, thinkers, others = GAMES[0], Thinkers(), set(multiprocessing.active_children())
    view = question(game)
    try:
        assert await thinkers.think(game, "normal", view, 7) == decide(game, "normal", view, 7)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        assert (await thinkers.think(game, "normal", view, 7)).move == view.choices()[0]
        assert "gave no answer" in caplog.text
        assert await thinkers.think(game, "normal", view, 7) == decide(game, "normal", view, 7)
    finally:
        thinkers.close()
