import pytest
from msgspec.structs import replace

from tests.end_to_end.whole_game import computers_game
from tests.harness import Match, from_bot
from tests.harness.player import labels
from tests.telegram_bot.delivery.calls import notifications, writes
from tests.telegram_bot.handlers.party import auction, live_message, tap


async def bo_must_pay_soon(world):
    """Bo has just tapped, and Ann's next tap puts a question to him."""
    _, ann, bo, cy = await auction(world, "untimed")
    await tap(world, cy, "Pass")
    await tap(world, bo, "10")
    return ann, bo, cy


async def test_whoever_has_not_tapped_for_30_seconds_is_notified_at_once(world):
    ann, bo, cy = await bo_must_pay_soon(world)
    await world.wait(31)
    old, began = bo.screen, world.clock.now()
    await tap(world, ann, "Sell")
    await world.wait(60)
    assert notifications(world, bo.private, began) == [pytest.approx(0, abs=0.1)]
    assert old.deleted and "Pay" in str(live_message(bo.private).keyboard)
    assert not notifications(world, ann.private, began) and not notifications(
        world, cy.private, began
    )


async def test_whoever_has_just_tapped_gets_an_edit_and_a_notification_after_8_silent_seconds(
    world,
):
    ann, bo, _ = await bo_must_pay_soon(world)
    old, began = bo.screen, world.clock.now()
    ann.tap("Sell")
    await world.wait(2)
    assert bo.screen is old and "Pay" in str(old.keyboard)
    await world.wait(60)
    assert notifications(world, bo.private, began) == [pytest.approx(8, abs=0.1)]
    assert old.deleted


async def test_a_tap_within_the_8_seconds_spares_the_notification(world):
    ann, bo, _ = await bo_must_pay_soon(world)
    began = world.clock.now()
    await tap(world, ann, "Sell")
    await world.answer(bo.press(bo.screen, bo.screen.keyboard.buttons[0].callback_data + " x"))
    await world.wait(60)
    assert not notifications(world, bo.private, began)


async def test_a_notification_that_is_still_to_come_survives_a_restart(world):
    ann, bo, _ = await bo_must_pay_soon(world)
    began = world.clock.now()
    ann.tap("Sell")
    await world.wait(2)
    await world.restart()
    await world.wait(60)
    assert len(notifications(world, bo.private, began)) == 1


async def test_nobody_loses_an_open_auction_without_a_notification(world):
    _, _, bo, cy = await auction(world, "open")
    await tap(world, cy, "10")
    began = world.clock.now()
    bo.tap("20")
    await world.wait(14.5)
    assert (await world.moves())[-1] == "1 bid 20"
    assert len(notifications(world, cy.private, began)) == 1


async def test_an_ordinary_move_edits_the_board_in_silence(world):
    group, _, bo, _ = await auction(world, "untimed")
    began = world.clock.now()
    await tap(world, bo, "10")
    assert [call.method for call in writes(world, group, began)] == ["editMessageText"]


async def test_a_rounds_sum_comes_before_the_next_hand_and_notifies_only_in_the_group(world):
    record = computers_game("tichu", 4, {"target": 200})
    ended = next(n for n, game in enumerate(record.steps()) if game.view(None).news)
    match = await Match(world, replace(record, moves=record.moves[: ended + 1])).begin("untimed")
    await match.skip(until=ended - 4)
    await match.play()
    await world.settle()
    for chat in (match.group, *(player.private for player in match.players)):
        news, screen = from_bot(chat)[-2:]
        assert labels(news) == ["🔍 Review round 1"] and screen is live_message(chat)
        assert news.silent == (chat is not match.group)
        texts = [call.params["text"] for call in writes(world, chat)]
        assert texts.count(texts[-1]) == 1
    assert live_message(match.group).silent
