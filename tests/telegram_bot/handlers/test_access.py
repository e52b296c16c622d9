"""A bot is its owner's, and stores nothing of anybody else."""

import gzip
from pathlib import Path

import pytest

from core.storage.database import open_database
from core.storage.engines import sqlite_url
from core.storage.models import GroupRow, MemberRow, PersonRow, TableRow
from core.tables.people.access import new_owner_code
from telegram_bot.handlers.access import REQUESTS
from telegram_bot.models import APPS
from telegram_bot.screens.access import owner_link
from tests.harness.player import from_bot, labels
from tests.telegram_bot.handlers.party import auction, say, tap


async def make_private(world, **config):
    await world.settle()
    world.config |= {"public": False, **config}
    await world.restart()


async def claim(world, person):
    link = owner_link("hanpan_bot", await world.ask(new_owner_code))
    person.follow(link)
    await world.settle()
    return link


@pytest.fixture
async def ann(world):
    """The owner."""
    await make_private(world)
    owner = world.person("Ann", started=False)
    await claim(world, owner)
    return owner


async def stored(world):
    people = await world.ask(lambda: PersonRow.all().values_list("name", flat=True))
    groups = await world.ask(lambda: GroupRow.all().values_list("title", flat=True))
    return {*people, *groups}


async def test_a_new_bot_only_says_how_to_claim_it(world):
    await make_private(world)
    zed = world.person("Zed")
    for chat in zed.private, zed.create_group("Elsewhere"):
        for command in "/tichu", "/help", "/start owner-guess", "/start join-guess":
            assert "hanpan owner" in await say(world, zed, command, chat)
    assert not await stored(world)


async def test_a_link_makes_one_owner_and_a_newer_link_another(world):
    await make_private(world)
    ann, bo = world.people("Ann", "Bo", started=False)
    unused = owner_link("hanpan_bot", await world.ask(new_owner_code))
    used = await claim(world, ann)
    assert "now yours" in ann.screen.text and "?startgroup=" in ann.screen.keyboard.buttons[0].url
    for link in used, unused:
        bo.follow(link)
        await world.settle()
        assert "has been used" in from_bot(bo.private)[-1].text
    assert await stored(world) == {"Ann"}
    await claim(world, bo)
    assert "Tichu #1" in await say(world, bo, "/tichu")
    assert "private" in await say(world, ann, "/tichu")


async def test_the_owners_group_and_its_members_play_and_nobody_else(world, ann):
    bo, cy, zed = world.people("Bo", "Cy", "Zed", started=False)
    group = ann.create_group("Friday", bo, cy)
    assert "Tichu #1" in await say(world, bo, "/tichu", group)
    # Cy has said nothing in the group, so Telegram is asked.
    assert "Tichu #2" in await say(world, cy, "/tichu")
    for text in "/tichu", "hello", f"/start join-{(await world.table()).key}":
        assert "This bot is private" in await say(world, zed, text)
    assert "private" in await world.answer(zed.press(from_bot(zed.private)[-1], "c:lobby tichu"))
    assert await stored(world) == {"Ann", "Bo", "Cy", "Friday"}
    bo.leave(group)
    await world.settle()
    assert "This bot is private" in await say(world, bo, "/tichu")
    assert "are erased" in await say(world, bo, "/forget yes")


async def test_the_owner_allows_a_group_with_one_tap_and_can_take_it_back(world, ann):
    bo = world.person("Bo", started=False)
    group = bo.create_group("Club")
    assert "owner allows it" in await say(world, bo, "/tichu", group)
    assert await stored(world) == {"Ann"}
    request = ann.screen
    assert "Bo" in request.text and "Club" in request.text
    await tap(world, ann, "Allow")
    assert "Tichu #1" in await say(world, bo, "/tichu", group)
    forged = bo.press(from_bot(group)[-1], f"c:allow {group.id} no")
    assert "Only the bot's owner" in await world.answer(forged)
    assert labels(request) == ["✓ Allow", "Stop allowing"]
    await tap(world, ann, "Stop allowing", request)
    assert labels(request) == ["Allow", "✓ Stop allowing"]
    assert (await world.table()).stage == "closed"
    assert "This bot is private" in await say(world, bo, "/tichu", group)


async def test_a_group_plays_once_the_owner_speaks_there_but_not_if_they_only_leave(world, ann):
    zed = world.person("Zed", started=False)
    ann.leave(zed.create_group("Trap", ann))
    assert "Tichu #1" in await say(world, ann, "/tichu", zed.create_group("Friday", ann))
    assert await stored(world) == {"Ann", "Friday"}


async def test_strangers_cannot_flood_the_owner(world, ann):
    def requests():
        return sum("Allow" in labels(message) for message in from_bot(ann.private))

    zed, *others = world.people(*"ZYXWVUT", started=False)
    for _ in range(5):
        zed.say("/tichu", zed.create_group("Spam"))
    await world.settle()
    assert requests() == 1
    for stranger in others:
        stranger.create_group("Spam")
    await world.settle()
    assert requests() == REQUESTS[0]


async def test_an_owner_who_is_forgotten_leaves_the_bot_with_none(world, ann):
    await say(world, ann, "/forget yes")
    assert "no owner yet" in await say(world, ann, "/tichu")


async def test_an_unlisted_group_finishes_its_game_and_starts_no_other(world):
    group, ann, bo, _ = await auction(world, "untimed")
    await say(world, ann, "/tichu", group)
    await make_private(world, groups=frozenset([-1]))
    assert (await world.table()).stage == "closed"
    before = await stored(world)
    zed = world.person("Zed")
    zed.join(group)
    for person in zed, ann:
        assert f"adds {group.id} to" in await say(world, person, "/tichu", group)
    zed.create_group("Elsewhere")
    await tap(world, bo, "10")
    game = await world.ask(lambda: TableRow.get(id=1))
    assert (await world.moves(game))[-1] == "1 bid 10"
    assert await stored(world) == before


async def test_a_public_bot_has_a_limit_on_all_its_open_tables(world):
    world.config["most_tables"] = 2
    await world.restart()
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    for person in ann, bo:
        await say(world, person, "/kuhhandel untimed")
    assert "limit of open tables (2)" in await say(world, cy, "/kuhhandel")
    await say(world, ann, "/end yes")
    assert "#3" in await say(world, cy, "/kuhhandel")


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_those_who_played_before_an_upgrade_keep_their_place(tmp_path, release):
    backup = Path(__file__).parents[2] / "promises" / release / "hanpan.db.gz"
    (tmp_path / "old.db").write_bytes(gzip.decompress(backup.read_bytes()))
    async with open_database(f"{sqlite_url(tmp_path / 'old.db')}?synchronous=OFF", APPS):
        groups = await GroupRow.filter(tables__stage="playing")
        assert groups and all(group.allowed for group in groups)
        assert all(len({"", group.key, group.television_key}) == 3 for group in groups)
        assert await MemberRow.filter(person__allowed=True, group__allowed=True).exists()
        players = PersonRow.filter(seats__table__stage="playing", account__isnull=False)
        assert not await players.filter(allowed=False).exists()
