"""The tables that each release left open are drawn again, and go on from the fresh buttons."""

import asyncio
import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from core.games import Move
from core.records import read_records
from core.storage.engines import sqlite_url
from core.storage.models import SeatRow, TableRow
from telegram_bot.delivery import redraw
from telegram_bot.models import ChatRow
from telegram_bot.sandbox.chats import BOT
from tests.harness import Match, board, labels, open_world
from tests.promises import RELEASES
from tests.telegram_bot.delivery.calls import writes

pytestmark = pytest.mark.long

A_WEEK = 7 * 24 * 3600
OLD_SCREEN = "A screen from the release"


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def world(release, tmp_path, caplog, monkeypatch):
    """Today's bot on the release's database a week later, with the chats as they were left."""
    file = tmp_path / "hanpan.db"
    monkeypatch.setattr(redraw, "RELEASE", "a later one")  # Also than the newest sample's.
    async with open_world(database=f"{sqlite_url(file)}?synchronous=OFF") as world:
        await world.stop()
        file.write_bytes(gzip.decompress((release / "hanpan.db.gz").read_bytes()))
        with closing(sqlite3.connect(file)) as database:
            world.old_screens = restore_chats(world, database)
        await world.wait(A_WEEK)
        await world.start()
        await world.wait(10)
        await world.settle()
        yield world
    assert not [line.exc_text for line in caplog.get_records("call") if line.exc_info]


def restore_chats(world, database):
    """Make the open tables' people, groups and messages under their stored ids."""
    ids, people, screens = world.sandbox.ids, {}, []
    known = "SELECT id, account, name, app_language FROM person WHERE account IS NOT NULL"
    for number, account, name, language in database.execute(known):
        world.sandbox.ids = iter([account])
        people[number] = world.person(name, language, started=False)
        people[number].private.bot_status = "member"
    for (panels,) in database.execute("SELECT panels FROM room WHERE NOT done"):
        messages = json.loads(panels)
        host, *guests = [people[each["person"]] for each in messages if "person" in each]
        for each in messages:
            if "person" in each:
                chat = people[each["person"]].private
            else:
                world.sandbox.ids = iter([-each["chat"]])
                chat = host.create_group("Friday", *guests)
            chat.last_message_id = each["message"] - 1
            screens.append(chat.add(BOT, world.clock.now(), OLD_SCREEN))
    world.sandbox.ids = ids
    world.sandbox.updates.confirm()  # The release has read that it joined these groups.
    return screens


async def stored(world, **which):
    """The last such table in a group: its row, its players in seat order, and its group."""

    async def read():
        table = await TableRow.filter(group_id__isnull=False, **which).order_by("-id").first()
        seats = SeatRow.filter(table_id=table.id, person__account__isnull=False).order_by("number")
        accounts = await seats.values_list("person__account", flat=True)
        group = world.sandbox.chats[(await ChatRow.get(group_id=table.group_id)).chat]
        return table, [world.sandbox.users[account] for account in accounts], group

    return await world.ask(read)


async def reopened(world, release, **which):
    """A `Match` at that table, and the final scores that the release gave the same game.

    The table is the beginning of a game that the sample also holds finished.
    """
    table, players, group = await stored(world, **which)
    moves, records = tuple(await world.moves(table)), list(read_records(release / "records.jsonl"))
    endings = [
        (records[each["record"] - 1], each["scores"])
        for each in json.loads((release / "expected.json").read_bytes())["tables"].values()
        if each["stage"] == "finished" and records[each["record"] - 1].moves[: len(moves)] == moves
    ]
    record, scores = max(endings, key=lambda ending: len(ending[0].moves))  # Not the conceded.
    match = Match(world, record, players=players)
    match.table, match.group = table, group
    for move in moves:
        match.game.apply(Move.parse(move))
    return match, scores


async def test_every_open_screen_is_drawn_again_with_nobody_asking(world):
    # The downtime paused one live game, which its players are told in a new message.
    _, players, group = await stored(world, game="kuhhandel", stage="paused")
    told = [group, *(player.private for player in players)]
    sent = [call.chat_id for call in writes(world) if call.method == "sendMessage"]
    assert sorted(sent) == sorted(chat.id for chat in told)
    others = [screen for screen in world.old_screens if screen.chat not in told]
    assert len(others) > 50
    assert all(screen.text != OLD_SCREEN and screen.keyboard.buttons for screen in others)


async def test_a_table_of_each_game_ends_in_the_scores_that_the_release_gave(world, release):
    async def finish(match, scores):
        if match.table.stage == "paused":
            await world.answer(match.players[0].tap("Continue"))
        await match.play()
        await world.until(lambda: any("Rematch" in each for each in labels(board(match.group))))
        assert await world.moves(match.table) == list(match.record.moves)
        assert all(f"{abs(score):,}" in board(match.group).text for score in scores)

    matches = [
        await reopened(world, release, game="kuhhandel", pace="live", stage="paused"),
        await reopened(world, release, game="tichu", pace="slow", stage="playing"),
    ]
    by_game = {type(match.game): match for match, _ in matches}
    world.dealers.append(lambda game: by_game[type(game)].deal(game))
    await asyncio.gather(*(finish(*each) for each in matches))


async def test_its_lobbies_are_filled_and_started(world):
    for game in "kuhhandel", "tichu":
        table, (host,), group = await stored(world, game=game, stage="lobby")
        group.members.append(guest := world.person("Guest"))
        for person, label in (guest, "Join"), (host, "Start"):
            await world.answer(person.tap(label, group))
            await world.settle()
        table, players, _ = await stored(world, id=table.id)
        assert table.stage == "playing" and set(players) == {host, guest}
