"""The installed commands as real processes, in real time."""

import asyncio
import os
import signal
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from core.clock import Clock
from core.storage.database import open_database
from telegram_bot.models import APPS
from tests.harness.databases import scratch_database
from tests.harness.transports import free_port, on_loopback
from tests.harness.world import BaseWorld, ContextTask

START_UP = 60
QUIET = 6
"""Seconds, before scaling: longer than any chat's rate limit delays a message."""


class Command:
    """`hanpan NAME`, public and with only the settings given: `port=8000` sets HANPAN_PORT."""

    def __init__(self, name, folder, **settings):
        self._name, self._folder = name, Path(folder)
        self._log = self._folder / f"{name}-{token_hex(4)}.log"
        self.settings = {"access": "anyone", **settings}
        self.process = None

    @property
    def log(self):
        """All that its runs have printed."""
        return self._log.read_text(encoding="utf-8")

    async def start(self):
        """Returns once it has printed its first line, which says that it is running."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("HANPAN_")}
        environment |= {f"HANPAN_{key.upper()}": str(v) for key, v in self.settings.items()}
        environment |= {"XDG_DATA_HOME": str(self._folder), "NO_PROXY": "127.0.0.1", "LC_ALL": "C"}
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "telegram_bot", self._name),
                cwd=self._folder,
                env=environment,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        async with asyncio.timeout(START_UP):
            assert await self.process.stdout.readline(), f"it did not start:\n{self.log}"

    async def stop(self, by=signal.SIGTERM):
        """Gives the exit code."""
        if self.process and self.process.returncode is None:
            self.process.send_signal(by)
            await self.process.communicate()
        return self.process and self.process.returncode

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.stop(signal.SIGKILL)
            raise
        return self

    async def __aexit__(self, *_):
        await self.stop()


class ProcessWorld(BaseWorld):
    command: Command
    viewer_url: str

    async def start(self):
        await self.command.start()

    async def stop(self):
        return await self.command.stop()

    async def kill(self):
        await self.command.stop(signal.SIGKILL)

    async def settle(self, within=60):
        """Wait until the bot has read all that was sent, and has then been quiet for a while."""
        seen = None
        async with asyncio.timeout(within):
            while seen != self.sandbox.revision or self.sandbox.updates.pending:
                seen = self.sandbox.revision
                await asyncio.sleep(max(self.clock.span(QUIET), 0.5))


@asynccontextmanager
async def open_process(*, scale=0.1, name="run", **settings):
    """A `ProcessWorld`: `hanpan run` and a sandbox, both at this HANPAN_TIME_SCALE."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        world = ProcessWorld(
            Clock(scale), await stack.enter_async_context(scratch_database(folder))
        )
        world.api_url = await stack.enter_async_context(on_loopback(world.faults))
        usual = {
            "token": world.sandbox.token,
            "api_url": world.api_url,
            "database_url": world.database_url,
            "port": free_port(),
            "time_scale": scale,
        }
        world.command = Command(name, folder, **usual | settings)
        world.viewer_url = f"http://127.0.0.1:{world.command.settings['port']}"
        stack.push_async_callback(world.sandbox.updates.set_webhook, None)
        await stack.enter_async_context(world.command)
        world._database = ContextTask(open_database(world.database_url, APPS))
        await world._database.entered()
        stack.push_async_callback(world._database.leave)
        yield world
