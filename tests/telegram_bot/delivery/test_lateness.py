import pytest

from core.games import Timer
from tests.contract.playing import random_game
from tests.harness import ALWAYS, Match
from tests.telegram_bot.delivery.calls import time_of_move
from tests.telegram_bot.handlers.party import auction, tap


@pytest.mark.parametrize(("failures", "lasts"), [(0, 15), (1, 15), (4, 30)])
async def test_an_auction_is_extended_once_for_a_bidder_whose_screen_came_late(
    world, failures, lasts
):
    _, _, bo, cy = await auction(world, "open")
    world.faults.fail(chat=cy.private, times=failures)
    bid = bo.tap("10")
    assert await time_of_move(world, "* close") - bid.date == pytest.approx(lasts, abs=0.2)


async def test_nobody_is_timed_out_on_a_question_that_a_429_kept_from_them(world):
    _, _, bo, cy = await auction(world, "open")
    world.sandbox.rate_limiter.bar(cy.id, 240)
    bo.tap("10")
    await world.wait(250)
    assert (await world.moves())[-1] == "1 bid 10"
    await tap(world, cy, "20")
    assert "2 bid 20" in await world.moves()


async def test_an_auction_does_not_wait_for_the_board_or_the_auctioneer(world):
    group, ann, bo, _ = await auction(world, "open")
    for chat in (group, ann.private):
        world.faults.fail(chat=chat, times=ALWAYS)
    bid = bo.tap("10")
    assert await time_of_move(world, "* close") - bid.date == pytest.approx(15, abs=0.2)


async def before_a_bomb_window(world):
    """The first trick is a lead and three passes. Gives its end, and the one who holds a bomb."""
    record = random_game("tichu", 4, seed=8, moves=20)
    game = next(g for g in record.steps() if g.countdown and g.countdown.timer is Timer.WINDOW)
    (holder,) = (seat for seat in range(4) if game.view(seat).plays())
    return await Match(world, record).begin("untimed"), game.moves, holder


async def window_of(world, match, opens):
    await match.play(until=opens)
    began = world.clock.now()
    return await time_of_move(world, "* collect") - began


async def test_a_bomb_window_is_extended_once_when_the_last_play_came_late(world):
    match, opens, _ = await before_a_bomb_window(world)
    await match.play(until=opens - 4)
    await world.settle()
    (leader,) = match.game.asked
    world.faults.fail(chat=match.players[leader].private, times=ALWAYS)
    assert await window_of(world, match, opens) == pytest.approx(6, abs=0.2)


async def test_a_bomb_window_does_not_give_away_a_holder_whose_last_chance_came_late(world):
    match, opens, holder = await before_a_bomb_window(world)
    await match.play(until=opens - 1)
    await world.settle()
    world.faults.fail(chat=match.players[holder].private, times=ALWAYS)
    assert await window_of(world, match, opens) == pytest.approx(3, abs=0.2)
    assert world.faults.struck
