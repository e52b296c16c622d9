"""Locks between the processes that share a database. A process that dies lets go at once."""

import asyncio
import sqlite3
import time
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from core.storage.engines import SILENCE, connect, sqlite_file
from core.storage.transactions import OUTAGES, fenced

BOT, MIGRATION = "bot", "migration"
_RETRY, _HEARTBEAT = 0.2, 1


class Taken(Exception):
    """Another process holds the lock."""


class Lost(ConnectionError):
    """The lock may have passed to another process."""

    def __init__(self) -> None:
        super().__init__("the connection that held its lock is gone")


@asynccontextmanager
async def holding(url: str, name: str, *, wait: bool = False) -> AsyncIterator[None]:
    """Hold the lock, or raise `Taken`.

    If it is lost, no more is written, the block is cancelled and `Lost` is raised.
    """
    file = sqlite_file(url)
    async with _file_lock(_beside(file, name), wait) if file else _advisory_lock(url, name, wait):
        yield


async def _try_later(wait: bool) -> None:
    if not wait:
        raise Taken
    await asyncio.sleep(_RETRY)


def _beside(database: Path, name: str) -> str:
    return f"{database.resolve()}-{name}-lock"


@asynccontextmanager
async def _file_lock(path: str, wait: bool) -> AsyncIterator[None]:
    """An open transaction on an empty file, since SQLite knows how to lock on every system."""
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as lock:
        while not _begin(lock):
            await _try_later(wait)
        yield


def _begin(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return lock.in_transaction


@asynccontextmanager
async def _advisory_lock(url: str, name: str, wait: bool) -> AsyncIterator[None]:
    # The server hangs up on a holder that has frozen or been cut off, which frees the lock.
    connection = await connect(
        url, application_name=f"hanpan {name} lock", idle_session_timeout=f"{SILENCE}s"
    )
    try:
        lease, key = _Lease(connection), zlib.crc32(f"hanpan {name}".encode())
        while not await lease.ask("SELECT pg_try_advisory_lock($1)", key):
            await _try_later(wait)
        async with lease.kept():
            yield
    finally:
        connection.terminate()


class _Lease:
    """Knows until when the server is sure to keep a connection, and so its lock."""

    def __init__(self, connection: Any) -> None:
        self._connection, self._until = connection, 0.0

    async def ask(self, query: str, *arguments: object) -> Any:
        asked_at = time.monotonic()
        answer = await self._connection.fetchval(query, *arguments, timeout=SILENCE / 2)
        self._until = asked_at + SILENCE - _HEARTBEAT
        return answer

    def require(self) -> None:
        if self._connection.is_closed() or time.monotonic() > self._until:
            raise Lost

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(None) as block:
                renewing = asyncio.create_task(self._renew(block))
                try:
                    with fenced(self.require):
                        yield
                finally:
                    renewing.cancel()
        except TimeoutError:
            if block.expired():
                raise Lost from None
            raise

    async def _renew(self, block: asyncio.Timeout) -> None:
        hung_up = asyncio.get_running_loop().create_future()
        self._connection.add_termination_listener(hung_up.set_result)
        try:
            while True:
                await asyncio.wait([hung_up], timeout=_HEARTBEAT)
                await self.ask("SELECT 1")
        except OUTAGES:
            self._until = 0
            block.reschedule(0)
