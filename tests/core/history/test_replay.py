from unittest.mock import Mock

import pytest

from core.games import Move
from core.history.replay import CARDS_UP, Replay
from core.tables.public.views import Stage
from tests.contract.playing import random_game, up_to
from tests.harness.databases import database_in
from tests.viewer.staging import moment, play, staged

TICHU = random_game("tichu", 4, {"target": 500})
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)


async def replay_of(table):
    replay = Replay(table.id)
    await replay.catch_up()
    return replay


async def test_a_scored_round_is_opened_and_the_next_deal_is_not(tmp_path):
    async with database_in(tmp_path):
        table = await staged(TICHU, SECOND_DEAL - 2)
        replay = await replay_of(table)
        assert replay.at(1, CARDS_UP).hands is None and not replay.at(1, 2).hand
        await play(table, *TICHU.moves[SECOND_DEAL - 2 : SECOND_DEAL])
        await replay.catch_up()
    assert replay.at(1, CARDS_UP).hands[2] == replay.at(1, 2).hand != ()
    assert replay.at(SECOND_DEAL - 1, CARDS_UP).hands is not None
    for perspective in CARDS_UP, 2:
        assert replay.at(SECOND_DEAL, perspective) == replay.public.view
    assert replay.record is None


async def test_a_game_that_was_ended_is_opened_unless_it_keeps_its_secrets(tmp_path):
    async with database_in(tmp_path):
        told = await replay_of(await staged(TICHU, SECOND_DEAL, stage=Stage.ENDED))
        kept = await replay_of(await staged(TICHU, SECOND_DEAL, stage=Stage.ENDED, reveal=False))
    assert told.at(SECOND_DEAL, CARDS_UP).hands and told.record.moves == TICHU.moves[:SECOND_DEAL]
    assert kept.at(1, CARDS_UP).hands is None and kept.record is None


@pytest.mark.parametrize("record", [TICHU, random_game("kuhhandel", 3)], ids=lambda r: r.game)
async def test_moves_can_be_visited_in_any_order(tmp_path, record):
    async with database_in(tmp_path):
        replay = await replay_of(await staged(record))
    last = len(record.moves)
    for move in 30, 31, 31, 5, 0, last, 60, last - 1, 100, 99, 149, 101:
        await replay.prepare(move)
        assert replay.at(move, 1) == up_to(record, move).replay().view(1)


async def test_a_step_back_does_not_start_from_the_first_move(tmp_path, monkeypatch):
    async with database_in(tmp_path):
        replay = await replay_of(await staged(TICHU))
    await replay.prepare(replay.moves)
    parse = Mock(wraps=Move.parse)
    monkeypatch.setattr(Move, "parse", parse)
    replay.at(replay.moves - 1)
    assert parse.call_count < 50 < replay.moves / 4
