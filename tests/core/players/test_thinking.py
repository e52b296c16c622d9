import asyncio
import multiprocessing
from functools import partial

import pytest

from core.clock import Clock
from core.games import GAMES, Refusal
from core.players import decide, players_of
from core.players.pool import Pool
from core.players.thinking import Purpose, Thinkers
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
    game, thinkers, others = GAMES[0], Thinkers(Clock()), set(multiprocessing.active_children())
    view = question(game)
    think = partial(thinkers.think, game, "normal", view, 7, owner=1, purpose=Purpose.MOVE)
    try:
        assert await think() == decide(game, "normal", view, 7)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        assert (await think()).move == view.choices()[0]
        assert "gave no answer" in caplog.text
        assert await think() == decide(game, "normal", view, 7)
    finally:
        thinkers.close()


async def test_where_people_watch_a_forced_move_takes_as_long_as_a_recent_real_one(monkeypatch):
    durations = iter([4, 0.01, 0.01])

    async def work(pool, job):
        await asyncio.sleep(seconds := next(durations))
        return None, seconds

    monkeypatch.setattr(Pool, "_work", work)
    with virtual_time() as clock:
        think, took = partial(Thinkers(clock).think, GAMES[0], "hard", question(GAMES[0]), 0), []
        for purpose in (Purpose.WATCHED_MOVE, Purpose.WATCHED_MOVE, Purpose.MOVE):
            began = clock.now()
            await think(owner=1, purpose=purpose)
            took.append(round(clock.now() - began))
    assert took == [4, 4, 0]
