"""Backups. From either engine, one is an SQLite database in gzip.

So gzip's checksum finds any damage, and the ordinary migrations bring an old one up to date.
"""

import glob
import gzip
import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tortoise import BaseDBAsyncClient, Model
from tortoise.connection import get_connection
from tortoise.exceptions import OperationalError
from tortoise.transactions import in_transaction

from core.storage import locks
from core.storage.database import (
    Apps,
    BeforeUpgrade,
    migrate,
    open_as_it_is,
    open_database,
    read_schema,
)
from core.storage.engines import Unusable, sqlite_file, sqlite_url
from core.storage.models import TableRow
from core.storage.transactions import Write, transact

UPGRADE_BACKUPS = 3
_BATCH = 5000
_LEAST_PAGE = 512
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3\0"
_OUR_TABLES = """SELECT name FROM sqlite_master
    WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != 'tortoise_migrations'"""


class NotEmpty(Exception):
    """A restore would overwrite what is stored."""


async def back_up(url: str, apps: Apps, file: Path) -> int:
    """Save the database as it is at one moment, while play goes on. Returns how many games."""
    applied = None
    if not (source := sqlite_file(url)) or source.exists():
        async with open_as_it_is(url, apps) as context:
            applied = (await read_schema(context.db(), apps)).applied
    if not applied:
        raise Unusable("backup-no-database")
    with TemporaryDirectory(prefix=".hanpan-", dir=file.parent) as folder:
        copy = Path(folder, "copy.db")
        await migrate(sqlite_url(copy), apps, only=applied)
        async with open_as_it_is(url, apps), in_transaction() as snapshot:
            if not source:
                await snapshot.execute_query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            games = await TableRow.all().count()
            await _read_into(copy, snapshot)
        _pack(copy, file)
    return games


async def back_up_before_upgrade(url: str, apps: Apps, folder: Path) -> Path:
    """Into this folder, which keeps only the last few such backups of the database."""
    name = f"{file.stem if (file := sqlite_file(url)) else 'postgres'}-before-upgrade-"
    backup = folder / f"{name}{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.db.gz"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)  # noqa: ASYNC240 - nothing else runs yet
        await back_up(url, apps, backup)
        earlier = sorted(set(folder.glob(f"{glob.escape(name)}*.db.gz")) - {backup})  # noqa: ASYNC240
        for old in earlier[: 1 - UPGRADE_BACKUPS]:
            old.unlink()
    except OSError as error:
        raise Unusable(
            "host-upgrade-unsaved", folder=str(folder), cause=str(error.strerror)
        ) from None
    return backup


async def _read_into(file: Path, source: BaseDBAsyncClient) -> None:
    with closing(sqlite3.connect(file)) as copy:
        copy.execute("PRAGMA journal_mode=OFF")
        for (table,) in copy.execute(_OUR_TABLES).fetchall():
            columns = [row[1] for row in copy.execute(f'PRAGMA table_info("{table}")')]
            insert, last = _insert(table, columns, ["?"] * len(columns)), 0
            page = f"{_select(table, columns)} WHERE id > {{}} ORDER BY id LIMIT {_BATCH}"
            while rows := (await source.execute_query(page.format(last)))[1]:
                copy.executemany(insert, map(tuple, rows))
                last = rows[-1]["id"]
        copy.commit()


def _pack(copy: Path, file: Path) -> None:
    """The file appears only once it is whole."""
    packed = copy.with_suffix(".gz")
    try:
        packed.touch(0o600)
        with copy.open("rb") as source, packed.open("wb") as raw:
            with gzip.GzipFile("hanpan.db", "wb", 6, raw) as target:
                shutil.copyfileobj(source, target)
            raw.flush()
            os.fsync(raw.fileno())
        packed.replace(file)
    except OSError as error:
        raise Unusable("host-unwritable", file=str(file), cause=str(error.strerror)) from None


async def restore(
    file: Path,
    url: str,
    apps: Apps,
    *,
    replace: bool = False,
    before_upgrade: BeforeUpgrade | None = None,
    plan: Callable[[], Awaitable[Write]] | None = None,
) -> int:
    """Fill the database from a backup or an SQLite file, all or nothing. Returns how many games.

    `plan` reads the database as it is, and gives a change to make to a copy of the backup first.
    Raises `locks.Taken` while a bot is running, and `NotEmpty` unless told to `replace`.
    """
    with TemporaryDirectory(prefix="hanpan-") as folder:
        copy = Path(folder, "copy.db")
        await _prepare(file, copy, apps)
        async with locks.holding(url, locks.BOT):
            async with open_database(url, apps, before_upgrade) as context:
                assert context.apps
                models = _parents_first(context.apps.get_models_iterable())
                if not replace and any([await model.exists() for model in models]):
                    raise NotEmpty
                amend = plan and await plan()
            if amend:
                async with open_as_it_is(f"{sqlite_url(copy)}?synchronous=OFF", apps):
                    await amend()
            async with open_as_it_is(url, apps):
                with closing(sqlite3.connect(copy)) as source:
                    await transact(lambda: _write_from(source, models))
                return await TableRow.all().count()


async def _prepare(file: Path, copy: Path, apps: Apps) -> None:
    """Make a copy that is proved whole, in this release's schema."""
    try:
        _unpack(file, copy)
        with closing(sqlite3.connect(copy)) as database:
            if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError
            if database.execute("PRAGMA foreign_key_check").fetchone():
                raise sqlite3.DatabaseError
        async with open_as_it_is(sqlite_url(copy), apps) as context:
            if not (await read_schema(context.db(), apps)).applied:
                raise Unusable("backup-foreign", file=str(file))
        await migrate(sqlite_url(copy), apps)
    except (EOFError, gzip.BadGzipFile, zlib.error, sqlite3.DatabaseError, OperationalError):
        raise Unusable("backup-damaged", file=str(file)) from None
    except OSError as error:
        folder, cause = str(copy.parent), str(error.strerror)
        raise Unusable("backup-no-room", file=str(file), folder=folder, cause=cause) from None


def _unpack(file: Path, copy: Path) -> None:
    with file.open("rb") as source:
        head = source.read(len(_SQLITE))
    if head == _SQLITE:
        # SQLite would fill a last page that is cut short with zeros.
        if file.stat().st_size % _LEAST_PAGE:
            raise EOFError
        # Unlike a copy of its bytes, this takes in what is still in the write-ahead log.
        with closing(sqlite3.connect(file)) as plain, closing(sqlite3.connect(copy)) as database:
            plain.backup(database)
    elif head.startswith(_GZIP):
        with gzip.open(file) as packed, copy.open("wb") as target:
            shutil.copyfileobj(packed, target)
    else:
        raise Unusable("backup-foreign", file=str(file))


def _parents_first(models: Iterable[type[Model]]) -> list[type[Model]]:
    def parents(model: type[Model]) -> list[type[Model]]:
        described = model.describe(serializable=False)
        return [link["python_type"] for link in described["fk_fields"] + described["o2o_fields"]]

    return list(TopologicalSorter({model: parents(model) for model in models}).static_order())


async def _write_from(source: sqlite3.Connection, models: list[type[Model]]) -> None:
    target = get_connection("default")
    postgres = target.capabilities.dialect == "postgres"
    for model in reversed(models):
        await model.all().delete()
    for model in models:
        described = model.describe(serializable=False)
        fields = described["pk_field"], *described["data_fields"]
        table, columns = described["table"], [field["db_column"] for field in fields]
        marks = [f"${number}" if postgres else "?" for number, _ in enumerate(columns, 1)]
        cursor = source.execute(_select(table, columns))
        while rows := cursor.fetchmany(_BATCH):
            values = [[*map(_typed, row, fields)] for row in rows]
            await target.execute_many(_insert(table, columns, marks), values)
        if postgres:
            # Only ever forwards, since a rollback would not undo it.
            sequence = f"pg_get_serial_sequence('\"{table}\"', 'id')"
            highest = f'greatest((SELECT max(id) FROM "{table}"), nextval({sequence}))'
            await target.execute_query(f"SELECT setval({sequence}, {highest})")


def _typed(cell: object, field: dict[str, Any]) -> object:
    """SQLite has no booleans."""
    return bool(cell) if field["python_type"] is bool and cell is not None else cell


def _select(table: str, columns: list[str]) -> str:
    return f'SELECT {_quoted(columns)} FROM "{table}"'


def _insert(table: str, columns: list[str], marks: list[str]) -> str:
    return f'INSERT INTO "{table}" ({_quoted(columns)}) VALUES ({", ".join(marks)})'


def _quoted(columns: list[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)
