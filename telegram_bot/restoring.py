"""Makes a backup fit to replace the database, for chats that have seen what came after it."""

from functools import partial
from pathlib import Path

from core.clock import Clock
from core.history.restoring import Replaced, carry_over
from core.players.pool import run_here
from core.players.thinking import Thinkers
from core.storage.backups import restore
from core.storage.database import BeforeUpgrade
from core.storage.transactions import Write
from core.tables.service import TableService
from telegram_bot.delivery import StoredMessages, mark_restored, stored_messages
from telegram_bot.models import APPS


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
    return partial(_amend, clock, await Replaced.read(), await stored_messages())


async def _amend(clock: Clock, replaced: Replaced, messages: StoredMessages) -> None:
    shared = await carry_over(replaced, TableService(clock, Thinkers(clock, run_here).think))
    await mark_restored(messages.only(*shared))
