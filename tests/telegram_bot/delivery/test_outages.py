import logging

import pytest
from msgspec import json

from core.games.kuhhandel import Kuhhandel
from core.records import Record
from core.tables.service import fault_records
from telegram_bot.monitoring import Monitor
from telegram_bot.screens.kuhhandel import SCREENS
from tests.harness import from_bot
from tests.simulation.disk import Disk
from tests.telegram_bot.handlers.party import auction, live_message, tap


@pytest.fixture
async def disk(world):
    return await Disk(world).attach(world)


@pytest.fixture
def records(caplog):
    """The records that were logged with a bug."""
    found, handler = [], logging.Handler()
    handler.emit = lambda line: found.append(json.decode(line.getMessage(), type=Record))
    fault_records.addHandler(handler)
    yield found
    fault_records.removeHandler(handler)


@pytest.mark.sqlite
@pytest.mark.parametrize("trouble", [Disk.locked, Disk.full, Disk.away])
async def test_without_the_database_players_are_told_to_try_again_and_lose_no_time(
    world, disk, trouble
):
    group, _, bo, cy = await auction(world)
    before = await world.moves()
    with trouble(disk):
        assert "try again" in await world.answer(bo.tap("10"))
        cy.say("/pause")
        await world.wait(120)
        assert any("try again" in message.text for message in from_bot(cy.private))
    await world.wait(3)
    assert await world.moves() == before
    await tap(world, bo, "10")
    assert await world.moves() == [*before, "1 bid 10"]
    assert "Bo ✓" in live_message(group).text


@pytest.mark.sqlite
async def test_a_block_and_its_end_are_not_lost_to_an_outage(world, disk):
    _, _, bo, cy = await auction(world, "untimed")
    bo.block()
    await world.settle()
    await tap(world, cy, "Pass")
    said = len(from_bot(bo.private))
    with disk.away():
        bo.unblock()
        await world.wait(30)
        assert len(from_bot(bo.private)) == said
    await world.wait(10)
    assert "Cy ✓" in live_message(bo.private).text


@pytest.mark.sqlite
async def test_a_supergroup_is_not_lost_to_an_outage(world, disk):
    group, ann, *_ = await auction(world, "untimed")
    with disk.away():
        ann.upgrade(group)
        await world.wait(30)
    await world.wait(10)
    assert live_message(group).chat_id == group.id


async def test_a_bug_in_the_rules_is_logged_with_its_record_and_stops_no_other_table(
    world, records, monkeypatch, caplog
):
    broken, _, bo, _ = await auction(world, "open")
    apply = Kuhhandel.apply

    def faulty(game, move):
        assert game.sealed or move.verb not in ("bid", "close")
        return apply(game, move)

    monkeypatch.setattr(Kuhhandel, "apply", faulty)
    assert "Something went wrong" in await tap(world, bo, "10")
    assert list(records[0].moves) == await world.moves()
    sound, _, other_bo, _ = await auction(world, "sealed")
    await tap(world, other_bo, "10")
    await world.wait(40)
    assert "* close" in await world.moves()
    assert (
        "fault of mine" in live_message(broken).text and "Paused" not in live_message(sound, 2).text
    )
    caplog.clear()


async def test_a_bug_in_a_screen_is_logged_once_and_stops_no_other_screen(
    world, records, monkeypatch, caplog
):
    group, ann, bo, cy = await auction(world, "untimed")
    with monkeypatch.context() as patched:
        patched.setattr(SCREENS, "board", lambda *_: 1 / 0)
        await tap(world, bo, "10")
        await world.wait(300)
    assert [record.moves[-1] for record in records] == ["1 bid 10"]
    assert "Bo ✓" in live_message(ann.private).text
    await tap(world, cy, "Pass")
    assert "Sell" in str(live_message(group).keyboard)
    caplog.clear()


@pytest.mark.sqlite
@pytest.mark.parametrize("trouble", [Disk.locked, Disk.full])
async def test_health_fails_for_as_long_as_writes_do(world, disk, trouble):
    async def status():
        return (await world.ask(lambda: Monitor(world.bot).health(None))).status_code

    with trouble(disk):
        await world.wait(61)
        assert await status() == 503
    await world.wait(2)
    assert await status() == 200
