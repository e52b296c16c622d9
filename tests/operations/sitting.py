"""Real processes under test: running a command, and people who play on through its mishaps."""

import asyncio
import os
import sys
from contextlib import suppress
from typing import NamedTuple

import httpx

from core.players import decide
from core.records import Record
from telegram_bot.screens.protocol import CallbackData
from tests.harness.player import as_screen
from tests.harness.process import Command
from tests.harness.wires import free_port
from tests.telegram_bot.screens.kuhhandel.finger import next_step

SCALE = 0.02
PATIENCE = 60
NAMES = ("Ann", "Bo", "Cy")


class Ending(NamedTuple):
    code: int
    output: str

    @property
    def complaint(self):
        """The one line with which it failed."""
        assert self.code == 1 and self.output.count("\n") == 1, self
        return self.output


async def hanpan(*words):
    """Run a command to its end, with this process's settings and folder."""
    assert "HANPAN_API_URL" in os.environ
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "telegram_bot", *words),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        async with asyncio.timeout(PATIENCE):
            output, _ = await process.communicate()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
    return Ending(process.returncode, output.decode())


def another(world, name, folder, **settings):
    """One more process on the world's database, with a port of its own."""
    return Command(name, folder, **world.command.settings | {"port": free_port()} | settings)


async def fetch(url, method="GET", **request):
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as client:
        return await client.request(method, url, **request)


async def health(command):
    return (await fetch(f"http://127.0.0.1:{command.settings['port']}/health")).json()


async def eventually(question):
    """Ask until the answer is true."""
    async with asyncio.timeout(PATIENCE):
        while not (answer := await question()):  # noqa: ASYNC110 - another process tells nobody
            await asyncio.sleep(0.05)
    return answer


async def becomes(command, state):
    async def there():
        return (await health(command))["bot"] == state

    await eventually(there)


class Sitting:
    """Three people at an untimed game of Kuhhandel, whatever it deals them."""

    def __init__(self, world):
        self.world, self.players = world, world.people(*NAMES)

    async def begin(self):
        self.group = await self.world.open_table("/kuhhandel untimed sealed", *self.players)
        self.table = await self.world.table()
        return self

    async def moves(self):
        return await self.world.moves(self.table)

    async def next_tap(self):
        """Who would tap what, once their screen has caught up with the game."""
        moves, options = tuple(await self.moves()), {"bidding": "sealed"}
        game = Record(game="kuhhandel", options=options, players=NAMES, moves=moves).replay()
        view, player = game.view(min(game.asked)), self.players[min(game.asked)]
        move = decide("kuhhandel", "easy", view).move

        def button():
            with suppress(AssertionError, KeyError):
                data = next_step(move, view, None, as_screen(player.screen)).data
                return view.is_open(CallbackData.parse(data).prompt) and data

        await self.world.until(button, PATIENCE)
        return player, player.screen, button()

    async def play_on(self, moves):
        """Make at least so many more moves. Gives all that are stored."""
        goal = len(await self.moves()) + moves
        while len(before := await self.moves()) < goal:
            player, screen, data = await self.next_tap()
            shown = screen.text, screen.keyboard
            await self.world.answer(player.press(screen, data))
            if await self.moves() == before:
                await self.world.until(
                    lambda p=player, old=shown: (p.screen.text, p.screen.keyboard) != old, PATIENCE
                )
        return before
