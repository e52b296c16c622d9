"""A virtual clock: time jumps whenever every task waits, and a seed repeats a run exactly."""

import asyncio
import os
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pkgutil import resolve_name
from types import SimpleNamespace
from unittest.mock import patch

import looptime

from core.clock import Clock

EPOCH = 1_800_000_000
_ROUND_TRIPS = (
    "asyncpg.connect",
    *(f"asyncpg.Pool.{name}" for name in ("release", "close")),
    *(
        f"asyncpg.Connection.{name}"
        for name in ("execute", "executemany", "fetch", "fetchrow", "fetchval", "close")
    ),
)


@contextmanager
def virtual_time():
    """Put the running loop on virtual time for the rest of its life, and give its `Clock`.

    Time would jump ahead while a thread works, so SQLite and executor jobs run on the loop itself.
    It stands still while PostgreSQL is being waited for.
    """
    loop = looptime.patch_event_loop(asyncio.get_running_loop(), noop_cycles=0)

    def run_job(job):
        future, function = job
        try:
            result = function()
        except Exception as error:
            if future and not future.done():
                future.set_exception(error)
        else:
            if future and not future.done():
                future.set_result(result)

    def run_in_executor(_executor, function, *args):
        future = loop.create_future()
        loop.call_soon(run_job, (future, lambda: function(*args)))
        return future

    jobs = SimpleNamespace(put_nowait=lambda job: loop.call_soon(run_job, job))
    with (
        patch.object(loop, "run_in_executor", run_in_executor),
        patch("aiosqlite.core.SimpleQueue", lambda: jobs),
        patch("aiosqlite.core.Thread", lambda **_: SimpleNamespace(start=lambda: None)),
        ExitStack() as patches,
    ):
        for each in _postgres_patches() if find_spec("asyncpg") else ():
            patches.enter_context(each)
        yield Clock(now=lambda: EPOCH + loop.time(), wall=lambda: EPOCH + loop.time())


def _postgres_patches():
    create_pool = resolve_name("asyncpg.create_pool")
    # Several connections would race, and a seed would not repeat its run.
    yield patch("asyncpg.create_pool", lambda *a, **k: create_pool(*a, **k | {"max_size": 1}))
    yield from (patch(name, _instant(resolve_name(name))) for name in _ROUND_TRIPS)


def _instant(call):
    """Time jumps only when the loop is idle, so keep it busy until the server has answered."""

    async def keep_busy():
        while True:
            await asyncio.sleep(0)
            os.sched_yield()

    async def instant(*args, **kwargs):
        busy = asyncio.create_task(keep_busy())
        try:
            return await call(*args, **kwargs)
        finally:
            busy.cancel()

    return instant
