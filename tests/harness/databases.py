"""A test's own database: on the PostgreSQL server of HANPAN_TEST_DATABASE_URL, or else SQLite."""

import os
from contextlib import asynccontextmanager
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit

from core.storage.database import CORE, migrate, open_database
from core.storage.engines import sqlite_file

_migrated_files = {}


@asynccontextmanager
async def scratch_database(folder, *, durable=True):
    """The address of a database that is not made yet. Only a `durable` one waits for the disk."""
    server = os.environ.get("HANPAN_TEST_DATABASE_URL", "")
    if not server.startswith("postgres"):
        yield f"sqlite://{Path(folder) / 'hanpan.db'}" + ("" if durable else "?synchronous=OFF")
        return
    import asyncpg

    async def execute(statement):
        """On a new connection, since a test may restart the server."""
        admin = await asyncpg.connect(server)
        await admin.execute(statement)
        await admin.close()

    name = f"hanpan_test_{token_hex(6)}"
    await execute(f"CREATE DATABASE {name}")
    if not durable:
        await execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await execute(f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def quick_database(folder, apps):
    """The address of a scratch database, for `open_database` with these apps.

    Migrating would be a quarter of a short test, so SQLite's file is made once and then copied.
    """
    async with scratch_database(folder, durable=False) as url:
        file, labels = sqlite_file(url), tuple(apps)
        if file and not file.exists():
            if labels not in _migrated_files:
                await migrate(url, apps)
                _migrated_files[labels] = file.read_bytes()
            file.write_bytes(_migrated_files[labels])
        yield url


@asynccontextmanager
async def database_in(folder):
    """An empty database with the core's tables, open."""
    async with quick_database(folder, CORE) as url, open_database(url):
        yield
