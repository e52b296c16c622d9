"""A seat is for the people in a table's group."""

import gzip
from pathlib import Path

from core.storage.database import open_database
from core.storage.engines import sqlite_url
from core.storage.models import MemberRow, SeatRow
from core.tables.people.access import Policy
from telegram_bot.models import APPS
from tests.core.tables.driver import refused


async def test_an_outsider_who_has_a_pages_key_gets_no_seat(driver):
    (table, ann, _), zed = await driver.lobby(people=2), await driver.person("Zed")
    found = await driver.service.groups.table_with_key((await driver.look(table)).key)
    with refused("not-in-group"):
        await driver.service.join(found, zed)
    await driver.service.start(table, ann, fill=True)
    with refused("not-in-group"):
        await driver.service.claim_seat(found, zed, 2)


async def test_nobody_joins_a_game_that_is_played_alone(driver):
    ann, zed = await driver.person("Ann"), await driver.person("Zed")
    with refused("not-in-group"):
        await driver.service.join(await driver.service.open(ann, "tichu"), zed)


async def test_a_member_looks_a_table_up_in_private_but_not_in_another_group(driver):
    table, *_ = await driver.game()
    di = await driver.person("Di", near=table)
    assert (await driver.service.look_up(table, di.person, None)).me is None
    with refused("not-seated"):
        await driver.service.look_up(table, di.person, await driver.group())


async def test_whoever_leaves_the_group_leaves_its_lobbies_but_finishes_their_game(driver):
    game, ann, bo, _ = await driver.game()
    group = (await driver.look(game)).group
    lobby = await driver.service.open(bo, "tichu", group=group)
    await driver.service.join(lobby, ann)
    await driver.service.members.remove(group, bo.person)
    assert (await driver.look(lobby)).names == ("Ann",)
    with refused("not-in-group"):
        await driver.service.join(lobby, bo)
    await driver.play(game, bo, "pass")
    await driver.service.vote_to_end(game, ann)
    assert (await driver.look(await driver.service.rematch(game, ann))).names == ("Ann", "Cy")


async def test_only_permitted_groups_and_their_people_open_tables(driver):
    (ours, ann, *_), (theirs, zed, *_) = await driver.lobby(), await driver.game()
    groups = [(await driver.look(table)).group for table in (ours, theirs)]
    await driver.service.vote_to_end(theirs, zed)

    async def permitted():
        return groups[:1]

    driver.service.access.policy = Policy(listed=permitted)
    for group in groups[0], None:
        await driver.service.open(ann, "tichu", group=group)
    with refused("group-not-permitted"):
        await driver.service.open(ann, "tichu", group=groups[1])
    with refused("group-not-permitted"):
        await driver.service.rematch(theirs, zed)
    with refused("person-not-permitted"):
        await driver.service.open(zed, "tichu")


async def test_the_players_of_the_first_release_belong_to_their_groups(tmp_path):
    backup, file = Path(__file__).parents[2] / "promises/1.0.0/hanpan.db.gz", tmp_path / "old.db"
    file.write_bytes(gzip.decompress(backup.read_bytes()))
    async with open_database(f"{sqlite_url(file)}?synchronous=OFF", APPS):
        seats = SeatRow.filter(person__account__isnull=False, table__group_id__isnull=False)
        players = set(await seats.values_list("table__group_id", "person_id"))
        assert set(await MemberRow.all().values_list("group_id", "person_id")) == players != set()
