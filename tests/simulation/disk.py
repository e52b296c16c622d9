"""Makes the bot's SQLite connection fail: unreachable, locked or full."""

import sqlite3
from contextlib import closing, contextmanager

from tortoise import connections

from core.storage.engines import sqlite_file
from core.storage.transactions import fenced


class Disk:
    """Wraps the database connection of a running `World`'s bot."""

    def __init__(self, world):
        self._file = sqlite_file(world.database_url)
        self.gone = False
        self.before_each_step = None

    async def attach(self, world):
        async def connection():
            return connections.get("default")._connection

        sqlite = await world.ask(connection)
        self._raw, execute = sqlite._conn, sqlite._execute
        # SQLite waits for a lock in real time, and blocks the loop that would release it.
        self._raw.execute("PRAGMA busy_timeout=0").close()

        async def guarded(step, *arguments, **more):
            if self.before_each_step:
                self.before_each_step()
            if self.gone and self._needs_the_file(step.__name__, arguments):
                raise sqlite3.OperationalError("disk I/O error")
            return await execute(step, *arguments, **more)

        sqlite._execute, self.gone, self.before_each_step = guarded, False, None
        return self

    def _needs_the_file(self, step, arguments):
        if step == "commit":
            return self._raw.in_transaction
        return step not in ("rollback", "close") and arguments[:1] != ("BEGIN",)

    @contextmanager
    def away(self):
        self.gone = True
        try:
            yield
        finally:
            self.gone = False

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self._file, timeout=0, isolation_level=None)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def full(self):
        """Each transaction is written, and then fails at its commit."""

        def refuse():
            raise sqlite3.OperationalError("database or disk is full")

        with fenced(refuse):
            yield
