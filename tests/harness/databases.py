"""A test's own database: on the PostgreSQL server of HANPAN_TEST_DATABASE_URL, or else SQLite."""

import asyncio
import atexit
import os
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit

from core.storage.database import CORE, migrate, open_database
from core.storage.engines import sqlite_file

_migrated = {}
"""By server and apps: the bytes of a migrated SQLite file, or the name of a template database."""


def _server():
    server = os.environ.get("HANPAN_TEST_DATABASE_URL", "")
    return server if server.startswith("postgres") else ""


def _address(server, name):
    return urlsplit(server)._replace(path=f"/{name}").geturl()


async def _execute(server, statement):
    """On a new connection, since a test may restart the server."""
    import asyncpg

    admin = await asyncpg.connect(server)
    await admin.execute(statement)
    await admin.close()


@asynccontextmanager
async def scratch_database(folder, *, durable=True, template="template1"):
    """The address of a database that is not made yet. Only a `durable` one waits for the disk."""
    if not (server := _server()):
        yield f"sqlite://{Path(folder) / 'hanpan.db'}" + ("" if durable else "?synchronous=OFF")
        return
    name = f"hanpan_test_{token_hex(6)}"
    await _execute(server, f"CREATE DATABASE {name} TEMPLATE {template}")
    if not durable:
        await _execute(server, f"ALTER DATABASE {name} SET synchronous_commit = off")
    try:
        yield _address(server, name)
    finally:
        await _execute(server, f"DROP DATABASE {name} WITH (FORCE)")


def _drop_template(server, name):
    with suppress(OSError):  # A server that the tests started has gone already.
        asyncio.run(_execute(server, f"DROP DATABASE {name} WITH (FORCE)"))


@asynccontextmanager
async def quick_database(folder, apps):
    """The address of a scratch database, for `open_database` with these apps.

    Migrating would be most of a short test, so a database is migrated once and then copied.
    """
    key = (server := _server()), *apps
    if server and key not in _migrated:
        await _execute(server, f"CREATE DATABASE {(name := f'hanpan_template_{token_hex(6)}')}")
        atexit.register(_drop_template, server, name)
        await migrate(_address(server, name), apps)
        _migrated[key] = name
    async with scratch_database(folder, durable=False, template=_migrated.get(key)) as url:
        if (file := sqlite_file(url)) and not file.exists():
            if key not in _migrated:
                await migrate(url, apps)
                _migrated[key] = file.read_bytes()
            file.write_bytes(_migrated[key])
        yield url


@asynccontextmanager
async def database_in(folder):
    """An empty database with the core's tables, open."""
    async with quick_database(folder, CORE) as url, open_database(url):
        yield
