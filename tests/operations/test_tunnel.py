"""A tunnel never outlives its bot."""

import asyncio
import socket
import sys

import pytest

from tests.operations.processes import eventually
from tests.operations.terminal import FakeCloudflared

HOST = """
import asyncio, sys
from core.text import Translator
from telegram_bot.cli import tunnel

if sys.argv[2] == "no":
    tunnel._die_with_parent = lambda: None

async def main():
    opened = tunnel.Tunnel(sys.argv[1], "http://127.0.0.1", Translator("en"), asyncio.Event())
    async with opened.running():
        await opened.changed.wait()
        print(opened.url, flush=True)
        await asyncio.Event().wait()

asyncio.run(main())
"""


@pytest.mark.long
@pytest.mark.parametrize("system_helps", ["yes", "no"])
async def test_the_tunnel_closes_when_the_bot_is_killed(tmp_path, system_helps):
    fake = FakeCloudflared(tmp_path / "bin")
    command = sys.executable, "-c", HOST, fake.folder / "cloudflared", system_helps
    bot = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)

    async def closed():
        (start,) = fake.starts
        host, port = start[start.index("--metrics") + 1].split(":")
        with socket.socket() as probe:
            return probe.connect_ex((host, int(port)))

    try:
        assert await bot.stdout.readline() == b"https://tunnel-1.example\n"
        assert not await closed()
    finally:
        bot.kill()
        await bot.wait()
    await eventually(closed)
