from core.tables.people.profiles import MOST_TABLES
from tests.core.tables.driver import refused


async def test_only_the_host_sets_options_and_starts(driver):
    table, ann, bo, _ = await driver.lobby()
    with refused("host-only"):
        await driver.service.set_options(table, bo, {"pace": "slow"})
    with refused("host-only"):
        await driver.service.start(table, bo)
    await driver.service.start(table, ann)
    assert (await driver.look(table)).stage == "playing"


async def test_a_start_needs_enough_players_or_computers_to_fill_in(driver):
    table, ann = await driver.lobby(people=1)
    with refused("players-too-few"):
        await driver.service.start(table, ann)
    await driver.service.start(table, ann, fill=True)
    assert [seat.person is None for seat in (await driver.look(table)).seats] == [False, True, True]


async def test_a_start_waits_for_somebody_who_cannot_be_sent_their_hand(driver):
    table, ann, _ = await driver.lobby(people=2)
    cy = await driver.person("Cy", reached=False, near=table)
    await driver.service.join(table, cy)
    await driver.service.start(table, ann)
    assert (await driver.look(table)).starting
    account = (await driver.service.people.with_id(cy.person)).account
    await driver.service.people.meet(account, "Cy", "en", reached=True)
    assert (await driver.look(table)).stage == "playing"


async def test_a_person_takes_a_computers_seat_at_a_full_table_and_only_one(driver):
    table, ann, *_ = await driver.lobby(people=4)
    await driver.service.seat_computers(table, ann)
    ed = await driver.person("Ed", near=table)
    await driver.service.join(table, ed)
    assert (await driver.look(table)).names == ("Ann", "Bo", "Cy", "Di", "Ed")
    with refused("seated-already"):
        await driver.service.join(table, ed)


async def test_those_who_chose_one_team_sit_opposite(driver):
    table, ann, bo, cy, _ = await driver.lobby("tichu", 4)
    for actor in (ann, bo):
        await driver.service.choose_team(table, actor, 0)
    with refused("team-full"):
        await driver.service.choose_team(table, cy, 0)
    await driver.service.start(table, ann)
    assert (await driver.look(table)).names == ("Ann", "Cy", "Bo", "Di")


async def test_a_groups_next_table_has_its_last_options(driver):
    table, ann = await driver.lobby("kuhhandel short untimed", people=1)
    first = await driver.look(table)
    second = await driver.service.open(ann, "kuhhandel", group=first.group)
    assert (await driver.look(second)).settings == first.settings


async def test_a_rematch_seats_those_who_stayed_and_opens_once(driver):
    table, ann, bo, cy = await driver.game()
    with refused("stage-playing"):
        await driver.service.rematch(table, bo)
    await driver.service.leave(table, cy)
    await driver.service.vote_to_end(table, ann)
    again = await driver.look(await driver.service.rematch(table, bo))
    assert (again.names, again.host, again.stage) == (("Ann", "Bo"), 1, "lobby")
    with refused("rematch-open"):
        await driver.service.rematch(table, ann)


async def test_a_rematch_opens_again_once_its_lobby_has_closed(driver):
    table, ann, *_ = await driver.game()
    await driver.service.vote_to_end(table, ann)
    for _ in range(3):
        await driver.service.vote_to_end(await driver.service.rematch(table, ann), ann)
    assert await driver.service.people.last_game(ann.person, None) == table


async def test_the_host_frees_the_seat_that_holds_up_the_start(driver):
    table, ann, bo, _ = await driver.lobby()
    await driver.service.join(table, await driver.person("Di", reached=False, near=table))
    await driver.service.start(table, ann)
    with refused("host-only"):
        await driver.service.kick(table, bo, 3)
    with refused("kick-which"):
        await driver.service.kick(table, ann, -1)
    await driver.service.kick(table, ann, 3)
    assert (await driver.look(table)).stage == "playing"
    with refused("stage-playing"):
        await driver.service.kick(table, ann, 1)


async def test_a_button_opens_one_lobby_however_often_it_is_tapped(driver):
    table, ann, *_ = await driver.lobby("tichu")
    group, once = (await driver.look(table)).group, driver.service.open_once
    assert await once(ann, "tichu", [table], group=group) == (table, False)
    assert await once(ann, "kuhhandel", [table], group=group) == (table + 1, True)
    assert await once(ann, "tichu", [table]) == (table + 2, True)


async def test_one_person_has_a_limited_number_of_tables(driver):
    ann = await driver.person("Ann")
    for _ in range(MOST_TABLES):
        await driver.service.open(ann, "kuhhandel")
    with refused("tables-too-many"):
        await driver.service.open(ann, "kuhhandel")


async def test_a_table_is_looked_up_only_by_its_group_and_its_players(driver):
    table, ann, *_ = await driver.lobby()
    group, stranger = (await driver.look(table)).group, await driver.person("Zed")
    assert (await driver.service.look_up(table, ann.person, None)).me == 0
    assert (await driver.service.look_up(table, None, group)).me is None
    for elsewhere in (None, await driver.group()):
        with refused("not-seated"):
            await driver.service.look_up(table, stranger.person, elsewhere)


async def test_a_host_who_never_opens_the_bot_does_not_hold_up_the_lobby(driver):
    hal = await driver.person("Hal", reached=False)
    table = await driver.service.open(hal, "kuhhandel", group=await driver.group())
    await driver.service.join(table, bo := await driver.person("Bo", near=table))
    await driver.service.kick(table, bo, 0)
    await driver.service.start(table, bo, fill=True)
    assert (await driver.look(table)).stage == "playing"


async def test_counting_is_on_when_not_live_or_alone_unless_somebody_chose(driver):
    async def counting():
        return (await driver.look(table)).settings.display["counting"]

    table, ann = await driver.lobby("tichu", people=1)
    await driver.service.start(table, ann, fill=True)
    assert await counting()
    for pace, on in ("live", False), ("untimed", True):
        table, ann = await driver.lobby(f"tichu {pace}", people=1)
        assert await counting() == on
        await driver.service.join(table, await driver.person("Bo", near=table))
        assert await counting() == on
    for choice, on in ({"pace": "slow"}, True), ({"pace": "live"}, False):
        await driver.service.set_options(table, ann, choice)
        assert await counting() == on
    await driver.service.set_options(table, ann, {"counting": False, "pace": "slow"})
    await driver.service.start(table, ann, fill=True)
    assert not await counting()
