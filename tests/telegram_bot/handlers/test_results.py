from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import auction, live_message, say, tap


async def bo_wins(world):
    group, ann, bo, cy = await auction(world, "untimed")
    for person in ann, cy:
        await say(world, person, "/concede yes")
    await world.wait(5)
    return group, ann, bo, cy


async def test_a_result_says_how_each_rating_moved(world):
    group, _, bo, _ = await bo_wins(world)
    rating = (await say(world, bo, "/stats", group)).split("1. Bo · ")[1].split()[0]
    assert f"Bo · {rating} (+{int(rating) - 1000})" in live_message(group).text


async def test_the_host_turns_rating_off_in_the_lobby(world):
    ann, bo = world.people("Ann", "Bo")
    group = ann.create_group("Friday", bo)
    await say(world, ann, "/kuhhandel", group)
    await say(world, bo, "/join", group)
    await world.wait(5)
    assert "will be rated" in live_message(group).text
    await say(world, ann, "/menu", group)
    await tap(world, ann, "Rating", group)
    await world.wait(5)
    assert "Not rated" in live_message(group).text


async def test_an_admin_closes_a_season_and_the_group_is_told_its_champion(world):
    group, ann, bo, _ = await bo_wins(world)
    assert "admins" in await say(world, bo, "/season yes", group)
    assert "Leading in Kuhhandel: Bo" in await say(world, ann, "/season", group)
    await tap(world, ann, "Close the season", group)
    await world.wait(5)
    assert "Kuhhandel champion: Bo" in from_bot(group)[-1].text
    assert "Season 2" in await say(world, bo, "/stats", group)
    assert "nothing to close" in await say(world, ann, "/season yes", group)
