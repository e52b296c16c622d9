from tests.telegram_bot.handlers.party import auction, live_message, offers, sale, say, tap


async def leave(world, person):
    await say(world, person, "/leave")
    await tap(world, person, "Leave")


async def test_the_others_can_vote_in_a_stand_in_at_once(world):
    group, ann, bo, cy = await sale(world, "untimed")
    await say(world, bo, "/nudge", group)
    assert "1 more" in await tap(world, bo, "Computer plays for Ann", group)
    assert "1 more" in await tap(world, bo, "Computer plays for Ann", group)
    assert "now plays for Ann" in await tap(world, cy, "Computer plays for Ann", group)
    await world.wait(3)
    assert {"0 sell", "0 buy"} & set(await world.moves())
    assert offers(live_message(ann.private), "I'm back")


async def test_leaving_asks_once_more_and_takes_the_hand_away(world):
    group, _, bo, _ = await auction(world, "untimed")
    assert "Give up your seat?" in await say(world, bo, "/leave")
    await tap(world, bo, "Cancel")
    assert "Left" not in live_message(group).text
    await leave(world, bo)
    assert "/join@hanpan_bot: Bo" in live_message(group).text
    assert not any("💵" in message.text for message in bo.private.messages)


async def test_someone_else_takes_over_a_seat(world):
    group, _, bo, _ = await auction(world, "untimed")
    di = world.person("Di")
    assert "no seat is free" in await say(world, di, "/join", group)
    await leave(world, bo)
    await say(world, di, "/join", group)
    await tap(world, di, "Bo", group)
    assert "Di (you)" in live_message(di.private).text
    assert "Left" not in live_message(group).text


async def test_nobody_sees_two_seats_secrets(world):
    group, _, bo, cy = await auction(world, "untimed")
    di = world.person("Di")
    await leave(world, bo)
    await leave(world, cy)
    assert "another seat's cards" in await say(world, bo, "/join 2", group)
    await say(world, di, "/join 1", group)
    assert "another seat's cards" in await say(world, bo, "/join 2", group)
    await say(world, cy, "/join 2", group)
    assert "Cy (you)" in live_message(cy.private).text


async def test_the_next_player_hosts_when_the_host_leaves(world):
    group, ann, bo, cy = await auction(world, "untimed")
    await leave(world, ann)
    await say(world, cy, "/menu", group)
    assert "up to the host, Bo" in await tap(world, cy, "Live", group)
    await say(world, bo, "/end yes")
    assert (await world.table()).stage == "ended"


async def test_a_game_ends_when_the_last_person_leaves(world):
    ann = world.person("Ann")
    await say(world, ann, "/tichu")
    await leave(world, ann)
    assert (await world.table()).stage == "ended"


async def test_the_host_ends_a_game_and_every_chat_shows_the_standings(world):
    group, ann, bo, _ = await auction(world)
    await say(world, ann, "/end", group)
    assert (await world.table()).stage == "playing"
    await tap(world, ann, "End the game", group)
    for chat in group, bo.private:
        assert "ended early" in live_message(chat).text


async def test_most_of_the_players_can_end_a_game(world):
    group, _, bo, cy = await auction(world, "untimed")
    assert "1 more" in await say(world, bo, "/end yes", group)
    assert "Voted to end the game: Bo" in live_message(group).text
    await say(world, cy, "/end yes")
    assert (await world.table()).stage == "ended"


async def test_an_admin_can_end_a_game_and_a_bystander_cannot(world):
    group, *_ = await auction(world, "untimed")
    di = world.person("Di")
    group.members.append(di)
    assert "Only its players" in await say(world, di, "/end yes", group)
    group.admins.add(di)
    await say(world, di, "/end yes", group)
    assert (await world.table()).stage == "ended"


async def test_tables_lists_mine_and_who_is_awaited(world):
    group, ann, bo, _ = await sale(world, "untimed")
    await say(world, bo, "/tichu")
    listed = await say(world, bo, "/tables")
    assert "Kuhhandel #1 · Friday\nWaiting for Ann" in listed
    assert "Tichu #2\n👉 Your move" in listed
    assert "Tichu" not in await say(world, bo, "/tables", group)
    assert "no table" in await say(world, world.person("Di"), "/tables")
    assert "Your move" in await say(world, ann, "/tables")
