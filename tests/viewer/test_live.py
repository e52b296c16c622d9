import asyncio
import weakref
from unittest.mock import patch

from tortoise.exceptions import OperationalError

from core.games import Prompt
from core.history.lookups import RESULT_TIME, Version
from core.storage.models import GroupRow, PersonRow, TableRow
from core.tables.public.settings import Pace
from core.tables.public.views import Draft, Stage
from tests.contract.playing import random_game
from tests.viewer.site import scores_of, words_of
from tests.viewer.staging import a_group, change, play, reach, staged
from viewer import cache, live

GAME = random_game("kuhhandel", 3, {"short": True}, seed=1)
TICHU = random_game("tichu", 4, {"target": 100}, seed=1)


def database_away():
    client = type(TableRow._meta.db)
    gone = OperationalError("the connection was lost")
    return patch.multiple(client, execute_query=raising(gone), execute_query_dict=raising(gone))


def raising(error):
    async def fail(*_):
        raise error

    return fail


async def test_a_watcher_is_sent_each_move_and_then_the_scores(site):
    table = await staged(GAME, 1)
    async with site.watch(f"/t/{table.key}/events") as watcher:
        assert await watcher.board() == (await site.get(f"/t/{table.key}/board")).text
        await play(table, GAME.moves[1])
        assert await watcher.board(within=0.1) == (await site.get(f"/t/{table.key}/board")).text
        await play(table, *GAME.moves[2:])
        assert scores_of(await watcher.board()) == list(table.result.scores)


async def test_a_private_draft_wakes_no_watcher_and_no_poll(site):
    table = await staged(GAME, 1)
    tag = (await site.get(f"/t/{table.key}/board")).headers["etag"]
    async with site.watch(f"/t/{table.key}/events") as watcher:
        await watcher.board()
        await change(table, lambda table: table.amend(0, draft=Draft(Prompt("turn", 1), ("50",))))
        await asyncio.sleep(1)
        assert watcher.boards.empty()
    await site.get(f"/t/{table.key}/board", 304, if_none_match=tag)
    await play(table, GAME.moves[1])
    await site.get(f"/t/{table.key}/board", 200, if_none_match=tag)


async def test_one_query_follows_every_watched_table_and_none_runs_for_nobody(site):
    one, other = await staged(GAME, 1), await staged(TICHU, 1)
    client = type(TableRow._meta.db)
    with patch.object(
        client, "execute_query", autospec=True, side_effect=client.execute_query
    ) as q:
        async with (
            site.watch(f"/t/{one.key}/events") as a,
            site.watch(f"/t/{other.key}/events") as b,
        ):
            await a.board(), await b.board()
            q.reset_mock()
            await asyncio.sleep(3.5 * live.TICK)
            assert q.call_count == 3
        await asyncio.sleep(1)
        assert q.call_count == 3


async def test_a_renewed_address_stops_working_for_those_who_are_watching(site):
    group = await a_group()
    table = await staged(GAME, 1, group=group)
    for path, model in (f"/t/{table.key}", TableRow), (f"/tv/{group.key}", GroupRow):
        async with site.watch(f"{path}/events") as watcher:
            await watcher.board()
            await model.all().update(key="renewed")
            await play(table, GAME.moves[len(table.moves)])
            await watcher.ended()
            assert watcher.boards.empty()
        for route in "", "/board", "/events":
            await site.get(path + route, 404)
    await site.get("/t/renewed")


async def test_watchers_catch_up_when_the_database_is_back(site, caplog):
    table = await staged(GAME, 1)
    async with site.watch(f"/t/{table.key}/events") as watcher:
        before = await watcher.board()
        await play(table, GAME.moves[1])
        with database_away():
            await asyncio.sleep(5)
            answer = await site.get(f"/t/{table.key}", 503)
            assert "No game is lost" in answer.text and answer.headers["retry-after"]
            assert watcher.boards.empty()
        assert await watcher.board(within=2) != before
    assert caplog.text.count("waiting for the database") == 1


async def test_a_table_that_cannot_be_read_stops_no_other(site, caplog):
    broken, sound = await staged(GAME, 1), await staged(GAME, 1)
    async with (
        site.watch(f"/t/{broken.key}/events") as a,
        site.watch(f"/t/{sound.key}/events") as b,
    ):
        await a.board(), await b.board()
        await TableRow.filter(id=broken.id).update(floor="{", revision=9)
        await play(sound, GAME.moves[1])
        await b.board()
        await asyncio.sleep(1)
    assert caplog.text.count("cannot be read") == 1


async def test_a_new_name_reaches_watchers_without_a_move(site):
    table = await staged(GAME, 1)
    async with site.watch(f"/t/{table.key}/events") as watcher:
        await watcher.board()
        await PersonRow.filter(name="Ann").update(name="Annika")
        assert "Annika" in await watcher.board(within=20)


async def test_watchers_past_the_cap_are_refused_until_one_leaves(site, monkeypatch):
    monkeypatch.setattr(live, "MOST_WATCHERS", 2)
    events = f"/t/{(await staged(GAME, 1)).key}/events"
    async with site.watch(events) as a, site.watch(events) as b, site.watch(events) as late:
        await a.board(), await b.board(), await late.ended()
        assert late.status == 503
        assert "Too many people" in await site.words(events, 503)
    async with site.watch(events) as watcher:
        await watcher.board()


async def test_a_watcher_who_stops_reading_holds_up_nobody_and_is_dropped(site):
    table = await staged(GAME, 1)
    events = f"/t/{table.key}/events"
    async with site.watch(events) as stalled, site.watch(events) as keen:
        await stalled.board(), await keen.board()
        stalled.reading.clear()
        for move in GAME.moves[1:6]:
            await play(table, move)
            await keen.board(within=0.1)
        await stalled.ended(within=live.STALLED + 1)
        assert site.app.live.watchers == 1


async def test_streams_end_at_once_when_the_server_stops(site):
    events = f"/t/{(await staged(GAME, 1)).key}/events"
    async with site.watch(events) as watcher:
        await watcher.board()
        site.app.end_streams()
        await watcher.ended(within=0.01)
    await site.get(events, 503)


async def test_a_television_follows_its_group_from_table_to_table(site):
    group = await a_group()
    await staged(TICHU, 1, group=await a_group("Another group"))
    async with site.watch(f"/tv/{group.key}/events") as television:

        async def shows():
            return words_of(await television.board())

        assert "No game yet" in await shows()
        first = await staged(GAME, 1, group=group)
        assert "Kuhhandel Playing" in await shows()
        await staged(TICHU, stage=Stage.LOBBY, group=group)
        await staged(GAME, stage=Stage.CLOSED, group=group)
        await play(first, GAME.moves[1])
        assert "Kuhhandel Playing" in await shows()
        await change(first, lambda table: reach(table, Stage.PAUSED))
        assert "Kuhhandel Paused" in await shows()
        await change(first, lambda table: reach(table, Stage.PLAYING))
        await play(first, *GAME.moves[2:], now=site.app.live.clock.wall())
        await staged(TICHU, 1, group=group)
        await asyncio.sleep(RESULT_TIME - 1)
        while not television.boards.empty():
            last = await shows()
        assert "Kuhhandel Final" in last
        assert "Tichu Playing" in words_of(await television.board(within=2))


async def test_a_game_that_stays_paused_gives_the_television_up_to_later_ones(site):
    group = await a_group()
    await staged(TICHU, 1, group=group, stage=Stage.PAUSED)
    await staged(GAME, group=group)
    assert "Kuhhandel Final" in await site.words(f"/tv/{group.key}")


async def test_a_slow_game_does_not_take_the_television_from_tonights_scores(site):
    group = await a_group()
    await staged(TICHU, 1, group=group, pace=Pace.SLOW)
    await staged(GAME, group=group)
    assert "Kuhhandel Final" in await site.words(f"/tv/{group.key}")


async def test_only_so_many_tables_stay_in_memory(site, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_TABLES", 2)
    tables = cache.TableCache()
    versions = [Version((await staged(GAME, 1)).id, 0) for _ in range(3)]
    shown = [weakref.ref(await tables.get(version)) for version in versions]
    assert [kept() is not None for kept in shown] == [False, True, True]


async def test_an_open_final_page_loses_an_erased_name_and_ends_with_its_address(site):
    table = await staged(TICHU)
    assert "data-events" in (await site.get(f"/t/{table.key}")).text
    async with site.watch(f"/t/{table.key}/events") as watcher:
        assert TICHU.players[0] in await watcher.board()
        await PersonRow.filter(name=TICHU.players[0]).update(name="")
        await TableRow.filter(id=table.id).update(revision=1)
        assert TICHU.players[0] not in await watcher.board()
        await TableRow.filter(id=table.id).update(key="another")
        await watcher.ended()
