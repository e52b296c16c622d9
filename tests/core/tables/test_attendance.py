from asyncio import sleep

from core.games import Move
from core.tables.actions.attendance import NUDGE_INTERVAL
from tests.core.tables.driver import refused


async def test_a_paused_table_takes_no_move_until_a_player_resumes_it(driver):
    table, ann, bo, _ = await driver.game()
    prompt = (await driver.look(table, bo)).view.question
    await driver.service.pause(table, ann)
    with refused("stage-paused"):
        await driver.service.submit(table, bo, prompt, Move(1, "pass"))
    await driver.service.resume(table, bo)
    await driver.service.submit(table, bo, prompt, Move(1, "pass"))
    assert (await driver.look(table)).awaited == (2,)


async def test_hosting_passes_on_and_the_last_to_leave_ends_the_game(driver):
    table, ann, bo, cy = await driver.game()
    await driver.service.leave(table, ann)
    assert (await driver.look(table)).host == 1
    for actor in (bo, cy):
        await driver.service.leave(table, actor)
    last = await driver.look(table, cy)
    assert (last.stage, last.me) == ("ended", 2)


async def test_a_majority_ends_the_game_and_so_does_an_admin(driver):
    table, _, bo, cy = await driver.game()
    assert [await driver.service.vote_to_end(table, actor) for actor in (bo, bo, cy)] == [1, 1, 0]
    assert (await driver.look(table)).stage == "ended"
    (table, *_), zed = await driver.game(), await driver.person("Zed")
    with refused("end-not-allowed"):
        await driver.service.vote_to_end(table, zed)
    await driver.service.end_as_admin(table, (await driver.look(table)).group)
    assert (await driver.look(table)).stage == "ended"


async def test_most_of_the_others_give_a_silent_seat_to_a_stand_in_until_its_owner_is_back(driver):
    table, ann, bo, cy = await driver.game("kuhhandel untimed")
    with refused("not-awaited"):
        await driver.service.vote_for_stand_in(table, bo, 0)
    assert [await driver.service.vote_for_stand_in(table, who, 1) for who in (ann, cy)] == [1, 0]
    await sleep(5)
    assert (driver.levels, (await driver.look(table)).awaited) == (["stand-in"], (2,))
    await driver.service.come_back(table, bo)
    assert not (await driver.look(table)).seats[1].away


async def test_a_nudge_can_be_repeated_only_after_a_while(driver):
    table, ann, *_ = await driver.game("kuhhandel untimed")
    await driver.service.nudge(table, ann)
    await sleep(NUDGE_INTERVAL - 1)
    with refused("nudged-already"):
        await driver.service.nudge(table, ann)
    await sleep(2)
    await driver.service.nudge(table, ann)
    assert (await driver.look(table)).nudges == 2
