"""All-or-nothing writes, and the errors that mean the database is locked, full or away."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from tortoise import exceptions
from tortoise.connection import get_connection
from tortoise.transactions import in_transaction

Write = Callable[[], Awaitable[object]]

OUTAGES: tuple[type[Exception], ...] = (
    exceptions.OperationalError,
    exceptions.DBConnectionError,
    exceptions.TransactionManagementError,
    sqlite3.Error,
    OSError,
)
with suppress(ImportError):
    import asyncpg

    OUTAGES += (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class BrokenConstraint(Exception):
    """The database is well, and refuses this write: a race was lost, or there is a bug."""


_failures = 0
_last_write_failed = False
_fences: list[Callable[[], None]] = []


@contextmanager
def fenced(require: Callable[[], None]) -> Iterator[None]:
    """Call `require` before each of this process's commits. It raises to forbid one."""
    _fences.append(require)
    try:
        yield
    finally:
        _fences.remove(require)


def pass_fences() -> None:
    """The last step before a commit."""
    for require in _fences:
        require()


def last_write_failed() -> bool:
    """A database that is full or locked still answers every read."""
    return _last_write_failed


async def transact(*writes: Write) -> None:
    """Make the writes in order, in one transaction."""
    global _last_write_failed
    # Tortoise never releases its lock if a task is cancelled while entering a transaction.
    task = asyncio.create_task(_transact(writes))
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(task, return_exceptions=True)
        raise
    except exceptions.IntegrityError as error:
        raise BrokenConstraint(*error.args) from error
    except OUTAGES:
        _last_write_failed = True
        raise
    _last_write_failed = False


async def _transact(writes: tuple[Write, ...]) -> None:
    global _failures
    failures_before = _failures
    async with in_transaction() as transaction:
        if _failures != failures_before:
            # Queued writes would each wait out the same lock, one after another.
            raise exceptions.OperationalError("the write ahead of this one failed")
        try:
            for write in writes:
                await write()
            pass_fences()
            # Left to Tortoise, a failed commit is not rolled back, and the next BEGIN commits it.
            await transaction.commit()
        except exceptions.IntegrityError:
            raise
        except OUTAGES:
            _failures += 1
            raise


async def scrub() -> None:
    """Remove erased rows from SQLite's log. PostgreSQL's go at its next vacuum."""
    connection = get_connection("default")
    if connection.capabilities.dialect == "sqlite":
        await connection.execute_query("PRAGMA wal_checkpoint(TRUNCATE)")
