"""Taps that land on a place, whatever has come to be there."""

import pytest

from tests.harness.player import button_at, labels, place_of
from tests.harness.world import HELD_BACK
from tests.telegram_bot.handlers.party import auction, live_message, offers, tap
from tests.telegram_bot.handlers.test_out_of_turn import trick


def aim(where, label):
    message = live_message(where)
    return place_of(message, next(b for b in message.keyboard.buttons if label in b.text))


async def twice(world, player, label, gap):
    place = aim(player.private, label)
    for wait in gap, 3:
        player.touch(live_message(player.private), place)
        await world.wait(wait)


@pytest.mark.parametrize("on_the_board", [False, True])
async def test_an_amount_that_a_rival_has_just_passed_is_refused_as_too_low(world, on_the_board):
    _, bo, cy, di = people = world.people("Ann", "Bo", "Cy", "Di")
    group = await world.open_table("/kuhhandel open untimed", *people)
    where = group if on_the_board else bo.private

    async def bid(rival, amount):
        await world.press(rival, rival.screen, f"m:1:auction2:bluff {amount}")
        await world.until(lambda: str(amount + 10) in labels(live_message(where)))

    await bid(cy, 120)
    place = aim(where, "130")
    await bid(di, 150)
    assert "130 is too low" in await world.answer(bo.touch(live_message(where), place))
    assert (await world.moves())[-1] == "3 bid 150"


@pytest.mark.parametrize("on_the_board", [False, True])
async def test_a_place_that_is_used_again_makes_no_move_for_a_second(world, on_the_board):
    group, _, bo, cy = await auction(world, "sealed live")
    where = group if on_the_board else cy.private
    await tap(world, bo, "Pass")
    place = aim(where, "Pass")
    await world.until(lambda: "Bo is selling" in live_message(where).text)
    moves = await world.moves()
    # The second is the other half of a double tap.
    for wait in 1, 0.5:
        await world.wait(wait)
        assert await world.answer(cy.touch(live_message(where), place)) in HELD_BACK
    assert await world.moves() == moves
    await world.wait(0.4)
    assert await world.answer(cy.touch(live_message(where), place)) == "You passed"


async def test_another_tables_question_does_not_take_a_tap(world):
    _, _, bo, _ = await auction(world, "untimed")
    place, (ed, flo) = aim(bo.private, "Pass"), world.people("Ed", "Flo")
    group = await world.open_table("/kuhhandel untimed", ed, bo, flo, begin=False)
    bo.say("/status #1")
    await world.settle()
    ed.say("/begin", group)
    await world.until(lambda: "#2" in bo.screen.text and "Pass" in labels(bo.screen))
    assert await world.answer(bo.touch(bo.screen, place)) in HELD_BACK


async def test_the_players_own_step_can_be_followed_at_once(world):
    _, _, bo, _ = await auction(world, "untimed")
    bo.tap("Other amount")
    await world.until(lambda: "‹ Back" in labels(bo.screen))
    assert await world.answer(bo.tap("60")) == "You bid 60"


@pytest.mark.parametrize("gap", [0.1, 0.35, 0.59])
async def test_a_double_tap_picks_once_and_sets_once(world, gap):
    _, ann, bo, _, di = await trick(world, "untimed", until=-1)
    for label in "Select", "💚A", "🗡️A", "Play":
        await twice(world, ann, label, gap)
    assert (await world.moves())[-1] == "0 play Ag Ak"
    await tap(world, bo, "💣")
    for player, label in (di, "Sit out"), (ann, "Auto"):
        before = labels(player.screen)
        await twice(world, player, label, gap)
        assert labels(player.screen) != before


async def test_the_first_change_after_a_restart_takes_no_tap(world):
    group, ann, bo, cy = await auction(world, "sealed untimed")
    await tap(world, bo, "Pass")
    await world.restart()
    await world.settle()
    place = aim(group, "Pass")
    cy.tap("Pass")
    await world.until(lambda: "Bo is selling" in live_message(group).text)
    assert await world.answer(ann.touch(live_message(group), place)) in HELD_BACK


async def test_a_new_screen_takes_no_tap_while_telegram_has_yet_to_say_that_it_is_sent(world):
    _, _, bo, _ = await auction(world, "untimed")
    place, (ed, flo) = aim(bo.private, "Pass"), world.people("Ed", "Flo")
    await world.open_table("/kuhhandel untimed", ed, bo, flo)
    world.faults.lose_answer(method="sendMessage", chat=bo.private)
    bo.say("/status #1")
    await world.until(lambda: "#1" in bo.screen.text)
    assert await world.answer(bo.touch(bo.screen, place)) in HELD_BACK


@pytest.mark.parametrize("on_its_way", [0, 0.2])
async def test_a_tap_that_crosses_an_edit_does_not_make_the_next_one_expected(world, on_its_way):
    _, _, bo, _, di = await trick(world, "untimed")
    screen, place = live_message(di.private), aim(di.private, "Sit out")
    sit_out, text = button_at(screen, place).callback_data, screen.text
    bo.tap("💣")
    await world.until(lambda: live_message(di.private).text != text)
    await world.wait(on_its_way)
    di.press(screen, sit_out)
    # The edit looks like the answer to her tap, and it still offers to sit out.
    place = aim(di.private, "Sit out")
    await world.until(lambda: not offers(live_message(di.private), "Sit out"))
    assert await world.answer(di.touch(live_message(di.private), place)) in HELD_BACK
