import asyncio
import multiprocessing
from functools import partial

import pytest

from core.clock import Clock
from core.games import GAMES, Refusal
from core.players import decide, players_of
from core.players.pool import Pool
from core.players.thinking import Thinkers
from tests.contract.playing import random_game
from tests.harness import virtual_time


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
    game, pool, others = GAMES[0], Pool(1), set(multiprocessing.active_children())
    view = question(game)
    think = partial(
        Thinkers(Clock(), pool.run).think, game, "normal", view, 7, owner=1, watched=False
    )
    try:
        assert await think() == decide(game, "normal", view, 7)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        assert (await think()).move == view.choices()[0]
        assert "gave no answer" in caplog.text
        assert await think() == decide(game, "normal", view, 7)
    finally:
        pool.close()


async def test_where_people_watch_a_forced_move_takes_as_long_as_a_recent_real_one():
    durations = iter([4, 0.01, 0.01])

    async def run(job, owner):
        await asyncio.sleep(seconds := next(durations))
        return None, seconds

    with virtual_time() as clock:
        think, took = (
            partial(Thinkers(clock, run).think, GAMES[0], "hard", question(GAMES[0]), 0),
            [],
        )
        for watched in (True, True, False):
            began = clock.now()
            await think(owner=1, watched=watched)
            took.append(round(clock.now() - began))
    assert took == [4, 4, 0]
