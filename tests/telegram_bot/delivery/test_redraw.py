"""Another release or another address draws every open table again."""

import pytest

from telegram_bot.delivery import forget_screens, redraw
from tests.harness import ALWAYS, board
from tests.telegram_bot.delivery.calls import most_within, writes
from tests.telegram_bot.handlers.party import auction, say, tap

MOVED = "https://moved.example"


async def open_chats(world, pace="untimed"):
    group, *players = await auction(world, pace)
    await world.wait(10)  # Until whoever is asked has been notified.
    return [group, *(player.private for player in players)]


def edited(world, since):
    """The chats that were written in, once for each write. None may be a new message."""
    calls = writes(world, since=since)
    assert {call.method for call in calls} <= {"editMessageText"}
    return sorted(call.chat_id for call in calls)


def links_to(address, chat):
    return address in str(board(chat).keyboard)


async def another_release(world, monkeypatch):
    monkeypatch.setattr(redraw, "RELEASE", "99.0")


async def another_address(world, monkeypatch):
    world.config["viewer_url"] = MOVED


async def the_mini_app(world, monkeypatch):
    world.config["mini_app"] = True


@pytest.mark.parametrize("change", [another_release, another_address, the_mini_app])
async def test_a_start_after_a_change_edits_each_open_screen_once(world, monkeypatch, change):
    ended, ann, *_ = await auction(world, "untimed")
    await say(world, ann, "/end yes", ended)
    chats = await open_chats(world) + await open_chats(world)
    await change(world, monkeypatch)
    began = world.clock.now()
    for _ in range(2):
        await world.restart()
        await world.wait(130)
        assert edited(world, began) == sorted(chat.id for chat in chats)


async def test_screens_that_were_forgotten_are_drawn_at_the_next_start(world):
    chats, began = await open_chats(world), world.clock.now()
    await world.ask(forget_screens)
    await world.restart()
    await world.wait(130)
    assert edited(world, began) == sorted(chat.id for chat in chats)


@pytest.mark.parametrize("address", [MOVED, "https://hanpan.example"], ids=["moved", "same"])
async def test_a_running_bot_redraws_at_once_when_told_to(world, address):
    chats, services = await open_chats(world), world.bot.services
    await world.wait(70)
    began, services.links.viewer = world.clock.now(), address
    await world.ask(services.delivery.redraw)
    await world.wait(5)
    assert len(edited(world, began)) == len(chats) and links_to(address, chats[0])
    await world.wait(130)
    assert len(edited(world, began)) == len(chats)


async def test_a_redraw_that_was_cut_short_is_finished_by_the_next_start(world):
    groups = [(await open_chats(world))[0] for _ in range(3)]
    world.config["viewer_url"] = MOVED
    world.faults.fail(method="editMessageText", times=ALWAYS)
    await world.restart()
    await world.wait(1.3)
    await world.stop()
    world.faults.clear()
    assert not any(links_to(MOVED, group) for group in groups)
    await world.start()
    await world.wait(10)
    assert all(links_to(MOVED, group) for group in groups)


async def test_a_redraw_keeps_to_the_rate_and_gives_way_to_live_games_and_taps(world):
    live = await open_chats(world)
    _, _, bo, _ = await auction(world, "untimed")
    resting = [await open_chats(world) for _ in range(3)]
    host = live[1].members[0]
    host.press(host.screen, "c:set #1 pace live")
    await world.settle()
    world.config |= {"viewer_url": MOVED, "rate": 2}
    await world.restart()
    began = world.clock.now()
    await world.wait(1.5)
    await tap(world, bo, "10")
    calls = writes(world, since=began)
    order = [call.chat_id for call in calls]
    assert most_within(1, calls) <= 2
    assert max(map(order.index, [bo.id, *(chat.id for chat in live)])) <= len(live) + 1
    assert all(links_to(MOVED, group) for group, *_ in resting)
