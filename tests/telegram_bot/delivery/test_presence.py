"""The chat steps back while its reader has the table in view in the Mini App."""

from tests.telegram_bot.delivery.calls import notifications, writes
from tests.telegram_bot.handlers.party import auction, live_message, tap

ANN = 1


def in_the_app(world):
    return world.bot.services.tables.presence.looking(1, ANN)


async def ask_ann(world, bo, cy):
    await tap(world, bo, "10")
    await tap(world, cy, "Pass")


async def test_nothing_is_written_until_they_look_away_and_then_the_question_rings(world):
    _, ann, bo, cy = await auction(world, "untimed")
    began = world.clock.now()

    async def look():
        with in_the_app(world):
            await ask_ann(world, bo, cy)
            for _ in range(70):
                world.bot.services.tables.presence.note_input(1, ANN, world.clock.now())
                await world.wait(10)
            assert not writes(world, ann.private, began)

    await world.ask(look)
    left = world.clock.now()
    await world.wait(1)
    assert len(notifications(world, ann.private, left)) == 1 and "Sell" in str(ann.screen.keyboard)


async def test_a_restart_brings_a_chat_that_stood_back_up_to_date(world):
    _, ann, bo, cy = await auction(world, "untimed")
    with in_the_app(world):
        await ask_ann(world, bo, cy)
        await world.restart()
        await world.settle()
        assert "Sell" in str(ann.screen.keyboard)


async def test_a_tap_in_the_chat_is_shown_there_all_the_same(world):
    _, ann, bo, cy = await auction(world, "untimed")
    await ask_ann(world, bo, cy)
    with in_the_app(world):
        await tap(world, ann, "Sell")
        assert "Sell" not in str(live_message(ann.private).keyboard)
