"""A test's own database: on the PostgreSQL server of HANPAN_TEST_DATABASE_URL, or else SQLite."""

import os
from contextlib import asynccontextmanager
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit

from core.storage.database import open_database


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
async def database_in(folder):
    """An empty database with the core's tables, open."""
    async with scratch_database(folder, durable=False) as url, open_database(url):
        yield
