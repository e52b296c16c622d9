"""Makes a backup fit to replace the database, for chats that have seen what came after it."""

from functools import partial
from pathlib import Path

from core.clock import Clock
from core.history.restoring import Snapshot, carry_over, reachable_people
from core.players.pool import run_here
from core.players.thinking import Thinkers
from core.storage.backups import restore
from core.storage.database import BeforeUpgrade
from core.storage.transactions import Write
from core.tables.service import TableService
from telegram_bot.chats import Chats
from telegram_bot.delivery import StoredMessages, mark_restored, stored_messages
from telegram_bot.models import APPS, ChatRow


async def restore_bot(
    file: Path,
    url: str,
    clock: Clock,
    *,
    replace: bool,
    before_upgrade: BeforeUpgrade | None = None,
) -> int:
    """Returns how many tables the backup has."""
    plan = partial(_plan, clock)
    return await restore(file, url, APPS, replace=replace, before_upgrade=before_upgrade, plan=plan)


async def _plan(clock: Clock) -> Write:
    """Read the database that is to be replaced, and return the change to make to the backup."""
    messages = await stored_messages(await reachable_people())
    return partial(_amend, clock, await Snapshot.read(), await ChatRow.all(), messages)


async def _amend(
    clock: Clock, replaced: Snapshot, chats: list[ChatRow], messages: StoredMessages
) -> None:
    tables = TableService(clock, Thinkers(clock, run_here).think)
    shared = await carry_over(replaced, tables, partial(_same_groups, chats, Chats(tables)))
    await mark_restored(messages, *shared)


async def _same_groups(replaced: list[ChatRow], chats: Chats) -> dict[int, int]:
    for row in replaced:
        if row.former_chat:
            await chats.migrate(row.former_chat, row.chat)
    return {row.group_id: (await chats.meet(row.chat, "")).id for row in replaced}
