"""Tables that release 1.0.0 left open go on through today's bot."""

import asyncio
import gzip
import json
from pathlib import Path

import pytest

from core.games import Move
from core.records import read_records
from core.storage.engines import sqlite_url
from core.storage.models import SeatRow, TableRow
from telegram_bot.models import ChatRow
from telegram_bot.sandbox.chats import BOT
from tests.harness import Match, board, labels, open_world

RELEASE = Path(__file__).parent / "1.0.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_bytes())
A_WEEK = 7 * 24 * 3600

LIVE_KUHHANDEL, PAUSED_TICHU = 23, 11


@pytest.fixture
async def world(tmp_path, caplog):
    """Today's bot on the release's database, a week later."""
    file = tmp_path / "hanpan.db"
    async with open_world(database=f"{sqlite_url(file)}?synchronous=OFF") as world:
        await world.stop()
        file.write_bytes(gzip.decompress((RELEASE / "hanpan.db.gz").read_bytes()))
        await world.wait(A_WEEK)
        await world.start()
        yield world
    assert not [line.exc_text for line in caplog.get_records("call") if line.exc_info]


async def stored(world, number):
    """A table's row, its people's rows in seat order, and its group's chat id."""

    async def read():
        table = await TableRow.get(id=number)
        seats = SeatRow.filter(table_id=number, person__account__isnull=False).order_by("number")
        people = [seat.person for seat in await seats.select_related("person")]
        return table, people, (await ChatRow.get(group_id=table.group_id)).chat

    return await world.ask(read)


def restore_chats(world, people, chat):
    """The sandbox's users and group, under the ids that the release stored."""
    ids = world.sandbox.ids
    world.sandbox.ids = iter([*(person.account for person in people), -chat])
    players = [world.person(person.name, person.app_language) for person in people]
    group = players[0].create_group("Friday", *players[1:])
    world.sandbox.ids = ids
    for each in group, *(player.private for player in players):
        each.last_message_id = 1000  # No new message may take the id of a stored one.
    return players, group


async def tap_old(world, player, chat, data):
    message = chat.add(BOT, world.clock.now(), "A screen from the release")
    return await world.answer(player.press(message, data))


async def reopened(world, number):
    """A `Match` at this table, and the final scores that the release gave the same game.

    Each open table is the beginning of a game that the sample also holds finished.
    """
    table, people, chat = await stored(world, number)
    moves, facts = tuple(await world.moves(table)), EXPECTED["tables"].values()
    records = list(read_records(RELEASE / "records.jsonl"))
    ((record, scores),) = [
        (records[each["record"] - 1], each["scores"])
        for each in facts
        if each["stage"] == "finished" and records[each["record"] - 1].moves[: len(moves)] == moves
    ]
    players, group = restore_chats(world, people, chat)
    match = Match(world, record, players=players)
    match.table, match.group = table, group
    for move in moves:
        match.game.apply(Move.parse(move))
    return match, scores


@pytest.mark.long
async def test_a_table_of_each_game_ends_in_the_scores_that_the_release_gave(world):
    async def finish(match, scores):
        match.players[0].say("/resume")
        for player in match.players:
            player.say("/status")
        await match.play()
        await world.until(lambda: any("Rematch" in each for each in labels(board(match.group))))
        assert await world.moves(match.table) == list(match.record.moves)
        assert all(f"{abs(score):,}" in board(match.group).text for score in scores)

    matches = [await reopened(world, number) for number in (LIVE_KUHHANDEL, PAUSED_TICHU)]
    by_game = {type(match.game): match for match, _ in matches}
    world.dealers.append(lambda game: by_game[type(game)].deal(game))
    await asyncio.gather(*(finish(*each) for each in matches))


@pytest.mark.parametrize(("lobby", "seats"), [(5, 3), (13, 4)], ids=["kuhhandel", "tichu"])
async def test_a_lobby_is_filled_and_started(world, lobby, seats):
    table, people, chat = await stored(world, lobby)
    (host,), group = restore_chats(world, people, chat)
    group.members.append(guest := world.person("Guest"))
    await tap_old(world, guest, group, f"c:join #{lobby}")
    for data in f"c:addbot #{lobby} {seats - 2}", f"c:set #{lobby} pace untimed":
        await tap_old(world, host, group, data)
    await tap_old(world, host, group, f"c:begin #{lobby}")
    await world.settle()
    table, people, _ = await stored(world, lobby)
    assert (table.stage, table.pace) == ("playing", "untimed")
    assert [person.name for person in people] == ["Host", "Guest"]
    assert await tap_old(world, guest, group, f"c:peek #{lobby}") in guest.screen.text


async def test_a_finished_table_offers_a_rematch(world):
    finished, people, chat = await stored(world, 1)
    (ann, _), group = restore_chats(world, people, chat)
    await tap_old(world, ann, group, "c:rematch #1")
    rematch = await world.table()
    assert rematch.id > len(EXPECTED["tables"])
    assert (rematch.game, rematch.group_id) == (finished.game, finished.group_id)
