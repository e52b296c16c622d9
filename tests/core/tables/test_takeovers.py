"""In mid-game a seat changes hands only when the players agree."""

from asyncio import sleep

from core.tables.actions.time_limits import VOTE_LIFE
from core.tables.public.settings import Pace
from core.tables.saving.rows import load_table
from tests.core.tables.driver import refused


async def step_away(driver, table, actor):
    await driver.service.vote_for_stand_in(table, actor, (await driver.look(table, actor)).me)


async def forget(driver, actor):
    await driver.service.people.forget(await driver.service.people.with_id(actor.person))


async def test_coming_back_as_a_stranger_shows_no_hand_until_a_present_player_agrees(driver):
    table, ann, bo = await driver.game("tichu untimed", people=2)
    await forget(driver, bo)
    again = await driver.person("Bo", near=table)
    assert await driver.service.claim_seat(table, again, 2) == 1
    assert (await driver.look(table, again)).me is None
    with refused("not-seated"):
        await driver.service.agree_to_claim(table, again, again.person, 2)
    assert await driver.service.agree_to_claim(table, ann, again.person, 2) == 0
    assert (await driver.look(table, again)).view.seat == 2


async def test_agreeing_to_one_seat_is_not_agreeing_to_another(driver):
    table, ann = await driver.game("tichu untimed", people=1)
    di = await driver.person("Di", near=table)
    for seat in 1, 2:
        await driver.service.claim_seat(table, di, seat)
    with refused("claim-closed"):
        await driver.service.agree_to_claim(table, ann, di.person, 1)


async def test_an_away_hosts_seat_takes_most_of_the_others_and_hosting_stays_with_them(driver):
    table, ann, bo, cy, _ = await driver.game("tichu untimed", people=4)
    await step_away(driver, table, ann)
    ed = await driver.person("Ed", near=table)
    assert await driver.service.claim_seat(table, ed, 0) == 2
    agreed = [await driver.service.agree_to_claim(table, by, ed.person, 0) for by in (bo, bo, cy)]
    seen = await driver.look(table, ed)
    assert (agreed, seen.me, seen.host) == ([1, 1, 0], 0, 1)
    assert await driver.service.vote_to_end(table, ed) == 2
    await driver.service.leave(table, bo)
    assert (await driver.look(table)).host == 2


async def test_a_player_who_is_away_cannot_agree_and_one_who_is_back_keeps_the_seat(driver):
    table, ann, bo, cy = await driver.game("tichu untimed")
    for actor in ann, bo:
        await step_away(driver, table, actor)
    di = await driver.person("Di", near=table)
    await driver.service.claim_seat(table, di, 0)
    with refused("claim-while-away"):
        await driver.service.agree_to_claim(table, bo, di.person, 0)
    await driver.service.come_back(table, ann)
    with refused("claim-closed"):
        await driver.service.agree_to_claim(table, cy, di.person, 0)


async def test_a_claim_ends_when_it_is_declined_or_lapses_or_its_maker_goes(driver):
    table, ann = await driver.game("tichu", people=1)
    await driver.service.pause(table, ann)
    di = await driver.person("Di", near=table)
    for ending in (
        lambda: driver.service.decline_claim(table, ann, di.person, 1),
        lambda: sleep(VOTE_LIFE[Pace.LIVE] + 1),
        lambda: forget(driver, di),
    ):
        await driver.service.claim_seat(table, di, 1)
        with refused("claim-pending"):
            await driver.service.claim_seat(table, di, 1)
        await ending()
        assert (await driver.look(table)).claims == ()


async def test_whoever_left_may_return_unasked_but_only_to_their_own_seat(driver):
    table, _, bo, cy = await driver.game()
    for actor in (bo, cy):
        await driver.service.leave(table, actor)
    assert await driver.service.free_seats(table, bo) == [1]
    with refused("seat-second"):
        await driver.service.claim_seat(table, bo, 2)
    assert await driver.service.claim_seat(table, bo, 1) == 0
    assert (await driver.look(table, bo)).me == 1


async def test_computers_keep_their_names_and_moves_stay_with_whoever_made_them(driver):
    table, ann = await driver.game("tichu untimed", people=1)
    await driver.play(table, ann, "draw")
    await driver.service.pause(table, ann)
    di, moves = await driver.person("Di", near=table), (await driver.look(table)).view.moves
    await driver.service.claim_seat(table, di, 1)
    await driver.service.agree_to_claim(table, ann, di.person, 1)
    stored = (await load_table(table)).view()
    assert stored.names == (await driver.look(table)).names == ("Ann", "Di", "🤖Dubu", "🤖Mandu")
    assert stored.in_language("ko").names[2:] == ("🤖두부", "🤖만두")
    assert stored.in_language("ko").former_names == ((1, moves, "🤖보리"),)


async def test_whoever_is_forgotten_loses_their_name_at_a_seat_that_they_once_had(driver):
    table, ann, bo, _ = await driver.game("kuhhandel untimed")
    di = await driver.person("Di", near=table)
    await driver.service.leave(table, bo)
    await driver.service.claim_seat(table, di, 1)
    await driver.service.agree_to_claim(table, ann, di.person, 1)
    await forget(driver, bo)
    assert (await driver.look(table)).in_language("en").former_names[0][2] == "Anonymous"


async def test_namesakes_have_the_same_labels_at_all_a_groups_tables(driver):
    first, _, bo = await driver.lobby(people=2)
    other = await driver.person("Bo", near=first)
    await driver.service.join(first, other)
    second = await driver.service.open(other, "tichu", group=(await driver.look(first)).group)
    await driver.service.join(second, bo)
    assert (await driver.look(second)).names == (await load_table(second)).names == ("Bo (2)", "Bo")


async def test_those_present_decide_about_an_away_players_seat(driver):
    table, ann, bo, cy = await driver.game("tichu untimed")
    for actor in ann, bo:
        await step_away(driver, table, actor)
    di = await driver.person("Di", near=table)
    assert await driver.service.claim_seat(table, di, 0) == 1
    assert await driver.service.agree_to_claim(table, cy, di.person, 0) == 0
    assert (await driver.look(table, di)).me == 0


async def test_namesakes_who_join_in_the_other_order_keep_their_labels(driver):
    table, _ = await driver.lobby(people=1)
    older, newer = [await driver.person("Kim", near=table) for _ in range(2)]
    for actor in newer, older:
        await driver.service.join(table, actor)
    assert (await driver.look(table)).names == ("Ann", "Kim", "Kim (2)")
    assert (await load_table(table)).names == ("Ann", "Kim", "Kim (2)")


async def test_a_label_follows_a_namesake_who_is_renamed_at_another_table(driver):
    first, _, bo = await driver.lobby(people=2)
    other = await driver.person("Bo", near=first)
    second = await driver.service.open(other, "tichu", group=(await driver.look(first)).group)
    assert (await driver.look(second)).names == ("Bo (2)",)
    await forget(driver, bo)
    assert (await driver.look(second)).names == (await load_table(second)).names == ("Bo",)
