import asyncio
import gc

import pytest

from telegram_bot.delivery.table_messages import TableMessages
from tests.harness import ALWAYS
from tests.simulation.disk import Disk
from tests.telegram_bot.delivery.calls import writes
from tests.telegram_bot.handlers.party import auction, live_message, say, tap


async def test_a_restart_redraws_the_stale_screen_and_leaves_the_others_alone(world):
    await auction(world, "untimed")
    group, _, bo, _ = await auction(world, "untimed")
    world.faults.fail(chat=group, times=ALWAYS)
    await world.answer(bo.tap("10"))
    await world.stop()
    world.faults.clear()
    began = world.clock.now()
    await world.start()
    await world.wait(120)
    assert "Bo ✓" in live_message(group, 2).text
    assert [call.chat_id for call in writes(world, since=began)] == [group.id]


@pytest.mark.sqlite
async def test_an_edit_that_a_crash_kept_from_being_stored_can_still_be_undone(world):
    _, _, bo, _ = await auction(world, "untimed")
    disk, before = await Disk(world).attach(world), bo.screen.keyboard
    await world.wait(10)
    bo.tap("Other amount")
    await world.until(lambda: bo.screen.keyboard != before)
    with disk.away():
        await world.stop()
    bo.tap("Back")
    await world.start()
    await world.settle()
    assert bo.screen.keyboard == before


def deadlines(*chats):
    entities = (entity for chat in chats for entity in live_message(chat).entities)
    return [entity["unix_time"] for entity in entities if entity["type"] == "date_time"]


@pytest.mark.parametrize(("pace", "down", "slack"), [("live", 100, 3), ("slow", 8 * 3600, 60)])
async def test_after_downtime_screens_show_the_deadline_that_now_holds(world, pace, down, slack):
    group, *players = await auction(world, pace)
    chats = group, *(player.private for player in players)
    before = deadlines(*chats)
    await world.restart(downtime=down)
    await world.wait(2)
    await world.settle()
    shifts = [new - old for old, new in zip(before, deadlines(*chats), strict=True)]
    assert len(shifts) == 3 and all(down <= shift <= down + slack for shift in shifts)


@pytest.mark.sqlite
async def test_a_moved_deadline_is_shown_though_the_database_fails_at_first(world):
    group, *_ = await auction(world, "slow")
    (before,), disk = deadlines(group), await Disk(world).attach(world)
    world.step_clock(3600)
    delivery, moved = world.bot.services.delivery, asyncio.Event()
    tell = delivery.deadlines_moved

    def fail_after_telling(pace):
        tell(pace)
        disk.gone = True
        moved.set()

    delivery.deadlines_moved = fail_after_telling
    await moved.wait()
    await world.wait(1.5)
    disk.gone = False
    await world.wait(30)
    assert deadlines(group)[0] >= before + 3600


async def test_a_result_that_a_chat_turned_away_comes_when_the_bot_is_let_in_again(world):
    group, ann, bo, _ = await auction(world, "untimed")
    ann.kick_bot(group)
    bo.block()
    await say(world, ann, "/end yes")
    await world.restart()
    ann.add_bot(group)
    bo.unblock()
    await world.wait(70)
    assert all("Rematch" in str(live_message(chat).keyboard) for chat in (group, bo.private))


async def test_memory_follows_the_tables_in_use(world):
    for _ in range(4):
        group, ann, *_ = await auction(world, "untimed")
        await say(world, ann, "/end yes", group)
    resting, _, bo, _ = await auction(world, "untimed")
    assert world.bot.services.delivery.tables_loaded >= 2
    await world.wait(700)
    await auction(world, "untimed")
    services = world.bot.services
    gc.collect()
    assert [room.table for room in rooms_of(services)] == [6]
    assert services.delivery.tables_loaded == len(services.tables._repository._loaded) == 1
    assert len(services.delivery._queue._chats) <= 4
    await tap(world, bo, "10")
    assert "Bo ✓" in live_message(resting, 5).text


def rooms_of(services):
    """Every room that anything still refers to."""
    rooms = (each for each in gc.get_objects() if type(each) is TableMessages)
    return [room for room in rooms if room._context.tables is services.tables]


async def a_screen_is_owed(world, bo):
    world.faults.fail(method="editMessageText", times=ALWAYS)
    await world.answer(bo.tap("10"))
    await world.stop()
    world.faults.clear()


async def the_deadline_moves(world, bo):
    await world.stop()
    await world.wait(8 * 3600)


@pytest.mark.parametrize(("stop", "redrawn"), [(a_screen_is_owed, 4), (the_deadline_moves, 3)])
async def test_redrawing_after_a_restart_gives_way_to_people_who_are_waiting(world, stop, redrawn):
    _, _, bo, _ = await auction(world, "slow")
    await stop(world, bo)
    world.config["rate"] = 2
    crowd, began = world.people(*"DEFGHIJK"), world.clock.now()
    await world.start()
    await world.wait(2)
    assert not world.bot.services.delivery.tables_loaded
    await world.settle()
    chats = [call.chat_id for call in writes(world, since=began)]
    assert set(chats[:8]) == {person.id for person in crowd} and len(chats) == 8 + redrawn


async def test_setting_the_clock_back_silences_nothing(world):
    group, ann, bo, _ = await auction(world, "untimed")
    world.step_clock(-3600)
    bo.tap("10")
    await world.wait(4)
    assert all("Bo ✓" in live_message(chat).text for chat in (group, ann.private))
