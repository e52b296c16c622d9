import asyncio
import os
import signal
from functools import partial

import pytest

from core.players.pool import Pool
from tests.harness import virtual_time


@pytest.fixture
async def finish_times(monkeypatch):
    """Run jobs of one virtual second each, given as (owner, priority), on so many workers."""

    async def work(pool, job):
        await asyncio.sleep(1)
        return job()

    async def run(size, jobs):
        pool, began = Pool(size), clock.now()
        return await asyncio.gather(
            *(pool.run(lambda: round(clock.now() - began), *j) for j in jobs)
        )

    monkeypatch.setattr(Pool, "_work", work)
    with virtual_time() as clock:
        yield run


async def test_a_worker_is_kept_for_a_bystander(finish_times):
    assert await finish_times(2, [("hog", 0)] * 4 + [("bystander", 0)]) == [1, 2, 3, 4, 1]


async def test_owners_take_turns(finish_times):
    assert await finish_times(1, [("a", 0)] * 3 + [("b", 0)] * 2) == [1, 3, 5, 2, 4]


async def test_moves_go_before_hints(finish_times):
    assert await finish_times(1, [("a", 1), ("b", 1), ("c", 0)]) == [1, 3, 2]


async def test_a_frozen_worker_is_killed_and_waiting_for_it_is_no_time_out():
    pool = Pool(1)
    try:
        frozen = await pool.run(os.getpid)
        pool._timeout = 0.2
        stuck = asyncio.create_task(pool.run(partial(os.kill, frozen, signal.SIGSTOP)))
        await asyncio.sleep(0.05)
        pool._timeout = 60
        assert await pool.run(os.getpid) != frozen
        with pytest.raises(TimeoutError):
            await stuck
        with pytest.raises(ProcessLookupError):
            os.kill(frozen, 0)
    finally:
        pool.close()
