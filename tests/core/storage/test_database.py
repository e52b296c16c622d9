import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from tortoise.migrations.autodetector import MigrationAutodetector

from core.storage.database import CORE, configuration, open_as_it_is, open_database, read_schema
from core.storage.engines import Unusable
from core.storage.models import PersonRow
from core.storage.transactions import OUTAGES, BrokenConstraint, last_write_failed, transact
from telegram_bot.models import APPS, ReceiptRow

pytestmark = pytest.mark.long

DIES_BEFORE_THE_RECORD = """
import asyncio, os, sys
from core.storage import database
from tortoise.migrations.recorder import MigrationRecorder
MigrationRecorder.record_applied = lambda *_: os._exit(9)
asyncio.run(database.migrate(sys.argv[1], database.CORE))
"""
STARTS_ON_CUE = """
import asyncio, sys
from core.storage import database
print(flush=True), input()
asyncio.run(database.migrate(sys.argv[1], database.CORE))
"""
FROM_THE_FUTURE = """INSERT INTO tortoise_migrations (app, name, applied_at)
    VALUES ('core', '9999_future', '2099-01-01 00:00:00+00:00')"""


async def test_no_migration_is_missing(tmp_path):
    url = f"sqlite://{tmp_path}/hanpan.db"
    async with open_as_it_is(url, APPS) as context:
        detector = MigrationAutodetector(context.apps, configuration(url, APPS)["apps"])
        assert await detector.changes() == [], "run python -m tests.scripts.make_migrations"


async def test_rows_outlast_a_later_migration(database_url):
    async with open_database(database_url, CORE):
        await transact(lambda: PersonRow.create(name="안", account=1 << 40))
    async with open_database(database_url, APPS):
        assert await PersonRow.all().values_list("name", "account") == [("안", 1 << 40)]
        assert not await ReceiptRow.exists()


async def test_a_broken_constraint_is_no_outage(database_url):
    async with open_database(database_url, CORE):
        await transact(lambda: PersonRow.create(name="Ann", account=1))
        with pytest.raises(BrokenConstraint) as raised:
            await transact(lambda: PersonRow.create(name="Bo", account=1))
    assert not isinstance(raised.value, OUTAGES) and not last_write_failed()


async def test_a_crash_between_a_migration_and_its_record_does_no_harm(database_url):
    crash = [sys.executable, "-c", DIES_BEFORE_THE_RECORD, database_url]
    assert await asyncio.to_thread(subprocess.call, crash) == 9
    async with open_database(database_url, APPS) as context:
        assert not (await read_schema(context.db(), APPS)).pending


def test_processes_that_start_at_once_migrate_one_after_another(database_url):
    command, pipe = [sys.executable, "-c", STARTS_ON_CUE, database_url], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as one,
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as other,
    ):
        assert one.stdout.readline() and other.stdout.readline()
        for process in one, other:
            process.stdin.write(b"\n")
            process.stdin.flush()
        assert (one.wait(), other.wait()) == (0, 0)


async def test_a_newer_releases_database_is_refused_and_not_migrated(database_url):
    async with open_database(database_url, CORE) as context:
        await context.db().execute_query(FROM_THE_FUTURE)
    with pytest.raises(Unusable, match="host-data-newer"):
        async with open_database(database_url, APPS):
            pass
    async with open_as_it_is(database_url, APPS) as context:
        apps = await context.db().execute_query_dict("SELECT DISTINCT app FROM tortoise_migrations")
    assert apps == [{"app": "core"}]


async def test_a_newer_releases_file_stays_byte_for_byte_the_same(tmp_path):
    file = tmp_path / "hanpan.db"
    async with open_database(f"sqlite://{file}", CORE):
        pass
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(FROM_THE_FUTURE)
    before = file.read_bytes()
    with pytest.raises(Unusable):
        async with open_database(f"sqlite://{file}", APPS):
            pass
    assert file.read_bytes() == before


async def test_the_file_is_its_owners_alone_whatever_its_name(tmp_path):
    file = tmp_path / "한판 #1 @ 100%.db"
    async with open_database(f"sqlite://{file}"):
        assert file.stat().st_size and file.stat().st_mode & 0o077 == 0


async def test_a_hosted_servers_address_is_understood(postgres):
    async with open_as_it_is(f"{postgres.url}?sslmode=disable", CORE) as context:
        assert await context.db().execute_query_dict("SELECT 1 AS one") == [{"one": 1}]
    with pytest.raises(ConnectionError, match="SSL"):
        async with open_as_it_is(f"{postgres.url}?sslmode=require", CORE):
            pass
