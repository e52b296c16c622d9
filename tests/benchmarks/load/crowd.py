"""Many tables that tap as fast as their screens allow, and a meter on the bot that serves them."""

import asyncio
import os
import re
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from telegram_bot.sandbox.chats import BOT
from tests.harness import Match, open_world
from tests.harness.match import command_for

PATIENCE = 60


async def taps_of(record, most):
    """Each `(seat, data)` of the record's first taps, at table 1. It makes the loop virtual."""
    async with open_world() as world:
        match = await Match(world, record).begin("untimed")
        earlier = len(world.sandbox.queries)
        for number, _ in enumerate(record.moves, 1):
            # A button on a screen that is behind might never be shown in another run.
            await world.settle()
            await match.play(number)
            if len(world.sandbox.queries) - earlier >= most:
                break
        queries = list(world.sandbox.queries.values())[earlier:][:most]
        return [(match.players.index(query.user), query.data) for query in queries]


@dataclass
class Cost:
    cpu: float = 0
    wall: float = 0


class Meter:
    """Reads Linux's accounts of one process."""

    def __init__(self, pid):
        self._folder = Path(f"/proc/{pid}")

    @property
    def cpu(self):
        fields = (self._folder / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s*(\d+)", (self._folder / "status").read_text())[1]) / 1024

    @contextmanager
    def measuring(self, count):
        """The cost of each of `count` things."""
        cost, cpu, wall = Cost(), self.cpu, time.monotonic()
        yield cost
        cost.cpu, cost.wall = (self.cpu - cpu) / count, (time.monotonic() - wall) / count


@asynccontextmanager
async def metered(module, file, settings, folder):
    """Run one of this package's bots."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("HANPAN_")}
    environment |= {f"HANPAN_{name.upper()}": str(value) for name, value in settings.items()}
    environment |= {"XDG_DATA_HOME": str(folder), "NO_PROXY": "127.0.0.1"}
    command = sys.executable, Path(__file__).with_name(f"{module}.py"), file
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert await process.stdout.readline()
        yield Meter(process.pid)
    finally:
        process.terminate()
        await process.communicate()


class Party:
    """The people of one table."""

    def __init__(self, stage, record):
        self._stage, self._record = stage, record
        self.players = stage.people(*record.players)
        self.group = self.players[0].create_group("Friday", *self.players[1:])

    async def begin(self):
        host, *guests = self.players
        host.say(command_for(self._record, "untimed"), self.group)
        lobby, data = await self._shown(self.group, lambda data: data.startswith("c:join #"))
        self.table = data.rpartition("#")[2]
        taps = [(guest, "c:join #{}") for guest in guests]
        for person, data in [*taps, (host, "c:set #{} draw false"), (host, "c:begin #{}")]:
            await self.answered(person.press(lobby, data.format(self.table)))

    async def play(self, taps):
        for seat, at_first_table in taps:
            player, wanted = self.players[seat], at_first_table.replace(":1:", f":{self.table}:", 1)
            await self.answered(player.press(*await self._shown(player.private, wanted.__eq__)))

    async def answered(self, query):
        await self._stage.until(lambda: query.answered, PATIENCE)

    async def _shown(self, chat, fits):
        def find():
            for message in reversed(chat.messages[-3:]):
                for button in message.keyboard.buttons if message.author is BOT else ():
                    if button.callback_data and fits(button.callback_data):
                        return message, button.callback_data
            return None

        await self._stage.until(find, PATIENCE)
        return find()
