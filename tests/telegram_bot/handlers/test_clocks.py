from dataclasses import replace

from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import auction, live_message, offers, sale, say, tap

HOUR = 3600


async def test_silence_in_a_sealed_auction_is_a_pass_after_30_seconds(world):
    _, _, bo, _ = await auction(world)
    await tap(world, bo, "10")
    await world.wait(15)
    assert "* close" not in await world.moves()
    await world.wait(15)
    assert (await world.moves())[-1] == "* close"


async def test_an_open_auction_has_a_last_call_and_15_seconds_from_each_bid(world):
    _, ann, bo, _ = await auction(world, "open")
    await world.answer(bo.tap("20"))
    await world.wait(13)
    assert "20 going once" in live_message(ann.private).text
    assert "* close" not in await world.moves()
    await world.wait(3)
    assert (await world.moves())[-1] == "* close"


async def test_a_live_turn_has_a_warning_and_then_a_computer_makes_that_one_decision(world):
    _, ann, _, _ = await sale(world)
    await world.wait(60)
    rung = live_message(ann.private)
    await world.wait(15)
    warning = live_message(ann.private)
    assert (rung.deleted, warning.silent, "Hurry" in warning.text) == (True, False, True)
    await world.wait(20)
    assert {"0 sell", "0 buy"} & set(await world.moves())
    assert not offers(live_message(ann.private), "I'm back")


async def test_after_two_time_outs_the_computer_keeps_the_seat_until_its_owner_is_back(world):
    ann, *others = world.people("Ann", "Bo", "Cy", "Di")
    group = await world.open_table("/tichu", ann, *others)
    for other in others:
        await tap(world, other, "take 6")
    await world.until(lambda: offers(ann.screen, "I'm back"), within=200)
    await world.settle()
    assert "playing for: Ann\n" in live_message(group).text + "\n"
    assert not any(move in ("0 grand", "0 tichu") for move in await world.moves())
    await tap(world, ann, "I'm back")
    assert "playing for" not in live_message(group).text


async def test_a_table_pauses_when_nobody_answers_until_someone_continues(world):
    group, _, bo, _ = await sale(world)
    await world.wait(HOUR / 2)
    made = await world.moves()
    assert "nobody is answering" in live_message(group).text
    await world.wait(600)
    assert await world.moves() == made
    await tap(world, bo, "Continue", group)
    assert (await world.table()).stage == "playing"


async def test_a_slow_table_is_short_gives_a_day_and_reminds(world):
    world.clock = world.sandbox.clock = replace(world.clock, scale=0.01)
    world.sandbox.rate_limiter.disabled = True
    await world.restart()
    _, ann, bo, cy = await auction(world, "slow")
    assert '"short":true' in (await world.table()).settings
    made = await world.moves()
    await world.wait(19 * HOUR)
    assert not any("Hurry" in live_message(person.private).text for person in (ann, bo, cy))
    await world.wait(2 * HOUR)
    assert any("Hurry" in live_message(person.private).text for person in (ann, bo, cy))
    assert await world.moves() == made
    await world.wait(3 * HOUR + 600)
    assert await world.moves() != made


async def test_an_untimed_table_waits_and_a_nudge_rings_the_awaited(world):
    group, ann, bo, _ = await sale(world, "untimed")
    made = await world.moves()
    await world.wait(600)
    before = live_message(ann.private)
    assert "waiting for:\nAnn" in await say(world, bo, "/nudge", group)
    assert (before.deleted, live_message(ann.private).silent) == (True, False)
    assert "a moment ago" in await say(world, bo, "/nudge", group)
    assert await world.moves() == made


async def test_the_pace_can_change_in_mid_game_and_the_game_stays_as_it_was(world):
    group, ann, _, _ = await sale(world)
    made = await world.moves()
    await tap(world, ann, "Menu")
    await tap(world, ann, "Slow")
    assert offers(from_bot(ann.private)[-1], "✓ Slow")
    assert '"short":false' in (await world.table()).settings
    await world.wait(600)
    assert await world.moves() == made
    await say(world, ann, "/menu", group)
    await tap(world, ann, "Live", group)
    await world.wait(100)
    assert await world.moves() != made


async def test_time_that_the_bot_was_down_is_not_counted(world):
    await sale(world)
    made = await world.moves()
    await world.restart(downtime=200)
    await world.wait(70)
    assert await world.moves() == made
    await world.wait(30)
    assert await world.moves() != made


async def test_after_five_minutes_down_a_live_table_waits_for_continue(world):
    group, ann, _, _ = await sale(world)
    await world.restart(downtime=310)
    await world.settle()
    assert "I was offline" in live_message(group).text
    await tap(world, ann, "Continue")
    await tap(world, ann, "Sell")
    assert (await world.moves())[-1] == "0 sell"


async def test_a_paused_table_takes_no_move_and_runs_no_clock(world):
    group, ann, bo, _ = await sale(world)
    made, sell = await world.moves(), live_message(ann.private).keyboard.buttons[0].callback_data
    await say(world, bo, "/pause", group)
    assert "paused" in await world.answer(ann.press(live_message(ann.private), sell))
    await world.wait(600)
    assert await world.moves() == made
    await say(world, bo, "/resume", group)
    await world.answer(ann.press(live_message(ann.private), sell))
    assert await world.moves() != made
