from asyncio import sleep

import pytest

from core.tables.deadlines import DAY, HOUR, LONGEST_GRACE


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
