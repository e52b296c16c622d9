"""An open window may have nobody in front of it. When the chat rings all the same."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from core.tables.actions.time_limits import DAY, HOUR
from telegram_bot.delivery.notifications import NO_INPUT
from tests.telegram_bot.delivery.calls import notifications, writes
from tests.telegram_bot.handlers.party import auction, live_message, say, tap


@asynccontextmanager
async def app_open(site, person, touched):
    """It polls all along. `touched` gives the seconds since the player's last input."""
    seat = site.seat(person, (await site.world.table()).key)

    async def keep_polling():
        while True:
            await seat.poll(idle=touched())

    polling = asyncio.create_task(keep_polling())
    await site.world.wait(1)
    yield seat
    polling.cancel()


def left_alone(world):
    left = world.clock.now()
    return lambda: world.clock.now() - left


async def ask_ann(world, bo, cy):
    """Gives the time at which she is asked to sell or buy."""
    await tap(world, bo, "10")
    cy.tap("Pass")
    return world.clock.now()


@pytest.mark.parametrize("pace", ["live", "slow", "untimed"])
async def test_a_question_rings_once_it_has_gone_without_input(site, world, pace):
    _, ann, bo, cy = await auction(world, pace)
    async with app_open(site, ann, left_alone(world)):
        asked = await ask_ann(world, bo, cy)
        await world.wait(60)
        (rung,) = notifications(world, ann.private, asked)
        assert NO_INPUT <= rung < NO_INPUT + 2
        assert "Sell" in str(live_message(ann.private).keyboard)


async def test_the_chat_steps_back_again_when_they_return(site, world):
    _, ann, bo, cy = await auction(world, "untimed")
    async with app_open(site, ann, left_alone(world)) as seat:
        await ask_ann(world, bo, cy)
        await world.wait(60)
        back = world.clock.now()
        await seat.move("0 sell")
        await world.wait(NO_INPUT - 1)
        assert not writes(world, ann.private, back)


async def test_a_warning_rings_however_busy_their_thumb(site, world):
    _, ann, bo, cy = await auction(world, "live")
    async with app_open(site, ann, lambda: 0):
        asked = await ask_ann(world, bo, cy)
        await world.wait(85)
        assert notifications(world, ann.private, asked) == [pytest.approx(70, abs=2)]


async def test_so_does_a_nudge(site, world):
    group, ann, bo, cy = await auction(world, "untimed")
    async with app_open(site, ann, lambda: 0):
        asked = await ask_ann(world, bo, cy)
        await world.wait(40)
        await say(world, bo, "/nudge", group)
        await world.wait(20)
        assert notifications(world, ann.private, asked) == [pytest.approx(40, abs=2)]


@pytest.mark.long
async def test_so_does_a_slow_games_reminder(site, world):
    _, ann, bo, cy = await auction(world, "slow")
    presence = site.tables.presence
    with presence.looking(1, 1):
        asked = await ask_ann(world, bo, cy)
        await world.wait(DAY - 5 * HOUR)
        presence.note_input(1, 1, world.clock.now())
        await world.wait(2 * HOUR)
    rung = notifications(world, ann.private, asked)
    assert rung == pytest.approx([NO_INPUT, DAY - 4 * HOUR], abs=2)


async def test_a_result_that_was_read_in_the_app_does_not_ring_afterwards(site, world):
    _, ann, bo, _ = await auction(world, "untimed")
    async with app_open(site, bo, lambda: 0):
        ended = world.clock.now()
        await say(world, ann, "/end yes")
        await world.wait(10)
    await world.wait(30)
    assert "ended early" in live_message(bo.private).text
    assert not notifications(world, bo.private, ended)
