"""Many live tables of four on one token, with everybody in the Mini App.

python -m tests.benchmarks.mini_app_load [--tables 100] [--seconds 300]

`hanpan run` is a process of its own, in real time, and the sandbox holds it to Telegram's limits
while the groups' boards go on being edited. Half the tables play each game. A player long-polls as
the page does, and answers 2 to 6 seconds after being asked. A move's delay runs from sending it
until another seat has read its frame. All the tables begin together, with everybody at Tichu asked
at once, so the first 30 s are a rush. It is reported apart from the `--seconds` that follow it, and
then with them. Linux only.
"""

import asyncio
import gzip
import re
import time
from contextlib import suppress
from operator import add
from random import Random
from statistics import quantiles
from typing import NamedTuple
from urllib.parse import urlencode, urljoin

import click
from msgspec import Struct, json

from core.games import GAMES
from core.storage.models import TableRow
from core.tables.public.views import Stage
from telegram_bot.sandbox.demo.launch import init_data_of
from tests.benchmarks.meter import Meter
from tests.contract.playing import harness_of
from tests.harness import board, open_process, transcript

THINKING = 2, 6
RUSH = 30
OPENED_AT_ONCE = 20


class Frame(Struct):
    turn: str


class Update(Struct):
    cursor: dict
    frames: list[Frame]


class Period(NamedTuple):
    seconds: int
    cpu: float
    statuses: list[int]
    delays: list[float]

    def __str__(self):
        moves, cuts = self.statuses.count(200), quantiles(self.delays, n=100)
        delays = ", ".join(f"p{p} {1000 * cuts[p - 1]:.0f} ms" for p in (50, 95, 99))
        return (
            f"{moves / self.seconds:.1f} moves a second, {len(self.statuses) - moves} refused; "
            f"{delays}; CPU {1000 * self.cpu / moves:.1f} ms a move, "
            f"{self.cpu / self.seconds:.0%} of a core"
        )


class Connection:
    """HTTP by hand, since httpx would take more of the machine than the bot does."""

    def __init__(self, port, init_data=""):
        self._port, self._init_data, self._streams, self._used = port, init_data, None, 0
        self.received = 0

    async def request(self, path, body=None):
        if time.monotonic() - self._used > 4:  # The server closes an idle one after 5 s.
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), content = self._streams, json.encode(body) if body else b""
        headers = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n"
            f"Authorization: tma {self._init_data}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(headers.encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self._used, self.received = time.monotonic(), self.received + len(content)
        return int(head[9:12]), gzip.decompress(content) if b"encoding: gzip" in head else content

    def close(self):
        if self._streams:
            self._streams[1].close()


class Table:
    def __init__(self, world, game, rng):
        self.world, self.game, self.rng = world, game, rng
        self.people = world.people("Ann", "Bo", "Cy", "Di")
        self.moving, self.unseen = asyncio.Lock(), {person: [] for person in self.people}
        self.delays, self.statuses, self.connections, self.touched = [], [], [], {}

    async def begin(self):
        host, *guests = self.people
        self.group = group = host.create_group("Friday", *guests)
        host.say(f"/{self.game} live", group)
        number = await self._until(lambda: re.search(r"#(\d+)", board(group).text)[1])
        for person, command in *((guest, "join") for guest in guests), (host, "begin"):
            person.press(board(group), f"c:{command} #{number}")
        await self._until(
            lambda: f"c:peek #{number}" in [b.callback_data for b in board(group).keyboard.buttons]
        )
        row = await self.world.ask(lambda: TableRow.get(id=number))
        assert row.stage == Stage.PLAYING, transcript(group)
        self.path = f"/play/{row.key}"

    async def _until(self, found):
        for _ in range(300):
            with suppress(AssertionError, AttributeError, IndexError, TypeError, ValueError):
                if result := found():
                    return result
            await asyncio.sleep(0.2)
        chats = (transcript(chat) for chat in (self.group, self.people[0].private))
        raise AssertionError(
            "\n".join(["the table did not start:", *chats, self.world.command.log])
        )

    async def play(self, person, port, group, everybody):
        polls, taps = (Connection(port, init_data_of(person)) for _ in range(2))
        self.connections += [polls, taps]
        cursor, answered = {}, ""
        await asyncio.sleep(self.rng.uniform(0, THINKING[1]))
        await polls.request(f"{self.path}/updates")
        await everybody.wait()
        await asyncio.sleep(self.rng.uniform(0, 2))
        self.touched[person] = time.monotonic()
        while True:
            query = urlencode(cursor | {"idle": round(time.monotonic() - self.touched[person], 1)})
            status, body = await polls.request(f"{self.path}/updates?{query}")
            assert status == 200, body
            update, unseen = json.decode(body, type=Update), self.unseen[person]
            cursor = update.cursor
            while unseen and unseen[0][0] < cursor["moves"]:
                self.delays.append(time.monotonic() - unseen.pop(0)[1])
            if update.frames and update.frames[-1].turn not in ("", answered):
                answered = update.frames[-1].turn
                group.create_task(self._answer(person, taps, answered))

    async def _answer(self, person, taps, prompt):
        await asyncio.sleep(self.rng.uniform(*THINKING))
        # One at a time, so that a frame's count of moves says which move it shows.
        async with self.moving:
            seat = json.decode((await taps.request(f"{self.path}/seat"))[1])
            rare = harness_of(self.game).RARE
            usual = [c for c in seat["choices"] if c["move"].split()[1] not in rare]
            if choices := [choice for choice in usual if choice["prompt"] == prompt]:
                for other in self.people:
                    self.unseen[other] += [(seat["moves"], time.monotonic())] * (
                        other is not person
                    )
                status, _ = await taps.request(f"{self.path}/move", self.rng.choice(choices))
                self.statuses.append(status)
                self.touched[person] = time.monotonic()


async def first_load(port, table):
    """Bytes on the wire: the page, all that it names, and the first frame."""
    connection = Connection(port, init_data_of(table.people[0]))
    _, page = await connection.request(table.path)
    for address in set(re.findall(r'(?:href|src)="(static/[^"]+)"', page.decode())):
        assert (await connection.request(urljoin(table.path, address)))[0] == 200
    await connection.request(f"{table.path}/updates")
    connection.close()
    return connection.received


async def measure(count, seconds):
    async with open_process(scale=1, public_url="https://hanpan.example", send_rate=5000) as world:
        sandbox, port, rng = world.sandbox, world.command.settings["port"], Random(0)
        # Opening so many tables at once would take minutes within Telegram's limits.
        sandbox.rate_limiter.disabled = True
        tables = []
        while missing := min(count - len(tables), OPENED_AT_ONCE):
            batch = [Table(world, GAMES[n % len(GAMES)], rng) for n in range(missing)]
            await asyncio.gather(*(table.begin() for table in batch))
            tables += batch
        await world.stop()
        del world.command.settings["send_rate"]
        await asyncio.sleep(1)
        sandbox.rate_limiter.disabled = False
        sandbox.calls.clear()
        await world.start()
        meter, size = Meter(world.command.process.pid), await first_load(port, tables[0])

        def gathered(name):
            return [item for table in tables for item in getattr(table, name)]

        async def period(seconds):
            for table in tables:
                table.delays, table.statuses = [], []
            with meter.measuring(1) as cost:
                await asyncio.sleep(seconds)
            return Period(seconds, cost.cpu, gathered("statuses"), gathered("delays"))

        with suppress(TimeoutError):
            async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as group:
                everybody = asyncio.Barrier(4 * count + 1)
                for table in tables:
                    for person in table.people:
                        group.create_task(table.play(person, port, group, everybody))
                await everybody.wait()
                calls = len(sandbox.calls)
                rush, rest = await period(RUSH), await period(seconds)
                limit.reschedule(0)
        memory = meter.peak_megabytes
        chats = [call.chat_id or 0 for call in sandbox.calls[calls:]]
        for connection in gathered("connections"):
            connection.close()

    limited = sum(call.refusal.code == 429 for call in sandbox.refusals)
    print(f"the rush: {rush}\nafter it: {rest}\ntogether: {Period(*map(add, rush, rest))}")
    print(f"{count} tables in {memory:.0f} MB; 429s from Telegram: {limited}")
    print(f"calls to Telegram: {len(chats)}, to private chats: {sum(chat > 0 for chat in chats)}")
    print(f"first load: {size / 1000:.0f} KB gzipped")


@click.command(help=__doc__)
@click.option("--tables", default=100)
@click.option("--seconds", default=300)
def main(tables, seconds):
    asyncio.run(measure(tables, seconds))


if __name__ == "__main__":
    main()
