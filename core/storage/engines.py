"""The two engines, and how a database's address is read for each."""

import re
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tortoise.backends.base.config_generator import expand_db_url

from core.games import Refusal

SILENCE = 10
"""Seconds after which PostgreSQL and a client that hears nothing give each other up."""
_LOCK_WAIT_MS = 1500


class Unusable(Refusal):
    """The database or the backup will not do. The message says why, and what to do."""


def sqlite_file(url: str) -> Path | None:
    """The file at this address, or `None` for PostgreSQL.

    >>> sqlite_file("sqlite:///C:/Games/hanpan.db").as_posix()
    'C:/Games/hanpan.db'
    """
    if not url.startswith("sqlite://"):
        return None
    path = url.removeprefix("sqlite://").partition("?")[0]
    return Path(re.sub(r"^/(?=[A-Za-z]:|~)", "", path)).expanduser()


def sqlite_url(file: Path) -> str:
    return f"sqlite://{file.as_posix()}"


def connection_settings(url: str) -> dict[str, Any]:
    """What Tortoise needs to connect."""
    if file := sqlite_file(url):
        settings = expand_db_url(f"sqlite://file?{url.partition('?')[2]}")
        # Without secure_delete, the name of someone who was forgotten would linger in the file.
        settings["credentials"] |= {"file_path": str(file), "secure_delete": "ON"}
        settings["credentials"].setdefault("busy_timeout", _LOCK_WAIT_MS)
        return settings
    require_asyncpg()
    # Tortoise's reader of addresses knows no `sslmode`, and takes `ssl=false` for true.
    pool: dict[str, object] = {"connect": partial(_pooled, url), "reset": _nothing_to_reset}
    # With a minimum to keep up, asyncpg would log a traceback for each try during an outage.
    pool |= {"minsize": 0}
    return {"engine": "tortoise.backends.asyncpg", "credentials": pool}


def require_asyncpg() -> None:
    if not find_spec("asyncpg"):
        raise Unusable("host-postgres-driver")


async def connect(url: str, **server_settings: str) -> Any:
    """A connection to PostgreSQL."""
    require_asyncpg()
    import asyncpg

    settings = {"application_name": "hanpan", **server_settings}
    try:
        return await asyncpg.connect(url, timeout=SILENCE, server_settings=settings)
    except (ValueError, OverflowError):
        # Its message would quote a piece of the password.
        raise Unusable("host-postgres-url") from None


async def _pooled(url: str, *_: object, **__: object) -> Any:
    # A process that froze in mid-write must not keep its rows locked against its successor.
    return await connect(url, idle_in_transaction_session_timeout=f"{SILENCE}s")


async def _nothing_to_reset(connection: object) -> None:
    """Pooled connections keep no state, so this saves a round trip after each query."""
