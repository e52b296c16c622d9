import json

import pytest
from click.testing import CliRunner

from core.club.leagues import Leagues
from core.games import is_sheet
from core.records import read_records
from core.storage.backups import restore
from core.storage.database import open_database
from core.storage.models import GroupRow, TableRow
from core.tables.public.views import Stage
from telegram_bot.cli import main
from telegram_bot.models import APPS
from tests.promises import RELEASES
from tests.promises.club import club_facts
from tests.promises.pages import broken_pages, public_facts

WITH_A_CLUB = RELEASES[2:]
"""From 1.2.0 on."""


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


@pytest.mark.long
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
            if release not in WITH_A_CLUB:
                found[key]["record"].pop("conceded", None)  # Records had no such key yet.
        assert found[key] == table


@pytest.mark.long
async def test_every_result_is_in_its_groups_history(release, database_url):
    await restore(release / "hanpan.db.gz", database_url, APPS)
    tables, checked = expected(release)["tables"], 0
    async with open_database(database_url, APPS):
        for group in await GroupRow.all():
            finished = await TableRow.filter(group=group, stage="finished").order_by("id")
            outcomes = (await Leagues().ledger(group.id)).outcomes
            assert [list(o.result.scores) for o in outcomes] == [
                tables[table.key]["scores"] for table in finished
            ]
            checked += len(outcomes)
    assert checked


@pytest.mark.parametrize("release", WITH_A_CLUB, ids=lambda folder: folder.name)
async def test_its_owner_seasons_evenings_and_lessons_are_as_they_were(release, database_url):
    await restore(release / "hanpan.db.gz", database_url, APPS)
    async with open_database(database_url, APPS):
        assert await club_facts() == expected(release)["club"]


@pytest.mark.parametrize("release", WITH_A_CLUB, ids=lambda folder: folder.name)
def test_it_left_one_of_all_that_a_club_stores(release):
    tables, club = expected(release)["tables"], expected(release)["club"]
    assert club["owners"] == ["Owner"]
    assert any(
        len(group["seasons"]) > 1 and group["seasons"][0] for group in club["groups"].values()
    )
    assert {evening["stage"] for evening in club["evenings"].values()} == {"playing", "finished"}
    assert {tables[key]["stage"] for key in club["practice"]} == {"playing"}
    assert {t["stage"] for t in tables.values() if is_sheet(t["game"])} == {"playing", "finished"}
    assert any(record.conceded for record in read_records(release / "records.jsonl"))
