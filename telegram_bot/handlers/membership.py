"""Chats change under the bot: blocks, kicks, topics that reopen, groups that become supergroups."""

from telegram import ChatMember, Update

from telegram_bot.handlers.visit import Visit
from telegram_bot.models import RoomRow
from telegram_bot.screens import menus

_OUT = (ChatMember.LEFT, ChatMember.BANNED)


async def bot_status(visit: Visit, update: Update) -> None:
    assert update.my_chat_member
    change = update.my_chat_member
    was_in, is_in = (m.status not in _OUT for m in (change.old_chat_member, change.new_chat_member))
    if not visit.group:
        await visit.services.people.update(visit.chat, visit.receipt, reachable=is_in)
    elif not await _boards(visit, shut=not is_in) and is_in and not was_in:
        visit.reply(menus.welcome(visit.tr, private=False))


async def topic_reopened(visit: Visit, update: Update) -> None:
    await _boards(visit, shut=False)


async def migrated(visit: Visit, update: Update) -> None:
    assert update.message
    old = update.message.migrate_from_chat_id or visit.chat
    await visit.services.chats.migrate(old, update.message.migrate_to_chat_id or visit.chat)


async def _boards(visit: Visit, *, shut: bool) -> bool:
    """Stop or start showing the group's boards. Play goes on in private either way."""
    if not visit.group:
        return False
    # A game that ended while the bot was out still owes the group its result.
    owed = RoomRow.filter(done=False, table__group_id=visit.group.id).order_by("table_id")
    tables = [table for (table,) in await owed.values_list("table_id")]
    for table in tables:
        room = await visit.services.rooms.of(table)
        if room and (board := room.panels.get(None)) and board.shown.shut != shut:
            board.shown.shut = shut
            board.touch() if shut else board.sink()
    return bool(tables)
