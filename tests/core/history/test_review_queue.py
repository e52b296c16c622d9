import asyncio
from contextlib import asynccontextmanager

import pytest

from core.games.tichu.game import Tichu
from core.history import review_queue
from core.history.replay import Replay
from core.history.review_queue import MOST_TABLES, Reviewer
from core.players.review import positions
from core.storage.models import MoveRow
from core.tables.public.seats import Player
from tests.contract.playing import random_game
from tests.core.tables.driver import refused
from tests.harness import virtual_time
from tests.harness.databases import database_in
from tests.viewer.staging import Judge, moment, play, replay_of, staged

TICHU = random_game("tichu", 4, {"target": 500})
SECOND_DEAL = moment(TICHU, lambda view: view.round == 2)
THIRD_DEAL = moment(TICHU, lambda view: view.round == 3)
FIRST_ROUND = list(positions("tichu", TICHU.steps(), TICHU.moves[:SECOND_DEAL]))


def at_seat(seat):
    return Player(seat, "", None, (range(len(TICHU.moves)),))


@pytest.fixture(autouse=True)
async def _database(tmp_path):
    with virtual_time():
        async with database_in(tmp_path):
            yield


@asynccontextmanager
async def running(judge):
    """A reviewer, and whom it has told."""
    reviewer, told = Reviewer(judge), []

    async def tell(table, player, round_):
        told.append((table, player.seat, len(judge.seen)))

    task = asyncio.create_task(reviewer.run(tell))
    try:
        yield reviewer, told
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_only_a_scored_round_is_reviewed_and_each_decision_once_from_its_seats_view():
    table, judge = await staged(TICHU, SECOND_DEAL + 30), Judge(seconds=1)
    async with running(judge) as (reviewer, _):
        await asyncio.gather(reviewer.ask(table.id), reviewer.ask(table.id))
        await asyncio.sleep(1000)
        assert not await reviewer.ask(table.id, at_seat(0))
        assert judge.seen == FIRST_ROUND
        await play(table, *TICHU.moves[SECOND_DEAL + 30 : THIRD_DEAL])
        await reviewer.ask(table.id)
        await asyncio.sleep(1000)
    assert judge.seen == list(positions("tichu", TICHU.steps(), TICHU.moves[:THIRD_DEAL]))


async def test_the_asker_comes_first_and_is_told_once_even_after_a_restart():
    table, judge = await staged(TICHU, SECOND_DEAL), Judge(seconds=1)
    async with running(judge) as (reviewer, told):
        assert await reviewer.ask(table.id, at_seat(2))
        await asyncio.sleep(2.5)
    assert not told and (await replay_of(table.id)).review.pending
    async with running(judge) as (_, told):
        await asyncio.sleep(1000)
    assert told == [(table.id, 2, sum(position.seat == 2 for position in FIRST_ROUND))]
    assert sorted(judge.seen) == FIRST_ROUND and not (await replay_of(table.id)).review.pending


async def test_people_take_turns():
    long, short = await staged(TICHU, THIRD_DEAL), await staged(TICHU, SECOND_DEAL)
    for asker, table in enumerate((long, short), 1):
        await Reviewer(Judge()).ask(table.id, asker=asker)
    async with running(Judge(seconds=1)):
        await asyncio.sleep(10.5)
    assert [len((await replay_of(t.id)).review.verdicts) for t in (long, short)] == [5, 5]


async def test_somebody_with_many_tables_costs_another_no_more_than_somebody_with_one():
    tables, judge = [await staged(TICHU, SECOND_DEAL) for _ in range(MOST_TABLES + 1)], Judge(1)
    *many, other = (table.id for table in tables)
    async with running(judge) as (reviewer, told):
        for table in many:
            await reviewer.ask(table, at_seat(0), asker=1)
        with refused("review-too-many"):
            await reviewer.ask(other, at_seat(0), asker=1)
        await reviewer.ask(other, at_seat(0), asker=2)
        await asyncio.sleep(1000)
    own = sum(position.seat == 0 for position in FIRST_ROUND)
    assert next(judged for table, _, judged in told if table == other) <= 2 * own + 1


async def test_more_askers_than_can_take_turns_replay_each_table_once_more_at_most(monkeypatch):
    monkeypatch.setattr(review_queue, "MOST_ASKERS", 2)
    monkeypatch.setattr(review_queue, "_KEPT_TABLES", 4)
    reviewer, loads = Reviewer(Judge()), []
    for asker in range(1, 6):
        await reviewer.ask((await staged(TICHU, SECOND_DEAL)).id, at_seat(0), asker)
    monkeypatch.setattr(review_queue, "Replay", lambda table: loads.append(table) or Replay(table))
    async with running(Judge(seconds=1)) as (_, told):
        await asyncio.sleep(1000)
    # Once for those who wait, and once for the other players' decisions.
    assert len(told) == 5 and len(loads) <= 2 * 5


async def test_asking_again_replays_only_what_is_new(monkeypatch):
    table, reviewer = await staged(TICHU, THIRD_DEAL - 2), Reviewer(Judge())
    await reviewer.ask(table.id)
    await play(table, *TICHU.moves[THIRD_DEAL - 2 : THIRD_DEAL])
    replayed, apply = [], Tichu.apply
    monkeypatch.setattr(Tichu, "apply", lambda g, move: replayed.append(g.moves) or apply(g, move))
    await reviewer.ask(table.id)
    assert min(replayed) >= SECOND_DEAL - 100 > 0
    replayed.clear()
    await reviewer.ask(table.id)
    assert not replayed


async def test_one_round_can_be_waited_for_by_itself():
    table, judge = await staged(TICHU, THIRD_DEAL), Judge(seconds=1)
    async with running(judge) as (reviewer, told):
        with refused("review-no-round"):
            await reviewer.ask(table.id, at_seat(1), round_=3)
        await reviewer.ask(table.id, at_seat(1), round_=2)
        await asyncio.sleep(1000)
    ((_, _, judged),) = told
    assert {(position.seat, position.round) for position in judge.seen[:judged]} == {(1, 2)}


async def test_a_dead_worker_delays_a_decision_and_a_bug_loses_only_that_one():
    table, judge = await staged(TICHU, SECOND_DEAL), Judge(faults=[TimeoutError(), ValueError()])
    async with running(judge) as (reviewer, _):
        await reviewer.ask(table.id)
        await asyncio.sleep(1000)
    assert judge.seen == FIRST_ROUND[1:] and not (await replay_of(table.id)).review.pending


async def test_a_stand_ins_move_is_not_held_against_its_player():
    table, judge = await staged(TICHU, SECOND_DEAL), Judge()
    await MoveRow.filter(number=FIRST_ROUND[0].move).update(stand_in=True)
    async with running(judge) as (reviewer, _):
        await reviewer.ask(table.id)
        await asyncio.sleep(1)
    assert judge.seen == FIRST_ROUND[1:]


async def test_there_is_no_review_of_secrets():
    reviewer, seigneur = (
        Reviewer(Judge()),
        random_game("tichu", 5, {"variant": "seigneur"}, moves=9),
    )
    for reason, table in (
        ("review-too-early", await staged(TICHU, SECOND_DEAL - 2)),
        ("review-secrets-kept", await staged(TICHU, SECOND_DEAL, reveal=False)),
        ("review-not-offered", await staged(seigneur)),
        ("review-not-offered", await staged(random_game("kuhhandel", 3, moves=9))),
    ):
        with refused(reason):
            await reviewer.ask(table.id, at_seat(0))
        assert (await replay_of(table.id)).review is None
