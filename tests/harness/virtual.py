"""A virtual clock: time jumps whenever every task waits, and a seed repeats a run exactly."""

import asyncio
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import looptime

from core.clock import Clock

EPOCH = 1_800_000_000


@contextmanager
def virtual_time():
    """Put the running loop on virtual time for the rest of its life, and give its `Clock`.

    Time would run away from a thread, so SQLite and the executor's jobs run on the loop itself.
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
    ):
        yield Clock(now=lambda: EPOCH + loop.time())
