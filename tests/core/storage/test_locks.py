import asyncio
import subprocess
import sys
import time

import pytest

from core.storage import locks
from core.storage.database import CORE, migrate, open_as_it_is, open_database, read_schema
from core.storage.models import PersonRow
from core.storage.transactions import fenced, transact

HOLDS_IT = """
import asyncio, sys
from core.storage import locks
async def main():
    async with locks.holding(sys.argv[1], locks.BOT):
        print(flush=True)
        await asyncio.sleep(600)
asyncio.run(main())
"""


async def take(url, name=locks.BOT, **how):
    async with locks.holding(url, name, **how):
        return True


async def test_a_lock_has_one_holder_until_that_one_is_killed(database_url):
    command = [sys.executable, "-c", HOLDS_IT, database_url]
    holder = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
    try:
        assert await holder.stdout.readline()
        with pytest.raises(locks.Taken):
            await take(database_url)
        assert await take(database_url, locks.MIGRATION)
        waiting = asyncio.create_task(take(database_url, wait=True))
        assert not (await asyncio.wait([waiting], timeout=0.3))[0]
    finally:
        holder.kill()
        await holder.communicate()
    assert await asyncio.wait_for(waiting, 30)


async def test_a_link_to_the_file_shares_its_lock(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "hanpan.db")
    async with locks.holding(f"sqlite://{tmp_path}/hanpan.db", locks.BOT):
        with pytest.raises(locks.Taken):
            await take(f"sqlite://{tmp_path}/link.db")


@pytest.mark.parametrize("engine", ["postgres"], indirect=True)
@pytest.mark.long
async def test_a_holder_that_froze_loses_its_lock_and_writes_no_more(database_url, monkeypatch):
    monkeypatch.setattr(locks, "SILENCE", 2)
    async with open_database(database_url):
        with pytest.raises(locks.Lost):
            async with locks.holding(database_url, locks.BOT):
                await transact(lambda: PersonRow.create(name="before"))
                time.sleep(2.2)  # noqa: ASYNC251 - the whole process stands still
                try:
                    await asyncio.sleep(30)
                finally:
                    await transact(lambda: PersonRow.create(name="last words"))
        assert await PersonRow.all().values_list("name", flat=True) == ["before"]
    assert await take(database_url)


async def test_a_migration_that_has_lost_its_lock_is_not_committed(database_url):
    def lost():
        raise locks.Lost

    with fenced(lost), pytest.raises(locks.Lost):
        await migrate(database_url, CORE)
    async with open_as_it_is(database_url, CORE) as context:
        assert not (await read_schema(context.db(), CORE)).applied
