from asyncio import sleep

import pytest

from core.tables.sweeper import LONG_OUTAGE


async def test_a_computer_moves_at_the_tables_level(driver):
    table, *_ = await driver.game("kuhhandel hard untimed", 2)
    await sleep(5)
    assert (driver.levels, (await driver.look(table)).awaited) == (["hard"], (1,))


async def test_a_table_pauses_once_everyone_has_missed_two_turns(driver):
    table, *_ = await driver.game("tichu live", 4)
    await sleep(200)
    seen = await driver.look(table)
    assert (seen.stage, seen.pause) == ("paused", "deserted")


async def test_downtime_is_not_counted(driver):
    table, *_ = await driver.game("tichu live", 4)
    deadline = (await driver.look(table)).deadline
    await driver.restart(100)
    assert (await driver.look(table)).deadline == pytest.approx(deadline + 100, abs=2)


async def test_a_long_outage_pauses_live_tables_only(driver):
    (live, *_), (slow, *_) = await driver.game("kuhhandel"), await driver.game("kuhhandel slow")
    await driver.restart(LONG_OUTAGE + 10)
    assert [(await driver.look(table)).pause for table in (live, slow)] == ["outage", None]


async def test_no_clock_runs_while_players_cannot_reach_us(driver):
    await driver.game("tichu live", 4)
    driver.online = False
    await sleep(120)
    driver.online = True
    await sleep(60)
    assert not driver.levels
    await sleep(40)
    assert len(driver.levels) == 4


async def test_a_clock_that_fails_pauses_its_table(driver, monkeypatch, caplog):
    monkeypatch.setattr("core.tables.actions.timeouts.take_decision", lambda *_, **__: 1 / 0)
    table, *_ = await driver.game("kuhhandel untimed", 2)
    await sleep(5)
    assert (await driver.look(table)).pause == "fault"
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("step", [-3600, 3600])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_deadline_survives_a_step_of_the_system_clock(driver, step, restart):
    table, *_ = await driver.game("tichu slow", 4)
    await sleep(61)
    left, wall = (await driver.look(table)).deadline - driver.clock.wall(), driver.clock.wall
    object.__setattr__(driver.clock, "wall", lambda: wall() + step)
    await (driver.restart(0) if restart else sleep(0))
    await sleep(61)
    assert (await driver.look(table)).deadline - driver.clock.wall() == pytest.approx(
        left - 61, abs=2
    )


async def test_a_live_table_plays_on_through_a_step_of_the_system_clock(driver):
    await driver.game("tichu live", 4)
    wall = driver.clock.wall
    object.__setattr__(driver.clock, "wall", lambda: wall() + 3600)
    await sleep(85)
    assert not driver.levels
    await sleep(10)
    assert len(driver.levels) == 4


@pytest.mark.parametrize(("down", "paces"), [(30, ["live"]), (3600, ["live", "slow"])])
async def test_clients_redraw_the_deadlines_that_an_outage_moved_noticeably(driver, down, paces):
    await driver.game("kuhhandel slow")
    await driver.restart(down)
    assert driver.redrawn == paces
