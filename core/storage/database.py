"""Opening the database, and bringing it up to date."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from tortoise.backends.base.config_generator import expand_db_url
from tortoise.context import TortoiseContext
from tortoise.migrations.executor import MigrationExecutor

CORE = {"core": "core.storage"}
"""Each app's label, and the package that holds its `models` and `migrations`."""

_LOCK_WAIT_MS = 1500


def configuration(url: str, apps: Mapping[str, str]) -> dict[str, Any]:
    connection = expand_db_url(url)
    if url.startswith("sqlite"):
        connection["credentials"].setdefault("busy_timeout", _LOCK_WAIT_MS)
    return {
        "connections": {"default": connection},
        "apps": {
            label: {"models": [f"{package}.models"], "migrations": f"{package}.migrations"}
            for label, package in apps.items()
        },
    }


@asynccontextmanager
async def open_database(url: str, apps: Mapping[str, str] = CORE) -> AsyncIterator[None]:
    """Create or migrate the database, and open it to this task and to those that it starts."""
    config = configuration(url, apps)
    async with TortoiseContext() as context:
        await context.init(config)
        await MigrationExecutor(context.db(), config["apps"]).migrate()
    async with TortoiseContext() as context:
        await context.init(config)
        yield
