from asyncio import sleep

import pytest

from core.tables.actions.time_limits import DAY, HOUR, LONGEST_GRACE, LONGEST_HOLD
from core.tables.public.views import Draft


@pytest.mark.parametrize(
    ("command", "seconds"),
    [("tichu live", 90), ("tichu slow", DAY), ("kuhhandel sealed", 30), ("kuhhandel open", 15)],
)
async def test_the_pace_sets_the_clock(driver, command, seconds):
    table, *_ = await driver.game(command)
    assert (await driver.look(table)).deadline == pytest.approx(driver.clock.now() + seconds)


async def test_an_untimed_table_has_no_clock_until_its_pace_changes(driver):
    table, ann, *_ = await driver.game("kuhhandel untimed")
    assert (await driver.look(table)).deadline is None
    await driver.service.set_options(table, ann, {"pace": "slow"})
    assert (await driver.look(table)).deadline == pytest.approx(driver.clock.now() + DAY)


@pytest.mark.parametrize("word", ["30s", "30초"])
async def test_a_live_turn_is_as_long_as_the_host_chose(driver, word):
    table, ann, *_ = await driver.game(f"tichu live {word}", 4)
    await sleep(19)
    assert not (await driver.look(table, ann)).warned
    await sleep(2)
    seen = await driver.look(table, ann)
    assert seen.warned and seen.deadline == pytest.approx(driver.clock.now() + 9)
    await driver.service.set_options(table, ann, {"turn": 180})
    assert (await driver.look(table)).deadline == pytest.approx(driver.clock.now() + 180)


async def test_a_warning_comes_first_and_then_a_stand_in_decides(driver):
    table, ann, *_ = await driver.game("tichu live", 4)
    await sleep(75)
    assert (await driver.look(table, ann)).warned
    assert not driver.levels
    await sleep(20)
    assert driver.levels == ["stand-in"] * 4
    assert (await driver.look(table, ann)).view.question.kind != "draw"


async def test_a_screen_that_came_late_extends_its_clock_once(driver):
    table, ann, *_ = await driver.game("tichu live", 4)
    driver.late = {ann.person}
    await sleep(90 + LONGEST_GRACE - 2)
    assert (await driver.look(table)).awaited == (0,)
    await sleep(5)
    assert len(driver.levels) == 4


async def test_a_lobby_that_nobody_starts_closes(driver):
    table, *_ = await driver.lobby()
    await sleep(2 * HOUR - 1)
    assert (await driver.look(table)).stage == "lobby"
    await sleep(2)
    assert (await driver.look(table)).stage == "closed"


async def test_a_clock_is_held_for_somebody_who_is_cut_off_and_then_gives_a_whole_turn(driver):
    table, ann, *_ = await driver.game("tichu live", 4)
    driver.cut_off = {ann.person}
    await sleep(100)
    held = await driver.look(table, ann)
    await sleep(140)
    assert ((await driver.look(table, ann)).deadline, held.warned) == (held.deadline, False)
    driver.cut_off = set()
    await sleep(10)
    assert not (await driver.look(table, ann)).warned
    await sleep(75)
    assert (await driver.look(table, ann)).warned
    assert (await driver.look(table)).awaited == (0,)
    await sleep(30)
    assert (await driver.look(table, ann)).view.question.kind != "draw"


async def test_a_hold_has_a_bound(driver):
    table, ann, *_ = await driver.game("tichu live", 4)
    driver.cut_off = {ann.person}
    await sleep(90 + LONGEST_HOLD - 1)
    assert (await driver.look(table)).awaited == (0,)
    await sleep(5)
    assert len(driver.levels) == 4


@pytest.mark.parametrize(
    ("picked", "made"), [("0 draw", True), ("0 grand", False), ("0 play 2g", False)]
)
async def test_a_time_out_makes_a_picked_move_only_if_its_assessment_allows(driver, picked, made):
    table, ann, *_ = await driver.game("tichu live", 4)
    prompt = (await driver.look(table, ann)).view.question
    await driver.service.submit(table, ann, prompt, draft=Draft(prompt, (), picked))
    assert (await driver.look(table, ann)).draft.move == picked * made
    await sleep(95)
    seen = await driver.look(table)
    assert seen.view.calls == (0, 0, 0, 0)
    assert set(seen.stand_in_moves.values()) == ({1, 2, 3} if made else {0, 1, 2, 3})


async def test_a_silent_table_pauses_at_its_second_auction(driver):
    table, ann, *_ = await driver.game("kuhhandel sealed")
    await sleep(600)
    seen = await driver.look(table)
    assert (seen.pause, seen.view.left) == ("deserted", 38)
    await driver.service.resume(table, ann)
    await sleep(35)
    assert (await driver.look(table)).stage == "playing"


@pytest.mark.parametrize(("people", "waits"), [(1, False), (2, True)])
async def test_computers_take_their_time_only_where_several_people_sit(driver, people, waits):
    table, *_ = await driver.game("tichu untimed", people)
    await sleep(1)
    assert (await driver.look(table)).awaited == ((0, 1, 2, 3) if waits else (0,))
