import pytest

from tests.harness.player import from_bot, labels
from tests.telegram_bot.handlers.party import auction, live_message, offers, say, tap


async def lobby(world, command, *names):
    people = world.people(*names)
    return await world.open_table(command, *people, begin=False), *people


async def test_a_first_table_is_live_with_sealed_bids_and_says_how_long_it_takes(world):
    group, _ = await lobby(world, "/kuhhandel", "Ann")
    assert "about 30 min\nSealed bids · Full game · Live" in live_message(group).text
    assert labels(live_message(group)) == ["Join", "⚙️ Options", "Start with 2 more 🤖"]


async def test_words_set_options_and_the_next_lobby_remembers_them(world):
    group, ann = await lobby(world, "/kuhhandel@hanpan_bot SHORT open untimed", "Ann")
    await say(world, ann, "/end", group)
    await say(world, ann, "/kuhhandel", group)
    assert "Open auction · Short game · Untimed" in live_message(group, 2).text


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("/kuhhandel 500", "no option “500”. It takes: "),
        ("/tichu <b>", "no option “<b>”"),
        ("/tichu seigneur 500", "“rounds” cannot be “500”"),
        ("/tichu 0", "“target” cannot be “0”"),
    ],
)
async def test_an_option_that_a_game_lacks_is_refused_with_what_would_work(world, command, cause):
    ann = world.person("Ann")
    assert cause in await say(world, ann, command, ann.create_group("Friday"))
    assert await world.table() is None


async def test_join_seats_a_stranger_and_start_waits_until_they_open_the_bot(world):
    group, ann, _ = await lobby(world, "/kuhhandel", "Ann", "Bo")
    cy = world.person("Cy", started=False)
    assert "Cy has a seat" in await say(world, cy, "/join", group)
    assert "Cy" in await say(world, ann, "/begin", group)
    assert (await world.table()).stage == "lobby"
    await tap(world, cy, "Open my private chat", group)
    assert (await world.table()).stage == "playing"
    assert "Your sealed bid?" in live_message(cy.private).text
    assert not world.sandbox.refusals


async def test_the_join_button_takes_a_stranger_to_the_private_chat(world):
    group, _ = await lobby(world, "/tichu", "Ann")
    bo = world.person("Bo", started=False)
    await tap(world, bo, "Join", group)
    assert bo.private.messages[0].text.startswith("/start join-")
    assert "2. Bo" in live_message(bo.private).text


async def test_a_join_link_seats_only_those_in_the_group(world):
    group, _ = await lobby(world, "/tichu", "Ann")
    (bo, cy), link = world.people("Bo", "Cy"), f"/start join-{(await world.table()).key}"
    assert "does not exist" in await say(world, bo, "/start join-guess")
    assert "people in that table's group" in await say(world, bo, link)
    bo.join(group)
    await say(world, bo, link)
    assert "2. Bo" in live_message(group).text
    cy.join(group)
    await say(world, cy, "/help", group)
    cy.leave(group, announced=False)
    assert "people in that table's group" in await say(world, cy, link)


async def test_where_telegram_will_not_say_who_is_in_the_group_those_seen_there_are(world):
    group, _ = await lobby(world, "/tichu", "Ann")
    bo, link = world.person("Bo"), f"/start join-{(await world.table()).key}"
    group.hides_members = True
    bo.join(group)
    assert "tap Join there" in await say(world, bo, link)
    await say(world, bo, "/help", group)
    assert "2. Bo" in await say(world, bo, link)


async def test_the_host_frees_a_seat_by_number_or_by_button_and_they_are_told(world):
    group, ann, bo, cy, _ = await lobby(world, "/kuhhandel", "Ann", "Bo", "Cy", "Di")
    assert "1 to 4" in await say(world, ann, "/kick", group)
    await tap(world, ann, "Options", group)
    await tap(world, ann, "Remove Bo", group)
    question = from_bot(group)[-1]
    yes = question.keyboard.inline_keyboard[-1][0].callback_data
    ann.press(question, yes)
    assert "no seat here any more" in await world.press(ann, question, yes)
    assert "1. Ann · host\n2. Di\n" in await say(world, ann, "/kick 2", group)
    assert all("freed your seat" in from_bot(each.private)[-1].text for each in (bo, cy))


async def test_whoever_leaves_the_group_leaves_its_lobby(world):
    group, _, bo = await lobby(world, "/kuhhandel", "Ann", "Bo")
    bo.leave(group)
    await world.settle()
    assert "Bo" not in live_message(group).text


async def test_a_large_group_tells_of_a_leaver_only_as_a_change_of_status(world):
    group, _, bo = await lobby(world, "/kuhhandel", "Ann", "Bo")
    before = group.member_json(bo)
    bo.leave(group, announced=False)
    change = {"old_chat_member": before, "new_chat_member": group.member_json(bo), "date": 1}
    world.sandbox.updates.add(
        "chat_member", {"chat": group.as_json(), "from": bo.as_json()} | change
    )
    await world.settle()
    assert "Bo" not in live_message(group).text


async def test_the_welcomes_button_opens_one_lobby_and_then_brings_it_down(world):
    ann = world.person("Ann")
    group = ann.create_group("Friday")
    await world.settle()
    for _ in range(8):
        ann.tap("Tichu", group)
    await say(world, ann, "/help", group)
    assert "already has a lobby" in await tap(world, ann, "Tichu", group)
    assert ((await world.table()).id, group.messages[-1]) == (1, live_message(group))


async def test_only_the_host_sets_options_and_starts(world):
    group, ann, bo, _ = await lobby(world, "/kuhhandel", "Ann", "Bo", "Cy")
    await tap(world, ann, "Options", group)
    assert "for whoever asked" in await tap(world, bo, "Open auction", group)
    await tap(world, ann, "Open auction", group)
    assert offers(group.messages[-1], "✓ Open auction")
    await tap(world, bo, "Options", group)
    assert labels(group.messages[-1]) == ["+ 🤖 Computer", "Leave", "Done"]
    assert "up to the host, Ann" in await tap(world, bo, "Start", group)
    assert "no seat" in await tap(world, world.person("Di"), "Start", group)
    assert "already have a seat" in await tap(world, bo, "Join", group)


async def test_empty_seats_go_to_computers_and_a_doubled_tap_seats_one(world):
    group, ann = await lobby(world, "/tichu", "Ann")
    assert "at least 4 players" in await say(world, ann, "/begin", group)
    await tap(world, ann, "Options", group)
    ann.tap("+ 🤖", group)
    await tap(world, ann, "+ 🤖", group)
    assert ("2. 🤖" in live_message(group).text) > ("3. " in live_message(group).text)
    await tap(world, ann, "Start with 2 more", group)
    assert (await world.table()).stage == "playing"


async def test_a_person_takes_a_computers_seat_at_a_full_table(world):
    group, ann, *_ = await lobby(world, "/kuhhandel", "Ann", "Bo", "Cy", "Di")
    await say(world, ann, "/addbot", group)
    assert "full" in await say(world, ann, "/addbot", group)
    await tap(world, world.person("Ed"), "Join", group)
    assert "5. Ed" in live_message(group).text
    assert "full" in await tap(world, world.person("Fay"), "Join", group)


async def test_players_choose_their_partner(world):
    group, ann, bo, cy, _ = await lobby(world, "/tichu", "Ann", "Bo", "Cy", "Di")
    for person in ann, bo, cy:
        await tap(world, person, "Options", group)
        toast = await tap(world, person, "Team B", group)
    assert "team is full" in toast
    await tap(world, ann, "Start", group)
    assert "You & Bo" in live_message(ann.private).text


async def test_a_fifth_person_is_offered_the_variants_that_fit(world):
    group, ann, *_ = await lobby(world, "/tichu", "Ann", "Bo", "Cy", "Di", "Ed")
    variants = [label for label in labels(live_message(group)) if label.startswith("Play ")]
    assert ["Tientsin" in label for label in variants] == [True, False]
    assert "at most 4" in await say(world, ann, "/begin", group)
    await tap(world, ann, variants[1], group)
    await tap(world, ann, "Start", group)
    assert (await world.table()).stage == "playing"


async def test_the_next_person_hosts_when_the_host_leaves_and_the_last_closes_it(world):
    group, ann, bo = await lobby(world, "/kuhhandel", "Ann", "Bo")
    await tap(world, ann, "Options", group)
    await tap(world, ann, "Leave", group)
    assert "1. Bo · host" in live_message(group).text
    assert "Kuhhandel #1" not in from_bot(ann.private)[-1].text
    await say(world, bo, "/leave", group)
    assert (await world.table()).stage == "closed"


async def test_a_lobby_expires(world):
    group, _ = await lobby(world, "/kuhhandel", "Ann")
    message = live_message(group)
    await world.wait(2 * 3600 + 5)
    assert "closed" in message.text
    assert not labels(message)


@pytest.mark.parametrize("game", ["kuhhandel", "tichu"])
async def test_alone_a_game_against_the_computer_starts_at_once(world, game):
    ann = world.person("Ann")
    await say(world, ann, f"/{game}")
    assert (await world.table()).stage == "playing"
    assert offers(live_message(ann.private), "Hint")


async def test_alone_the_welcome_opens_a_lobby_with_the_levels(world):
    ann = world.person("Ann")
    await world.settle()
    await tap(world, ann, "Tichu")
    await tap(world, ann, "Options")
    await tap(world, ann, "Easy")
    await tap(world, ann, "Start")
    table = await world.table()
    assert (table.stage, '"level":"easy"' in table.settings) == ("playing", True)


async def test_a_rematch_opens_once_with_the_same_people_and_options(world):
    group, ann, bo, cy = await auction(world, "open")
    await say(world, ann, "/end yes", group)
    await tap(world, bo, "Rematch")
    assert "already opened, as table #2" in await tap(world, cy, "Rematch", live_message(group))
    assert "1. Ann\n2. Bo · host\n3. Cy" in live_message(group, 2).text
    assert "Open auction" in live_message(group, 2).text


async def test_rematch_means_ones_last_game_even_while_another_table_is_open(world):
    group, ann, bo, _ = await auction(world, "open")
    await say(world, ann, "/end yes", group)
    await say(world, ann, "/tichu", group)
    assert "Kuhhandel #3" in await say(world, bo, "/rematch", group)


async def test_awkward_names_stay_text_and_can_be_told_apart(world):
    names = "<b>Ann</b>", "Bo", "Bo", "\u3164\u200b", "\u202eYc"
    group, *_ = await lobby(world, "/kuhhandel", *names)
    assert "1. <b>Ann</b> · host\n2. Bo\n3. Bo (2)\n4. Anonymous\n5. Yc" in live_message(group).text
    assert not world.sandbox.refusals


async def test_whoever_left_the_group_unannounced_opens_no_rematch_in_it(world):
    group, ann, bo, _ = await auction(world)
    await say(world, ann, "/end yes", group)
    bo.leave(group, announced=False)
    assert "people in that table's group" in await say(world, bo, "/rematch")
