"""A conceded game's record gives the table's result."""

import json

import pytest
from click.testing import CliRunner
from msgspec import json as encoder
from msgspec.structs import replace

from core.history.imports import store_record
from core.records import read_entries
from core.storage.models import TableRow
from core.tables.saving.rows import load_table
from telegram_bot.cli import main


def checked(**fields):
    record = {"game": "tichu", "players": ["Ann", "Bo", "Cy", "Di"], "moves": []} | fields
    return json.loads(CliRunner().invoke(main, ["check", "--json", "-"], json.dumps(record)).stdout)


async def test_a_downloaded_record_is_checked_and_imported_with_its_result(driver):
    table, ann, _, cy = await driver.game()
    for actor in ann, cy:
        await driver.service.concede(table, actor)
    played = await load_table(table)
    data = encoder.encode(played.record())
    verdict = checked(**json.loads(data))
    assert (json.loads(data)["format"], verdict["over"], verdict["winners"]) == (1, True, [1])
    (entry,) = read_entries(data)
    imported = await load_table((await TableRow.get(key=await store_record(entry.record))).id)
    unrated = replace(played.result, ratings=())
    assert (imported.stage, imported.result) == ("finished", unrated)


async def test_a_game_that_was_ended_after_one_conceded_has_no_winner(driver):
    table, ann, bo, _ = await driver.game()
    await driver.service.concede(table, ann)
    await driver.service.vote_to_end(table, bo)
    verdict = checked(**json.loads(encoder.encode((await load_table(table)).record())))
    assert (verdict["over"], verdict["winners"]) == (False, [])


@pytest.mark.parametrize("conceded", [[0], [0, 1, 2, 3], [0, 2, 4], [-1], ["Ann"], [True], 1])
def test_only_whole_sides_concede_and_not_all(conceded):
    verdict = checked(conceded=conceded)
    assert not verdict["ok"] and "conceded" in verdict["reason"]


def test_seats_may_be_written_as_text():
    assert checked(conceded=["3", 1.0])["winners"] == [0, 2]
