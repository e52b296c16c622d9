import pytest

from core.games import Move, Refusal
from core.history.imports import store_record
from core.storage.models import MoveRow, PersonRow, TableRow
from core.storage.transactions import transact
from core.tables.saving.rows import load_table
from core.tables.service import Actor, TableService
from tests.contract.playing import random_game, up_to
from tests.harness import virtual_time
from tests.harness.databases import database_in

GAME = random_game("kuhhandel", 3, {"short": True}, seed=1)


async def stored(record, stage=None):
    table = (await TableRow.get(key=await store_record(record))).id
    if stage:
        await TableRow.filter(id=table).update(stage=stage, result="")
    return table


async def test_a_change_to_the_rules_neither_rewrites_nor_strands_a_finished_game(tmp_path):
    async with database_in(tmp_path):
        table = await stored(GAME)
        await MoveRow.filter(number=9).update(text="0 juggle")
        view = (await load_table(table)).view()
    assert (view.stage, view.view) == ("finished", None)
    assert view.result.scores == GAME.replay().view(None).scores


async def test_a_game_in_play_that_no_longer_replays_is_ended_with_its_standings(tmp_path):
    async with database_in(tmp_path):
        table = await stored(up_to(GAME, 40), "playing")
        await MoveRow.filter(number=39).update(text="0 juggle")
        loaded = await load_table(table)
    assert (loaded.stage, len(loaded.moves)) == ("ended", 40)
    assert loaded.result.scores == up_to(GAME, 39).replay().view(None).scores


async def test_a_move_whose_transaction_fails_is_not_kept_in_memory(tmp_path):
    async def full_disk():
        raise OSError("no space left")

    with virtual_time() as clock:
        async with database_in(tmp_path):
            tables, table = TableService(clock, think=None), await stored(up_to(GAME, 2), "playing")
            move = Move.parse(GAME.moves[2])
            seat = (await tables.look(table)).seats[move.seat]
            actor, prompt = Actor(seat.person.id), (await tables.look(table)).view.asked[move.seat]
            with pytest.raises(OSError, match="no space"):
                await tables.submit(table, actor._replace(writes=(full_disk,)), prompt, move)
            assert (await tables.look(table)).view.moves == await MoveRow.all().count() == 2
            await tables.submit(table, actor, prompt, move)
            assert (await load_table(table)).moves[2] == GAME.moves[2]
            with pytest.raises(Refusal, match="table-unknown"):
                await tables.look(table + 1)


async def test_writes_are_all_or_nothing(tmp_path):
    async with database_in(tmp_path):
        with pytest.raises(ZeroDivisionError):
            await transact(lambda: PersonRow.create(name="Ann"), lambda: 1 / 0)
        assert not await PersonRow.exists()
