import gzip
import json
from itertools import count

import pytest
from click.testing import CliRunner

from core.storage.backups import restore
from core.storage.database import open_database
from core.storage.engines import sqlite_url
from core.storage.models import TableRow
from core.tables.public.views import Stage
from telegram_bot.cli import main
from telegram_bot.models import APPS
from telegram_bot.sandbox.chats import BOT
from tests.harness import open_world
from tests.promises import RELEASES
from tests.promises.pages import broken_pages, public_facts

A_WEEK = 7 * 24 * 3600


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def test_the_first_release_left_tables_at_every_stage():
    tables = expected(RELEASES[0])["tables"].values()
    stages = {(table["game"], table["stage"]) for table in tables}
    assert stages == {(game, stage) for game in ("kuhhandel", "tichu") for stage in Stage}


def test_its_records_come_to_the_same_scores(release):
    checked = CliRunner().invoke(main, ["check", "--json", str(release / "records.jsonl")])
    verdicts = [json.loads(line) for line in checked.stdout.splitlines()]
    tables = [table for table in expected(release)["tables"].values() if table["record"]]
    assert checked.exit_code == 0
    assert [verdict["scores"] for verdict in verdicts] == [table["scores"] for table in tables]


async def test_its_backup_opens_whole(release, database_url):
    await restore(release / "hanpan.db.gz", database_url, APPS)
    async with open_database(database_url, APPS):
        found = await public_facts()
        assert await broken_pages() == []
    records = (release / "records.jsonl").read_text(encoding="utf-8").splitlines()
    tables = expected(release)["tables"]
    assert list(found) == list(tables)
    for key, table in tables.items():
        if line := table["record"]:
            table["record"] = json.loads(records[line - 1]) | {"name": found[key]["record"]["name"]}
        assert found[key] == table


async def test_the_buttons_that_it_left_in_the_chats_still_work(release, tmp_path, caplog):
    database = gzip.decompress((release / "hanpan.db.gz").read_bytes())
    async with open_world(database=sqlite_url(tmp_path / "hanpan.db")) as world:
        await world.stop()
        (tmp_path / "hanpan.db").write_bytes(database)
        await world.wait(A_WEEK)
        await world.start()
        for left in expected(release)["buttons"]:
            world.sandbox.ids = count(left["account"])
            player = world.person(left["name"])
            world.sandbox.ids = count(-1000 * left["account"])
            player.say("/resume")
            await world.settle()
            message = player.private.add(BOT, world.clock.now(), "A screen from long ago")
            for data in left["taps"]:
                await world.answer(player.press(message, data))
            table = await world.ask(lambda key=left["table"]: TableRow.get(key=key))
            assert (await world.moves(table))[left["number"]] == left["move"]
    assert not [line for line in caplog.records if line.exc_info]
