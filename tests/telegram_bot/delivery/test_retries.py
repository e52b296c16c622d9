import logging

import pytest
from telegram.error import InvalidToken

from tests.harness import ALWAYS, from_bot, open_world
from tests.telegram_bot.delivery.calls import gaps, writes
from tests.telegram_bot.handlers.party import auction, live_message, tap


def struck(world):
    return [call for call, _ in world.faults.struck]


async def test_retry_after_holds_up_all_of_that_chat_and_no_other(world):
    group, ann, bo, _ = await auction(world, "untimed")
    world.faults.flood(20, chat=bo.private)
    bid = bo.tap("10")
    await world.wait(2)
    bo.say("/help")
    await world.wait(5)
    assert bid.answered and all("Bo ✓" in live_message(chat).text for chat in (group, ann.private))
    await world.settle()
    (refused,) = struck(world)
    assert 20 <= writes(world, bo.private, refused.time)[0].time - refused.time < 21
    assert "You ✓" in live_message(bo.private).text and "/rules" in from_bot(bo.private)[-1].text


async def test_the_answer_to_a_tap_waits_out_its_own_429(world):
    _, _, bo, _ = await auction(world, "untimed")
    world.faults.flood(3, method="answerCallbackQuery")
    bid = bo.tap("10")
    await world.answer(bid)
    assert 3 <= bid.answered - bid.date < 3.5


@pytest.mark.parametrize("fault", ["fail", "lose_request"])
async def test_a_5xx_or_a_time_out_is_tried_again_ever_more_slowly(world, fault):
    _, ann, bo, _ = await auction(world, "untimed")
    getattr(world.faults, fault)(chat=ann.private, times=9)
    await tap(world, bo, "10")
    waits = [round(gap) - 10 * (fault == "lose_request") for gap in gaps(struck(world))]
    assert waits == [1, 1, 2, 4, 8, 15, 30, 30]
    assert "Bo ✓" in live_message(ann.private).text


async def test_an_edit_that_timed_out_may_have_been_made(world):
    """So going back to the screen before it takes an edit too."""
    _, _, bo, _ = await auction(world, "untimed")
    before = bo.screen.keyboard
    world.faults.lose_answer(chat=bo.private)
    bo.tap("Other amount")
    await world.until(lambda: bo.screen.keyboard != before)
    await tap(world, bo, "Back")
    assert bo.screen.keyboard == before


async def test_a_send_that_timed_out_leaves_no_dead_screen_at_the_bottom(world):
    _, ann, bo, cy = await auction(world, "untimed")
    await tap(world, bo, "10")
    await world.wait(40)
    world.faults.lose_answer(chat=ann.private, method="sendMessage")
    cy.tap("Pass")
    await world.until(lambda: "Sell" in str(ann.screen.keyboard))
    copy = ann.screen
    await tap(world, ann, "Sell")
    assert copy.deleted and "Sell" not in str(ann.screen.keyboard)


@pytest.mark.parametrize(
    ("code", "reason"),
    [(400, "can't parse entities"), (403, "user is deactivated"), (400, "chat not found")],
)
async def test_what_cannot_succeed_is_tried_once(world, code, reason):
    group, ann, bo, _ = await auction(world, "untimed")
    world.faults.refuse(code, reason, chat=ann.private, times=ALWAYS)
    await tap(world, bo, "10")
    await world.wait(300)
    assert len(struck(world)) == 1
    assert "Bo ✓" in live_message(group).text


async def test_a_refusal_that_comes_after_the_bot_is_back_does_not_shut_it_out(world):
    group, ann, bo, _ = await auction(world, "untimed")
    await world.wait(30)
    late = world.faults.refuse(403, "bot was kicked from the group chat", chat=group)
    refusal = late.strike

    async def strike(*request):
        ann.kick_bot(group)
        ann.add_bot(group)
        await world.wait(5)
        await refusal(*request)

    late.strike = strike
    await tap(world, bo, "10")
    assert "Bo ✓" in live_message(group).text


async def test_a_slow_chat_delays_no_other(world):
    group, ann, bo, cy = await auction(world, "untimed")
    await world.wait(30)
    world.faults.slow(9, chat=bo.private, times=ALWAYS)
    bo.tap("10")
    await world.wait(0.2)
    assert all("Bo ✓" in live_message(chat).text for chat in (group, ann.private, cy.private))
    assert "You ✓" not in live_message(bo.private).text


async def test_a_rival_poller_is_named_once_and_no_clock_runs_meanwhile(world, caplog):
    _, _, bo, _ = await auction(world)
    rival = world.faults.refuse(409, "terminated by other", method="getUpdates", times=ALWAYS)
    bo.say("/help")
    await world.wait(120)
    (line,) = [line for line in caplog.records if line.levelno == logging.ERROR]
    assert "Another program is taking this bot's updates" in line.message and not line.exc_info
    rival.stop()
    await world.wait(16)
    await tap(world, bo, "10")
    assert (await world.moves())[-1] == "1 bid 10"


async def test_a_revoked_token_stops_the_bot_and_its_screens_stay_owed(tmp_path):
    async with open_world(tmp_path) as world:
        group, _, bo, _ = await auction(world, "untimed")
        bo.tap("10")
        token, world.sandbox.token = world.sandbox.token, "7:another"
        await world.wait(5)
        with pytest.RaisesGroup(InvalidToken):
            await world.stop()
        world.sandbox.token = token
        await world.start()
        await world.settle()
        assert "Bo ✓" in live_message(group).text


async def test_an_update_that_cannot_be_read_is_skipped_and_not_logged(world, caplog):
    ann, bo = world.people("Ann", "Bo", started=False)
    ann.say("/help")
    ann.say_unparsable("my secret")
    bo.say("/help")
    bo.say_unparsable("my secret")
    await world.settle()
    assert all("/rules" in from_bot(person.private)[-1].text for person in (ann, bo))
    assert caplog.text.count("was skipped") == 2 and "my secret" not in caplog.text


async def test_a_long_429_is_logged_and_counted_and_cuts_off_only_that_reader(world, caplog):
    _, ann, bo, cy = await auction(world, "untimed")
    delivery = world.bot.services.delivery
    world.sandbox.rate_limiter.bar(bo.id, 240)
    cy.tap("Pass")
    await world.wait(239)
    assert [delivery.is_cut_off(1, [person]) for person in (1, 2, 3)] == [False, True, False]
    await world.wait(3)
    assert not delivery.is_cut_off(1, [2]) and "Cy ✓" in live_message(bo.private).text
    assert delivery.rate_limited == caplog.text.count("(429), and to wait 240 s") == 1

    for chat, least_gap, most_gap in (bo, 3.3, 3.5), (ann, 0.99, 1.1):
        began = world.clock.now()
        for _ in range(15):
            chat.say("/status")
            await world.wait(1)
        assert least_gap < gaps(writes(world, chat.private, began))[-1] < most_gap


async def test_a_reader_is_cut_off_while_sends_fail(world):
    _, _, bo, cy = await auction(world, "untimed")
    fault, delivery = world.faults.fail(chat=bo.private, times=ALWAYS), world.bot.services.delivery
    cy.tap("Pass")
    await world.wait(10)
    assert delivery.is_cut_off(1, [2])
    fault.stop()
    await world.settle()
    assert not delivery.is_cut_off(1, [2])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_board_comes_back_by_itself_when_its_group_is_no_longer_muted(world, restart):
    group, _, bo, _ = await auction(world, "untimed")
    group.muted = True
    await tap(world, bo, "10")
    await world.wait(60)
    assert len(world.sandbox.refusals) == 3
    group.muted = False
    if restart:
        await world.restart()
    await world.wait(60)
    assert "Bo ✓" in live_message(group).text


async def test_a_private_chat_that_takes_20_a_minute_bars_the_bot_only_once(world):
    _, ann, *_ = await auction(world, "untimed")
    world.sandbox.rate_limiter.private_ban = 30
    for _ in range(70):
        ann.say("/status")
        await world.wait(2)
    assert [call.refusal.parameters for call in world.sandbox.refusals] == [{"retry_after": 30}]


async def test_a_game_can_be_played_from_a_topic_of_a_private_chat(world):
    ann = world.person("Ann")
    topic = ann.open_topic(ann.private, "Games")
    ann.say("/help", topic)
    ann.say("/kuhhandel", topic)
    await world.settle()
    assert "/rules" in from_bot(topic)[0].text and live_message(ann.private)
    assert not world.sandbox.refusals
