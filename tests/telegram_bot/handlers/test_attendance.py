from tests.harness.player import from_bot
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
    assert "Give up your seat, Bo?" in await say(world, bo, "/leave")
    await tap(world, bo, "Cancel")
    assert "Left" not in live_message(group).text
    await leave(world, bo)
    assert "/join@hanpan_bot: Bo" in live_message(group).text
    assert not any("💵" in message.text for message in bo.private.messages)


async def test_someone_else_takes_over_a_seat(world):
    group, _, bo, cy = await auction(world, "untimed")
    di = world.person("Di")
    assert "no seat is free" in await say(world, di, "/join", group)
    await leave(world, bo)
    await say(world, di, "/join", group)
    await tap(world, di, "Bo", group)
    assert "Di asks for Bo’s seat" in live_message(cy.private).text
    assert "no seat" in await tap(world, di, "Let Di in", group)
    await tap(world, cy, "Let Di in", group)
    assert "💵" in live_message(di.private).text
    assert "Left" not in live_message(group).text
    assert "Di has taken over Bo’s seat" in from_bot(group)[-1].text


async def test_the_join_link_offers_a_seat_after_the_start_and_its_owner_is_told(world):
    group, ann, bo, cy = await sale(world, "untimed")
    await world.answer(ann.press(live_message(group), "c:skip #1 0"))
    di = world.person("Di")
    di.join(group)
    await say(world, di, f"/start join-{(await world.table()).key}")
    assert "asked the players" in await tap(world, di, "Ann")
    assert "1 more" in await tap(world, bo, "Let Di in", group)
    await tap(world, cy, "Menu")
    await tap(world, cy, "Let Di in")
    assert "give your seat to Di" in from_bot(ann.private)[-1].text
    assert "💵" in live_message(di.private).text


async def test_a_question_belongs_to_whoever_was_asked_and_so_does_a_menu(world):
    group, _, bo, cy = await auction(world, "untimed")
    await say(world, bo, "/leave", group)
    for label in "Leave", "Cancel":
        assert "for whoever asked" in await tap(world, cy, label, group)
    await say(world, bo, "/menu", group)
    assert "for whoever asked" in await tap(world, cy, "Pause", group)
    assert "Left" not in live_message(group).text


async def test_nobody_sees_two_seats_secrets(world):
    group, ann, bo, cy = await auction(world, "untimed")
    di = world.person("Di")
    await leave(world, bo)
    await leave(world, cy)
    assert "another seat's cards" in await say(world, bo, "/join 3", group)
    await say(world, di, "/join 2", group)
    await tap(world, ann, "Let Di in", group)
    assert "another seat's cards" in await say(world, bo, "/join 3", group)
    await say(world, cy, "/join 3", group)
    assert "💵" in live_message(cy.private).text


async def test_the_next_player_hosts_when_the_host_leaves(world):
    group, ann, bo, cy = await auction(world, "untimed")
    await leave(world, ann)
    await say(world, cy, "/menu", group)
    assert "Live" not in str(group.messages[-1].keyboard)
    await say(world, bo, "/menu", group)
    await tap(world, bo, "Slow", group)
    assert (await world.table()).pace == "slow"
    await say(world, bo, "/end yes")
    assert (await world.table()).stage == "ended"


async def test_a_game_ends_when_the_last_person_leaves(world):
    ann = world.person("Ann")
    await say(world, ann, "/tichu")
    assert (await say(world, ann, "/end")).endswith("End the game now?")
    await tap(world, ann, "Cancel")
    assert "leaving ends the game" in await say(world, ann, "/leave")
    await tap(world, ann, "Leave")
    last = from_bot(ann.private)[-1].text
    assert "The standings" in last and f"/t/{(await world.table()).key}" in last


async def test_conceding_asks_once_more_and_gives_the_others_the_win(world):
    ann = world.person("Ann")
    await say(world, ann, "/tichu")
    assert "counts as lost" in await say(world, ann, "/concede")
    await tap(world, ann, "Concede")
    assert "🏆 🤖" in live_message(ann.private).text
    assert "Tichu · won 0 of 1" in await say(world, ann, "/stats")


async def test_a_vote_to_end_counts_when_telegram_will_not_say_who_is_admin(world):
    group, ann, bo, _ = await auction(world, "untimed")
    group.hides_members = True
    assert "1 more" in await say(world, bo, "/end yes", group)
    await tap(world, bo, "Menu")
    await tap(world, bo, "Take back my vote")
    assert "Voted" not in live_message(group).text
    assert "no longer work" in await say(world, ann, "/renew", group)


async def test_an_anonymous_admin_renews_and_ends(world):
    group, *_ = await auction(world, "untimed")
    di = world.person("Di")
    group.anonymous.add(di)
    assert "no longer work" in await say(world, di, "/renew", group)
    again = (await say(world, di, "/end", group)).partition("send: ")[2]
    assert "ended early" in await say(world, di, again, group)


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


async def test_back_returns_to_a_seat_that_one_left_while_it_is_free(world):
    group, ann, bo, _ = await auction(world, "untimed")
    for chat in bo.private, group:
        await leave(world, bo)
        assert "yours again" in await say(world, bo, "/back", chat)
        assert "Left" not in live_message(group).text
    await leave(world, bo)
    await say(world, world.person("Di"), "/join 2", group)
    await tap(world, ann, "Let Di in", group)
    assert "no seat" in await say(world, bo, "/back", group)


async def test_join_counts_seats_from_one_and_an_old_button_asks_which(world):
    group, _, bo, _ = await auction(world, "untimed")
    await leave(world, bo)
    di = world.person("Di")
    assert "1 to 3" in await say(world, di, "/join 0", group)
    di.press(live_message(group), f"c:join #{(await world.table()).id} 2")
    await world.wait(5)
    assert not offers(from_bot(group)[-1], "Let Di in")
    await tap(world, di, "Bo", group)
    assert any(offers(m, "Let Di in") and "Bo’s seat" in m.text for m in from_bot(group))


async def test_whoever_conceded_early_is_sent_the_result(world):
    _, ann, _, cy = await auction(world, "untimed")
    for person in ann, cy:
        await say(world, person, "/concede yes")
    await world.wait(5)
    assert offers(live_message(ann.private), "Rematch")
