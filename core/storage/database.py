"""Opening the database, and bringing it up to date."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from tortoise import BaseDBAsyncClient
from tortoise.backends.base.executor import EXECUTOR_CACHE
from tortoise.context import TortoiseContext
from tortoise.migrations.executor import MigrationExecutor, MigrationTarget
from tortoise.migrations.graph import MigrationKey
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.transactions import in_transaction

from core.storage import locks
from core.storage.engines import Unusable, connection_settings, sqlite_file
from core.storage.transactions import pass_fences

Apps = Mapping[str, str]
"""Each app's label, and the package that holds its `models` and `migrations`."""

BeforeUpgrade = Callable[[], Awaitable[object]]
"""Called before a database that an earlier release made is migrated."""

CORE = {"core": "core.storage"}


class Schema(NamedTuple):
    """How far a database has come through this release's migrations."""

    applied: set[MigrationKey]
    pending: set[MigrationKey]


def configuration(url: str, apps: Apps) -> dict[str, Any]:
    return {"connections": {"default": connection_settings(url)}, "apps": _modules(apps)}


def _modules(apps: Apps) -> dict[str, Any]:
    return {
        label: {"models": [f"{package}.models"], "migrations": f"{package}.migrations"}
        for label, package in apps.items()
    }


@asynccontextmanager
async def open_database(
    url: str, apps: Apps = CORE, before_upgrade: BeforeUpgrade | None = None
) -> AsyncIterator[TortoiseContext]:
    """Create or migrate the database, and open it to this task and to those that it starts."""
    await migrate(url, apps, before_upgrade=before_upgrade)
    async with open_as_it_is(url, apps) as context:
        yield context


@asynccontextmanager
async def open_as_it_is(url: str, apps: Apps) -> AsyncIterator[TortoiseContext]:
    if file := sqlite_file(url):
        # If aiosqlite is the one to fail, its thread outlives the loop and prints a traceback.
        sqlite3.connect(file).close()
    # Tortoise would reuse the SQL that it wrote for the last database, in that one's dialect.
    EXECUTOR_CACHE.clear()
    async with TortoiseContext() as context:
        await context.init(configuration(url, apps))
        # Fail here: Tortoise takes any error in reading its migrations for an empty database.
        await context.db().execute_query("SELECT 1")
        yield context


async def read_schema(connection: BaseDBAsyncClient, apps: Apps) -> Schema:
    """Raises `Unusable` if a later release has been here."""
    loader = MigrationExecutor(connection, _modules(apps)).loader
    await loader.build_graph()
    known = set(loader.graph.nodes)
    applied = {key for key in await loader.recorder.applied_migrations() if key.app_label in apps}
    if applied - known:
        raise Unusable("host-data-newer")
    return Schema(applied, known - applied)


async def migrate(
    url: str,
    apps: Apps,
    only: Collection[MigrationKey] | None = None,
    before_upgrade: BeforeUpgrade | None = None,
) -> None:
    """Apply what is pending, all or nothing, and one process at a time."""
    if (file := sqlite_file(url)) and not file.exists():
        # It holds every player's cards.
        file.touch(0o600)
    async with locks.holding(url, locks.MIGRATION, wait=True), open_as_it_is(url, apps) as context:
        applied, pending = await read_schema(context.db(), apps)
        if not (wanted := [key for key in pending if only is None or key in only]):
            return
        if applied and before_upgrade:
            await before_upgrade()
        await MigrationExecutor(context.db(), _modules(apps)).migrate(targets=[])
        # By itself Tortoise records a migration after its commit, and a crash can come between.
        async with in_transaction() as transaction:
            executor = MigrationExecutor(transaction, _modules(apps))
            executor.recorder = _Recorder(transaction)
            await executor.migrate([MigrationTarget(key.app_label, key.name) for key in wanted])
            # If this took long enough to lose the lock, another process may have migrated since.
            pass_fences()


class _Recorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: object) -> None:
        """Its table is made beforehand: on SQLite, making it here would end the transaction."""
