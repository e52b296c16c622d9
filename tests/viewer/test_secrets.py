"""Change what a reader cannot know, and every byte that they are sent stays the same."""

import asyncio
import re

import pytest
from msgspec import json

from core.club.evenings.state import Evening, TableSet
from core.storage.models import EveningRow, GroupRow, TableRow, new_key
from core.tables.public.views import Stage
from tests.contract.playing import random_game, twin_of, up_to
from tests.viewer.staging import SETUPS, a_group, change, play, reach, staged
from viewer.live import TELEVISION_TICKS, TICK

KEY = "k"


async def at_the_same_address(record, moves=None, **how):
    """A new table in a new group, so that ids differ too, under the keys of the last."""
    for model in TableRow, GroupRow:
        await model.filter(key=KEY).update(key=new_key())
    group = await a_group()
    table = await staged(record, moves, group=group, **how)
    await TableRow.filter(id=table.id).update(key=KEY)
    await GroupRow.filter(id=group.id).update(key=KEY, television_key=f"tv{KEY}")
    return table


async def answer(site, path):
    response = await site.get(path, status=None)
    del response.headers["hanpan-time"]
    return (
        response.status_code,
        dict(response.headers),
        re.sub(r'data-now=".*?"', "", response.text),
    )


async def all_that_is_sent(site, record, stage, **how):
    """Every route's answers; the streams' while the last move is made and `stage` reached."""
    paths = [route.path.replace("{key}", KEY) for route in site.app.routes if "{key}" in route.path]
    last = len(record.moves)
    table, sent = await at_the_same_address(record, last - 1, **how), {}
    streams = [f"/{kind}/{KEY}/events" for kind in ("t", "tv")]
    async with site.watch(streams[0]) as one, site.watch(streams[1]) as other:
        sent["before"] = await one.board(), await other.board()
        await play(table, record.moves[-1])
        await asyncio.sleep(2 * TICK * TELEVISION_TICKS)
        if table.stage is Stage.PLAYING:
            await change(table, lambda table: reach(table, stage))
        await asyncio.sleep(2 * TICK * TELEVISION_TICKS)
        sent["after"] = [
            w.boards.get_nowait() for w in (one, other) for _ in range(w.boards.qsize())
        ]
        assert sent["after"]
    for move in {min(table.game.settled + 1, last), last}:
        paths += [f"/t/{KEY}/replay?move={move}&seat={seat}" for seat in ("all", 0, 1)]
    for path in set(paths) - set(streams):
        sent[path] = await answer(site, path)
    return sent


def twins(record, viewer=None):
    """Cuts of the record, early and late, that have a twin."""
    for moves in 14, min(len(record.moves) * 3 // 4, 150):
        cuts = (up_to(record, moves + more) for more in range(4))
        pairs = ((cut, twin_of(cut, viewer)) for cut in cuts if cut.replay().asked)
        if pair := next((pair for pair in pairs if pair[1]), None):
            yield pair


@pytest.mark.parametrize("setup", SETUPS, ids=str)
async def test_no_route_or_stream_of_a_game_that_can_go_on_tells_a_secret(site, setup):
    pairs = list(twins(random_game(setup.game, setup.seats, setup.options)))
    assert pairs
    for record, twin in pairs:
        sent = [await all_that_is_sent(site, one, Stage.PAUSED) for one in (record, twin)]
        assert sent[0] == sent[1]


EACH_GAME = [setup for setup in SETUPS if setup.seats == 4]


@pytest.mark.parametrize("setup", EACH_GAME, ids=str)
async def test_a_table_that_keeps_its_secrets_keeps_them_for_good(site, setup):
    whole = random_game(setup.game, setup.seats, setup.options)
    record, twin = (whole, other) if (other := twin_of(whole, None)) else [*twins(whole)][-1]
    kept = [await all_that_is_sent(site, one, Stage.ENDED, reveal=False) for one in (record, twin)]
    told = [await all_that_is_sent(site, one, Stage.ENDED) for one in (record, twin)]
    assert kept[0] == kept[1] and told[0] != told[1]


async def all_that_an_evening_sends(site, record):
    """With the record as its one table, before and after the last move."""
    await EveningRow.filter(key=KEY).update(key=new_key())
    table = await at_the_same_address(record, len(record.moves) - 1)
    people = [seat.person for seat in table.seats]
    only = TableSet([table.id], [[[people[seat] for seat in team] for team in table.teams]], [])
    state = json.encode(Evening(record.game, table.settings, people[0], people, False, [only]))
    row = await EveningRow.create(
        key=KEY, group_id=table.group, stage=Stage.PLAYING.value, state=state.decode(), opened_at=0
    )
    await TableRow.filter(id=table.id).update(evening=row.id)
    async with site.watch(f"/e/{KEY}/events") as watcher:
        sent = [await watcher.board()]
        await play(table, record.moves[-1])
        await asyncio.sleep(2 * TICK * TELEVISION_TICKS)
        sent += [watcher.boards.get_nowait() for _ in range(watcher.boards.qsize())]
    sent += [
        (await answer(site, path))[2] for path in (f"/e/{KEY}", f"/e/{KEY}/board", f"/tv/{KEY}")
    ]
    assert all('class="lately"' in each for each in sent)
    return [re.sub(rf"(#|table-){table.id}\b", "", each) for each in sent]


@pytest.mark.parametrize("setup", EACH_GAME, ids=str)
async def test_an_evenings_page_tells_no_secret_of_its_tables(site, setup):
    pairs = list(twins(random_game(setup.game, setup.seats, setup.options)))
    assert pairs
    for pair in pairs:
        one, other = [await all_that_an_evening_sends(site, record) for record in pair]
        assert one == other


@pytest.mark.parametrize("setup", EACH_GAME, ids=str)
async def test_a_replay_as_one_player_shows_only_what_they_saw(site, setup):
    record = random_game(setup.game, setup.seats, setup.options)
    pairs = list(twins(record, viewer=1))
    assert pairs
    for pair in pairs:
        pages = []
        for one in pair:
            await at_the_same_address(one, stage=Stage.ENDED)
            at = f"/t/{KEY}/replay?move={len(one.moves)}"
            pages.append([await answer(site, f"{at}&seat={seat}") for seat in ("1", "")])
        assert pages[0] == pages[1]
        assert pages[0][0][2].count("card back") < pages[0][1][2].count("card back")
