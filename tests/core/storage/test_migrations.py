"""What earlier releases stored is rewritten once, in place or on its way out of a backup."""

import json

import pytest

from core.games import Prompt
from core.storage.backups import back_up, restore
from core.storage.database import CORE, migrate, open_as_it_is, open_database, read_schema
from core.storage.engines import sqlite_url
from core.tables.public.views import Draft
from core.tables.saving.rows import load_table
from telegram_bot.models import APPS
from tests.promises import RELEASES


async def store_as_1_1(url, game, settings, seats):
    """One lobby of a group's, in that release's schema."""
    async with open_as_it_is(url, CORE) as context:
        pending = (await read_schema(context.db(), CORE)).pending
    await migrate(url, CORE, only=[key for key in pending if key.name < "0003"])
    stored = json.dumps({"options": {}, "pace": "live"} | settings)
    async with open_as_it_is(url, CORE) as context:
        run = context.db().execute_query
        await run("INSERT INTO player_group (key, title, language) VALUES ('g', '', '')")
        await run(
            "INSERT INTO game_table (key, game, title, group_id, stage, pace, revision,"
            " settings, floor, result, opened_at)"
            f" VALUES ('t', '{game}', '', 1, 'lobby', 'live', 0, '{stored}', '{{}}', '', 0)"
        )
        for number, seat in enumerate(map(json.dumps, seats)):
            await run(f"INSERT INTO seat (table_id, number, sitter) VALUES (1, {number}, '{seat}')")


@pytest.fixture(params=["in place", "restored"])
def upgraded(request, database_url, tmp_path):
    async def table(game, settings, seats=()):
        if request.param == "in place":
            await store_as_1_1(database_url, game, settings, seats)
        else:
            await store_as_1_1(old := sqlite_url(tmp_path / "old.db"), game, settings, seats)
            await back_up(old, CORE, tmp_path / "old.gz")
            await restore(tmp_path / "old.gz", database_url, CORE)
        async with open_database(database_url):
            return await load_table(1)

    return table


async def test_a_hosts_choice_of_counting_is_kept(upgraded):
    chosen = {"counting": False, "counting_chosen": True, "displaced": {"counting": True}}
    settings = (await upgraded("tichu", {"pace": "slow", **chosen})).settings
    assert settings.display == {"counting": False}
    assert (settings.display_chosen, settings.displaced) == ({"counting"}, {})


async def test_old_drafts_are_respelled_and_the_others_kept(upgraded):
    respelled = {
        "phoenix 9=": "then 9=",
        "sure 0 - -": "pick 0 - - sure",
        **{kept: kept for kept in ("sure", "pick 3 sure", "then 4 0", "")},
    }
    seats = [{"draft": [["play", 7], words.split()], "misses": 1} for words in respelled]
    table = await upgraded("tichu", {}, seats)
    drafts = [Draft(Prompt("play", 7), tuple(words.split())) for words in respelled.values()]
    assert [(seat.draft, seat.misses) for seat in table.seats] == [(each, 1) for each in drafts]


@pytest.mark.parametrize("release", RELEASES[:2], ids=lambda folder: folder.name)
@pytest.mark.long
async def test_a_releases_tichu_tables_count_if_slow_or_private(release, database_url):
    count = await restore(release / "hanpan.db.gz", database_url, APPS)
    async with open_database(database_url, APPS):
        tables = [await load_table(number + 1) for number in range(count)]
    for table in tables:
        on = table.settings.pace == "slow" or (not table.group and table.settings.hints)
        if table.name != "tichu":
            assert table.settings.display == {}
        elif table.group or table.settings.hints:  # The others were imported, and have no screens.
            assert table.settings.display == {"counting": on}
