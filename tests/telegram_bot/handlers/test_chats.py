from functools import partial

from tests.harness.player import from_bot
from tests.telegram_bot.handlers.party import auction, live_message, sale, say, tap


async def test_status_brings_the_board_down_and_leaves_no_copy(world):
    group, ann, _, _ = await auction(world, "untimed")
    await say(world, ann, "/status", group)
    assert group.messages[-1] is live_message(group)


async def test_a_deleted_board_comes_back_with_the_next_move(world):
    group, ann, _, _ = await sale(world)
    ann.delete(live_message(group))
    await tap(world, ann, "Sell")
    assert "Sold" in live_message(group).text


async def test_each_topic_has_its_own_table(world):
    ann, bo = world.people("Ann", "Bo")
    forum = ann.create_group("Club", bo, forum=True)
    farm, cards = ann.open_topic(forum, "Farm"), ann.open_topic(forum, "Cards")
    await say(world, ann, "/kuhhandel", farm)
    await say(world, ann, "/tichu", cards)
    await say(world, bo, "/join", cards)
    assert ("Bo" in live_message(farm, 1).text, "Bo" in live_message(cards, 2).text) == (
        False,
        True,
    )


async def test_a_plain_reply_thread_is_no_topic(world):
    ann = world.person("Ann")
    group = ann.create_group("Friday")
    ann.upgrade(group)
    ann.say("/tichu", group, reply_to=ann.say("shall we?", group))
    await world.settle()
    assert live_message(group).topic is None


async def test_a_board_waits_out_a_closed_topic_and_moves_from_a_deleted_one(world):
    host = world.person("Host")
    forum = host.create_group("Club", forum=True)
    farm, yard = host.open_topic(forum, "Farm"), host.open_topic(forum, "Yard")
    _, ann, bo, cy = await auction(world, "untimed", where=farm)
    host.close_topic(farm)
    await tap(world, bo, "10")
    await tap(world, cy, "Pass")
    host.reopen_topic(farm)
    await world.settle()
    assert "Bo bid highest" in live_message(farm).text
    host.delete_topic(farm)
    await tap(world, ann, "Sell")
    await say(world, ann, "/status", yard)
    assert "Sold" in live_message(yard).text


async def test_with_two_tables_in_a_chat_a_command_asks_which_only_if_it_is_unclear(world):
    ann, bo, cy = world.people("Ann", "Bo", "Cy")
    group = ann.create_group("Friday", bo, cy)
    await say(world, ann, "/kuhhandel", group)
    await say(world, bo, "/tichu", group)
    assert "Which table?" in await say(world, cy, "/join", group)
    await tap(world, cy, "Tichu #2", group)
    await say(world, ann, "/addbot", group)
    assert ("Cy" in live_message(group, 2).text, "🤖" in live_message(group, 1).text) == (
        True,
        True,
    )
    assert not any("Which table?" in message.text for message in group.messages)


async def test_in_privacy_mode_commands_are_printed_with_the_bots_name(world):
    ann = world.person("Ann")
    group = ann.create_group("Friday")
    group.other_bots = True
    assert "/tichu@hanpan_bot" in await say(world, ann, "/help@hanpan_bot", group)
    assert "/tichu@hanpan_bot" in await say(world, ann, "/join@hanpan_bot", group)


async def test_an_edited_command_is_not_run_again(world):
    ann = world.person("Ann")
    message = ann.say("/tichu", ann.create_group("Friday"))
    ann.edit(message, "/tichu 500")
    await world.settle()
    assert (await world.table()).id == 1


async def test_an_anonymous_admin_is_asked_to_tap_and_then_hosts_as_themselves(world):
    ann = world.person("Ann")
    group = ann.create_group("Friday")
    ann.upgrade(group)
    group.anonymous.add(ann)
    assert "anonymously" in await say(world, ann, "/tichu 500", group)
    await tap(world, ann, "It's me", group)
    assert "1. Ann · host" in live_message(group).text
    assert "/t/" in await say(world, ann, "/watch", group)


async def test_a_group_becomes_a_supergroup_in_mid_game(world):
    group, ann, bo, _ = await sale(world, "untimed")
    ann.upgrade(group)
    await tap(world, ann, "Sell")
    assert "Sold" in live_message(group).text
    assert (await world.table()).key in await say(world, bo, "/watch", group)


async def test_a_supergroup_that_speaks_before_its_news_arrives_is_still_the_same_group(world):
    group, *_ = await sale(world, "untimed")
    chats, old, new = world.bot.services.chats, group.id, group.id - 10**12
    first, early = await world.ask(lambda: chats.group_of(old)), partial(chats.meet, new, "Friday")
    assert (await world.ask(early)).id != first
    await world.ask(partial(chats.migrate, old, new))
    assert (await world.ask(early)).id == first
    assert await world.ask(partial(chats.chat_of, first)) == new
    assert await world.ask(partial(chats.group_of, old)) is None


async def test_a_player_who_blocks_the_bot_is_named_and_gets_their_hand_back(world):
    group, ann, bo, _ = await sale(world, "untimed")
    bo.block()
    await tap(world, ann, "Sell")
    assert "cannot write to: Bo" in live_message(group).text
    await say(world, bo, "/start")
    assert "You owe 10" in live_message(bo.private).text
    assert "cannot write" not in live_message(group).text


async def test_a_new_name_shows_everywhere(world):
    group, ann, bo, _ = await auction(world, "untimed")
    bo.rename("Bora")
    await tap(world, bo, "Pass")
    assert all("Bora" in live_message(chat).text for chat in (group, ann.private))


async def test_play_goes_on_while_the_bot_is_kicked_and_the_board_returns_with_it(world):
    group, ann, _, _ = await sale(world, "untimed")
    ann.kick_bot(group)
    await world.settle()
    await tap(world, ann, "Sell")
    assert not world.sandbox.refusals
    ann.add_bot(group)
    await world.settle()
    assert "Sold" in from_bot(group)[-1].text


async def test_each_person_reads_their_own_language_and_a_group_its_first_hosts(world):
    ann, bo, cy = world.person("안", "ko"), world.person("Bo"), world.person("Cy", "de")
    group = await world.open_table("/kuhhandel untimed", ann, bo, cy)
    chats = group, ann.private, bo.private, cy.private
    assert ["쿠한델" in live_message(chat).text for chat in chats] == [True, True, False, False]
    await say(world, bo, "/language", group)
    await tap(world, bo, "English", group)
    await say(world, cy, "/language ko")
    assert ["쿠한델" in live_message(chat).text for chat in chats] == [False, True, False, True]


async def test_a_muted_groups_board_is_tried_again_at_its_next_tap(world):
    group, ann, bo, _ = await sale(world, "untimed")
    group.muted = True
    await tap(world, ann, "Sell")
    before, group.muted = live_message(group).text, False
    await world.answer(bo.press(live_message(group), "c:peek #1"))
    await world.settle()
    assert live_message(group).text != before
