"""Ending early, and conceding."""

from asyncio import sleep

from core.tables.actions.time_limits import VOTE_LIFE
from core.tables.public.settings import Pace
from core.tables.saving.rows import load_table
from tests.core.tables.driver import refused


async def test_a_vote_to_end_can_be_withdrawn_and_lapses(driver):
    table, _, bo, cy = await driver.game()
    await driver.service.pause(table, bo)
    await driver.service.vote_to_end(table, bo)
    await driver.service.withdraw_vote(table, bo)
    with refused("vote-none"):
        await driver.service.withdraw_vote(table, bo)
    assert await driver.service.vote_to_end(table, cy) == 1
    await sleep(VOTE_LIFE[Pace.LIVE] + 1)
    assert await driver.service.vote_to_end(table, bo) == 1


async def test_a_vote_leaves_with_its_voter(driver):
    table, _, bo, cy = await driver.game()
    await driver.service.vote_to_end(table, bo)
    await driver.service.leave(table, bo)
    assert await driver.service.vote_to_end(table, cy) == 1


async def test_a_team_concedes_together_and_the_game_counts_as_finished(driver):
    table, ann, _, cy, _ = await driver.game("tichu", people=4)
    assert [await driver.service.concede(table, actor) for actor in (ann, ann, cy)] == [1, 1, 0]
    stored = await load_table(table)
    assert (stored.stage, stored.result.winners) == ("finished", (1, 3))
    assert (stored.result.conceded, stored.result.places) == ((0, 2), (1, 0))
    (ladder,) = (await driver.leagues.current(stored.group)).ladders
    assert [standing.wins for standing in ladder.standings] == [1, 1, 0, 0]
    assert ladder.standings[1].rating > ladder.standings[2].rating
    assert stored.record().conceded == (0, 2)


async def test_of_several_players_one_concedes_and_the_others_play_on(driver):
    table, ann, bo, cy = await driver.game()
    await driver.service.concede(table, ann)
    seen = await driver.look(table, ann)
    assert (seen.stage, seen.me, seen.host) == ("playing", None, 1)
    with refused("seat-taken"):
        await driver.service.claim_seat(table, ann, 0)
    await driver.service.concede(table, cy)
    assert (await driver.look(table, bo)).result.winners == (1,)


async def test_alone_with_computers_conceding_finishes_the_game(driver):
    table, ann = await driver.game(people=1)
    await driver.service.concede(table, ann)
    seen = await driver.look(table, ann)
    assert (seen.stage, seen.me, seen.result.places) == ("finished", 0, (2, 0, 0))


async def test_an_offer_to_concede_goes_with_the_partner_who_was_asked(driver):
    table, ann, _, cy = await driver.game("tichu")
    await driver.service.concede(table, ann)
    await driver.service.leave(table, cy)
    assert (await driver.look(table)).concede_votes == ()


async def test_votes_to_end_are_counted_again_when_somebody_else_leaves(driver):
    table, _, bo, cy, di = await driver.game(people=4)
    assert [await driver.service.vote_to_end(table, actor) for actor in (bo, cy)] == [2, 1]
    await driver.service.leave(table, di)
    assert (await driver.look(table)).stage == "ended"


async def test_votes_for_a_stand_in_are_counted_again_too(driver):
    table, ann, _, cy = await driver.game("tichu untimed")
    assert await driver.service.vote_for_stand_in(table, cy, 1) == 1
    await driver.service.leave(table, ann)
    assert (await driver.look(table)).seats[1].away


async def test_whoever_conceded_early_is_one_of_the_players_at_the_end(driver):
    table, ann, bo, cy = await driver.game()
    await driver.service.concede(table, ann)
    await driver.service.concede(table, cy)
    seen = await driver.look(table, ann)
    assert (seen.me, seen.seats[0].left, seen.result.conceded) == (0, False, (0, 2))
    again = await driver.service.rematch(table, ann)
    assert (await driver.look(again, bo)).names == ("Ann", "Bo", "Cy")
