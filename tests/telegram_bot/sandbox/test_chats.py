import pytest
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest, ChatMigrated, Forbidden

from tests.harness import Player


async def test_a_bot_cannot_write_first_nor_once_blocked(sandbox, bot):
    bo = Player(sandbox, "Bo")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(bo.id, "hello")
    bo.follow(bot.link)
    await bot.send_message(bo.id, "hello")
    bo.block()
    with pytest.raises(Forbidden, match="blocked"):
        await bot.send_message(bo.id, "hello")
    assert (await bot.get_updates())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_a_kicked_bot_hears_and_says_nothing_until_added_again(bot, ann, group):
    ann.kick_bot(group)
    ann.say("/status", group)
    with pytest.raises(Forbidden, match="kicked from the group"):
        await bot.send_message(group.id, "hello")
    ann.add_bot(group)
    await bot.send_message(group.id, "hello")
    assert not any(update.message and update.message.text for update in await bot.get_updates())


async def test_privacy_mode_is_sure_to_pass_only_named_commands_and_replies(bot, ann, group):
    await bot.send_message(group.id, "board")
    ann.say("a reply", group, reply_to=group.messages[-1])
    for text in ("talk", "/alone", "/theirs@other_bot"):
        ann.say(text, group)
    group.other_bots = True
    for text in ("/bare", "/ours@hanpan_bot"):
        ann.say(text, group)
    delivered = [update.message.text for update in await bot.get_updates()]
    assert delivered == ["a reply", "/alone", "/ours@hanpan_bot"]


async def test_an_anonymous_admin_is_known_only_by_a_tap(bot, ann, group):
    group.anonymous.add(ann)
    ann.press(ann.say("/end", group), "yes")
    said, tapped = await bot.get_updates()
    assert (said.effective_user.id, said.message.sender_chat.id) == (1087968824, group.id)
    assert tapped.effective_user.id == ann.id


async def test_members_have_their_standing(sandbox, bot, ann):
    bo, cy, di = (Player(sandbox, name) for name in ("Bo", "Cy", "Di"))
    group = ann.create_group("Friday", bo, cy)
    group.admins.add(bo)
    standings = [(await bot.get_chat_member(group.id, p.id)).status for p in (ann, bo, cy, di)]
    assert standings == ["creator", "administrator", "member", "left"]


async def test_an_upgrade_leaves_the_old_id_and_its_messages_behind(bot, ann, group):
    await bot.send_message(group.id, "lobby")
    board = await bot.send_message(group.id, "board")
    ann.upgrade(group)
    with pytest.raises(ChatMigrated) as moved:
        await board.edit_text("changed")
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("changed", group.id, board.id)
    farewell, welcome = (update.message for update in await bot.get_updates())
    assert moved.value.new_chat_id == farewell.migrate_to_chat_id == welcome.chat_id == group.id
    assert welcome.migrate_from_chat_id == board.chat_id


async def test_a_topic_can_be_closed_and_deleted(bot, ann):
    forum = ann.create_group("Club", forum=True)
    topic = ann.open_topic(forum, "Games")
    sent = await bot.send_message(forum.id, "board", message_thread_id=topic.id)
    assert sent.is_topic_message
    ann.close_topic(topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "news", message_thread_id=topic.id)
    ann.delete_topic(topic)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "news", message_thread_id=topic.id)


async def test_a_plain_reply_has_a_thread_that_is_no_topic(bot, ann, group):
    ann.upgrade(group)
    ann.say("/tichu", group, reply_to=ann.say("Shall we?", group))
    reply = (await bot.get_updates())[-1].message
    assert reply.message_thread_id and not reply.is_topic_message
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "lobby", message_thread_id=reply.message_thread_id)


async def test_a_tap_on_a_deleted_message_cannot_show_it(bot, ann):
    ann.delete(message := ann.private.messages[0])
    ann.press(message, "x")
    assert not (await bot.get_updates())[0].callback_query.message.is_accessible


async def test_the_menu_is_the_closest_in_scope_and_language(sandbox, bot, ann, group):
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("join", "참가")], BotCommandScopeAllGroupChats(), "ko")
    assert sandbox.menu(group, "ko-KR")[0]["command"] == "join"
    assert sandbox.menu(group, "en") == sandbox.menu(ann.private, "ko")
    assert (await bot.get_my_commands())[0].command == "help"
    with pytest.raises(BadRequest):
        await bot.set_my_commands([("Help", "no capitals")])


async def test_a_group_may_mute_the_bot_and_hide_its_members(bot, ann, group):
    sent = await bot.send_message(group.id, "board")
    group.muted = group.hides_members = True
    with pytest.raises(BadRequest, match="enough rights"):
        await bot.send_message(group.id, "hello")
    with pytest.raises(BadRequest, match="no write access"):
        await sent.edit_text("hello")
    with pytest.raises(BadRequest, match="admin_required"):
        await bot.get_chat_member(group.id, ann.id)
    assert not await bot.get_updates()


async def test_the_bot_hears_who_came_who_left_and_what_was_forwarded(sandbox, bot, ann, group):
    bo = Player(sandbox, "Bo")
    bo.join(group)
    ann.forward(bo.say("talk", group))
    bo.leave(group)
    came, forwarded, left = (update.message for update in await bot.get_updates())
    assert came.new_chat_members[0].id == left.left_chat_member.id == bo.id
    assert (forwarded.from_user.id, forwarded.forward_origin.sender_user.id) == (ann.id, bo.id)
    assert (await bot.get_chat_member(group.id, bo.id)).status == "left"
