"""Running `run_hanpan` commands as real processes, and asking them how they are."""

import asyncio
import os
import sys
from contextlib import suppress
from typing import NamedTuple

import httpx

from tests.harness.process import Command
from tests.harness.transports import free_port

SCALE = 0.02
TIMEOUT = 60


class CommandResult(NamedTuple):
    code: int
    output: str

    @property
    def error_line(self):
        """The one line with which it failed."""
        assert self.code == 1 and self.output.count("\n") == 1, self
        return self.output


async def run_hanpan(*words):
    """Run a command to its end, with this process's settings and folder."""
    assert "HANPAN_API_URL" in os.environ
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "telegram_bot", *words),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        async with asyncio.timeout(TIMEOUT):
            output, _ = await process.communicate()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return CommandResult(process.returncode, output.decode())


def another_process(world, name, folder, **settings):
    """One more process on the world's database, with a port of its own."""
    return Command(name, folder, **world.command.settings | {"port": free_port()} | settings)


async def fetch(url, method="GET", **request):
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=TIMEOUT) as client:
        return await client.request(method, url, **request)


async def health(command):
    return (await fetch(f"http://127.0.0.1:{command.settings['port']}/health")).json()


async def eventually(question):
    """Ask until the answer is true."""
    async with asyncio.timeout(TIMEOUT):
        while not (answer := await question()):  # noqa: ASYNC110 - another process tells nobody
            await asyncio.sleep(0.05)
    return answer


async def wait_for_state(command, state):
    async def there():
        return (await health(command))["bot"] == state

    await eventually(there)
