import pytest

from telegram_bot.delivery.debounce import DOUBLE_TAP, MERGE_GAP, PICK_GAP
from telegram_bot.sandbox.rate_limits import GROUP_PER_MINUTE
from tests.harness import ALWAYS, from_bot, open_world
from tests.telegram_bot.delivery.calls import gaps, most_within, writes
from tests.telegram_bot.handlers.party import auction, live_message, tap


async def test_a_quick_thumb_gets_one_edit_when_it_rests_and_none_that_is_out_of_date(world):
    _, _, bo, _ = await auction(world, "untimed")
    screen, opener = bo.screen, bo.tap("Other amount").data
    await world.settle()
    paged, closer, began = screen.keyboard, bo.tap("Back").data, world.clock.now() + 2
    await world.wait(2)
    for data in [closer, opener] * 3:
        last_tap = bo.press(screen, data)
        await world.wait(0.3)
    await world.settle()
    (edit,) = writes(world, since=began)
    assert edit.time - last_tap.date == pytest.approx(DOUBLE_TAP, abs=0.01)
    assert screen.keyboard == paged


async def test_a_new_question_does_not_come_under_the_second_half_of_a_double_tap(world):
    ann = world.person("Ann")
    ann.say("/kuhhandel sealed")
    await world.settle()
    await world.wait(5)
    move = ann.press(ann.screen, ann.screen.keyboard.buttons[0].callback_data)
    await world.settle()
    # Nor is a write spent on the computers' moves in between.
    (question,) = writes(world, since=move.date)
    assert question.time - move.date == pytest.approx(DOUBLE_TAP, abs=0.01)


async def test_in_a_busy_chat_the_moves_of_others_merge_and_a_question_does_not_wait(world):
    _, ann, bo, cy = await auction(world, "open untimed")
    for _ in range(15):
        ann.say("/status")
        await world.wait(1)
    began = world.clock.now()
    for bidder, amount in (bo, "10"), (cy, "20"), (bo, "30"):
        bidder.tap(amount)
        await world.wait(1.2)
    assert not writes(world, ann.private, began + 0.1)
    await world.settle()
    (merged,) = writes(world, ann.private, began + 0.1)
    assert merged.time - began <= MERGE_GAP and "30" in merged.params["text"]
    await world.answer(cy.tap("Pass"))
    await world.wait(1.1)
    assert "Sell" in str(ann.screen.keyboard)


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


async def test_alone_the_steps_of_a_pick_merge_once_the_chat_is_busy(world):
    ann = world.person("Ann")
    ann.say("/tichu untimed")
    await world.settle()
    await world.answer(ann.press(ann.screen, next_data(ann, "draw")))
    for _ in range(20):
        ann.say("/status")
        await world.wait(1)
    await world.wait(PICK_GAP)
    began = world.clock.now()
    for _ in range(3):
        await world.answer(ann.press(ann.screen, next_data(ann, "take")))
        await world.wait(1.1)
    await world.settle()
    times = [call.time - began for call in writes(world, since=began)]
    assert times == pytest.approx([DOUBLE_TAP, DOUBLE_TAP + PICK_GAP], abs=0.01)


def next_data(player, verb):
    data = (button.callback_data for button in player.screen.keyboard.buttons)
    return next(each for each in data if each.rpartition(":")[2].startswith(verb))
