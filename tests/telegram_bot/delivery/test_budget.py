from telegram_bot.sandbox.rate_limits import GROUP_PER_MINUTE
from tests.harness import ALWAYS, from_bot, open_world
from tests.telegram_bot.delivery.calls import gaps, most_within, writes
from tests.telegram_bot.handlers.party import auction, live_message, sale, tap


async def test_a_quick_thumb_gets_one_edit_a_second_and_none_that_is_out_of_date(world):
    _, ann, bo, _ = await sale(world, "untimed")
    await tap(world, ann, "Sell")
    await tap(world, bo, "other cards")
    picker, began = bo.screen, world.clock.now() + 1
    await world.wait(1)
    picks = [b.callback_data for b in picker.keyboard.buttons if ":add " in b.callback_data]
    assert len(picks) >= 5
    for data in picks:
        bo.press(picker, data)
        await world.wait(0.1)
    await world.settle()
    first, last = writes(world, bo.private, began)
    assert last.time - first.time >= 1
    assert not any(":add " in button.callback_data for button in picker.keyboard.buttons)
    assert writes(world, since=began) == [first, last]


async def test_a_busy_group_gets_20_messages_a_minute_and_never_a_long_silence(world):
    group, *players = await auction(world, "untimed")
    await world.wait(30)
    began = world.clock.now()
    for second in range(100):
        players[second % 3].say("/status", group)
        await world.wait(1)
    await world.settle()
    calls = writes(world, group, began)
    assert GROUP_PER_MINUTE - 1 <= most_within(60, calls) <= GROUP_PER_MINUTE
    assert min(gaps(calls)) > 0.99 and max(gaps(calls)) < 3.5
    assert not world.sandbox.refusals


async def test_all_chats_together_get_30_a_second_however_unevenly_calls_travel(world):
    world.faults.slow(0.5, method="sendMessage", times=ALWAYS, chance=0.3)
    crowd = world.people(*(f"P{number}" for number in range(90)))
    await world.settle()
    assert all(from_bot(person.private) for person in crowd)
    assert 25 < most_within(1, writes(world)) <= 30
    assert not world.sandbox.refusals


async def test_a_few_slow_calls_at_the_start_are_not_taken_for_the_networks_pace(world):
    world.faults.slow(0.9, method="sendMessage", times=30)
    world.people(*(f"P{number}" for number in range(90)))
    await world.settle()
    assert len(writes(world)) == 90
    assert not world.sandbox.refusals


async def test_when_the_budget_is_short_the_tapper_and_the_awaited_go_first(tmp_path):
    async with open_world(tmp_path, rate=1) as world:
        group, ann, bo, cy = await auction(world, "untimed")
        await tap(world, bo, "10")
        await world.wait(10)
        began = world.clock.now()
        cy.tap("Pass")
        await world.wait(0.01)
        await world.settle()
        calls = writes(world, since=began)
        assert min(gaps(calls)) > 0.99
        assert {call.chat_id for call in calls[:2]} == {cy.id, ann.id}
        assert {call.chat_id for call in calls[2:]} == {bo.id, group.id}


async def test_a_restart_does_not_hand_a_group_a_fresh_budget(world):
    group, ann, *_ = await auction(world, "untimed")
    for _ in range(6):
        for _ in range(8):
            ann.say("/status", group)
            await world.wait(1)
        await world.restart()
    await world.settle()
    assert not [call for call in world.sandbox.refusals if call.refusal.code == 429]


async def test_replies_that_pile_up_are_merged_and_do_not_bury_the_board(world):
    group, ann, bo, cy = await auction(world, "untimed")
    await world.wait(30)
    before = len(from_bot(group))
    for person in (ann, bo, cy) * 5:
        person.say("/help", group)
    bo.tap("10")
    await world.settle()
    assert len(from_bot(group)) - before <= 2
    assert "Bo ✓" in live_message(group).text
