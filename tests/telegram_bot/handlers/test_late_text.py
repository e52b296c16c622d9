"""Text is judged by when it was written, however late it arrives."""

from contextlib import contextmanager

import pytest

from core.games import Move
from core.storage.backups import back_up
from core.tables.service import Actor
from telegram_bot.models import APPS
from telegram_bot.restoring import restore_bot
from tests.telegram_bot.handlers.party import auction, live_message, say, tap


@contextmanager
def held_up(world, person, text):
    """They write now, and Telegram passes it on at the end of the block."""
    updates, held = world.sandbox.updates, []
    updates.add = lambda *update: held.append(update)
    person.say(text)
    del updates.add
    yield
    updates.add(*held[0])


async def move_in_the_app(world, person, move, table=1):
    tables = world.bot.services.tables

    async def submit():
        me = (await tables.people.with_account(person.id)).id
        with tables.presence.looking(table, me):
            prompt = (await tables.look(table, me)).view.question
            await tables.submit(table, Actor(me), prompt, Move.parse(move))

    await world.ask(submit)
    await world.settle()


async def bids(world):
    return [move for move in await world.moves() if " bid " in move]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("clock_error", [-3600, 3600])
async def test_a_held_up_bid_is_not_made_in_the_next_auction(world, restart, clock_error):
    _, _, bo, cy = await auction(world, "untimed")
    await tap(world, bo, "Pass")
    world.step_clock(clock_error)
    await world.wait(5)
    with held_up(world, cy, "80"):
        await move_in_the_app(world, cy, "2 pass")
        await world.wait(30)
        assert "Bo is selling" in live_message(cy.private).text
        if restart:
            await world.restart()
    await world.settle()
    assert not await bids(world)
    assert "may have changed since you wrote “80”" in cy.private.messages[-1].text
    await tap(world, cy, "Bid 80")
    assert await bids(world) == ["2 bid 80"]


async def test_text_written_while_the_bot_was_down_answers_the_question_that_stood(world):
    _, _, bo, _ = await auction(world, "untimed")
    await world.wait(5)
    await world.stop()
    bo.say("80")
    await world.wait(600)
    await world.start()
    await world.settle()
    assert await bids(world) == ["1 bid 80"]


async def test_a_held_up_bid_does_not_go_to_another_table(world):
    _, ann, bo, cy = await auction(world, "untimed")
    await world.open_table("/kuhhandel untimed", ann, bo, cy)
    await world.wait(5)
    with held_up(world, bo, "80"):
        await move_in_the_app(world, bo, "1 pass")
        await world.wait(30)
    await world.settle()
    assert not await bids(world)
    await say(world, bo, "70")
    assert await bids(world) == ["1 bid 70"]


async def test_a_held_up_no_to_a_bluff_does_not_become_a_pass(world):
    _, _, bo, _ = await auction(world, "untimed")
    await world.wait(5)
    await say(world, bo, "500")
    await world.wait(5)
    before = await world.moves()
    with held_up(world, bo, "no"):
        await tap(world, bo, "Back")
        await world.wait(5)
    await world.settle()
    assert await world.moves() == before


@pytest.mark.sqlite
async def test_text_for_a_future_that_a_restore_lost_makes_no_move(world, tmp_path):
    _, _, bo, cy = await auction(world, "untimed")
    url, backup = world.database_url, tmp_path / "backup.db"
    await world.stop()
    await back_up(url, APPS, backup)
    await world.start()
    await tap(world, bo, "Pass")
    await tap(world, cy, "Pass")
    await world.wait(30)
    await world.stop()
    cy.say("80")
    await restore_bot(backup, url, world.clock, replace=True)
    await world.start()
    await world.settle()
    assert not await bids(world)
    assert any("may have changed" in message.text for message in cy.private.messages)


async def test_a_refusal_quotes_the_text_as_it_was_typed(world):
    _, _, bo, _ = await auction(world, "untimed")
    await world.wait(5)
    assert "“１５원이요”: I read that as [15]." in await say(world, bo, "１５원이요")
    assert (await say(world, bo, "<b>ㅁㄴ")).count("“<b>ㅁㄴ”") == 1
