"""What a whole tap costs: against a bare handler, and with many tables in the database.

python -m tests.benchmarks.taps [--game tichu] [--open 10000 --finished 100000]

The bots are processes of their own, polling one sandbox whose budget is lifted. Runs alternate, and
each figure is their median. Linux only; on PostgreSQL under `tests.scripts.on_postgres`.
"""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import msgspec

from core.clock import Clock
from telegram_bot.sandbox.chats import BOT
from tests.benchmarks.load.large_database import fill
from tests.benchmarks.load.meter import Cost, metered
from tests.benchmarks.load.users import TIMEOUT, TableUsers, record_taps
from tests.harness.databases import scratch_database
from tests.harness.transports import on_loopback
from tests.harness.world import BaseWorld
from tests.operations.records import SHORTEST, orderly_game

SCALE = 0.001
CHAT_METHODS = ("sendMessage", "editMessageText", "deleteMessages")


class Bench:
    def __init__(self, folder, record, taps, tables):
        self.world, self.folder = BaseWorld(Clock(SCALE), None), folder
        self.sandbox = self.world.sandbox
        self.sandbox.rate_limiter.disabled, self.sandbox.ids = True, count(7_000_000_000)
        self.record, self.taps, self.tables = record, taps, tables
        self.figures = defaultdict(list)

    def running(self, module, content, **more):
        (file := self.folder / f"{module}.json").write_bytes(msgspec.json.encode(content))
        settings = {"token": self.sandbox.token, "api_url": self.world.api_url, **more}
        return metered(module, file, settings | {"port": 0, "time_scale": SCALE}, self.folder)

    async def quiet(self):
        seen = None
        while seen != self.sandbox.revision:
            seen = self.sandbox.revision
            await asyncio.sleep(0.2)

    async def hanpan(self, name, url):
        """Gives the tables' users, and the calls that their taps caused."""
        began, first = time.monotonic(), self.world.person("First")
        async with self.running("fixed_deal_bot", self.record, database_url=url) as meter:
            await self.world.until(lambda: first.private.messages[-1].author is BOT, TIMEOUT)
            self.figures[name, "process start"].append(Cost(meter.cpu, time.monotonic() - began))
            with meter.measuring(self.tables) as opening:
                tables = [TableUsers(self.world, self.record) for _ in range(self.tables)]
                await asyncio.gather(*(table.begin() for table in tables))
                await self.quiet()
            self.sandbox.calls.clear()
            with meter.measuring(self.tables * len(self.taps)) as tap:
                await asyncio.gather(*(table.play(self.taps) for table in tables))
                await self.quiet()
            self.figures[name, "table start"].append(opening)
            self.figures[name, "tap"].append(tap)
            self.figures[name, "MB"].append(meter.peak_megabytes)
        assert not self.sandbox.refusals, self.sandbox.refusals
        return tables, [call for call in self.sandbox.calls if call.method in CHAT_METHODS]

    async def bare(self, tables, calls):
        """Have the baseline bot make the same calls, spread evenly over as many taps."""
        total, plans = self.tables * len(self.taps), defaultdict(list)
        for number, call in enumerate(calls):
            params = json.loads(json.dumps(call.params))
            if call.method == "editMessageText":
                # The message that was edited may be gone, or say just this by now.
                params["message_id"] = self.sandbox.chats[call.chat_id].add(BOT, 0, "-").id
            plans[number * total // len(calls)].append((call.method, params))
        numbers = iter(range(total))

        async def tap_on(table):
            message = table.group.add(BOT, time.time(), "-")
            for number in numbers:
                await table.answered(table.players[0].press(message, str(number)))

        async with self.running(
            "baseline_bot", [plans[number] for number in range(total)]
        ) as meter:
            await self.quiet()
            self.sandbox.calls.clear()
            with meter.measuring(total) as tap:
                await asyncio.gather(*map(tap_on, tables))
                await self.quiet()
        made = [call for call in self.sandbox.calls if call.method in CHAT_METHODS]
        assert len(made) == len(calls) and not self.sandbox.refusals
        self.figures["bare", "tap"].append(tap)
        self.figures["bare", "calls"].append(1 + len(calls) / total)

    def report(self):
        def cost(*key):
            runs = self.figures[key]
            return Cost(median(run.cpu for run in runs), median(run.wall for run in runs))

        def compare(what, one, other):
            a, b = cost(one, what), cost(other, what)
            print(
                f"{what:<14}{one:>6} {1000 * a.cpu:7.2f} ms CPU {1000 * a.wall:7.2f} ms wall"
                f"{other:>8} {1000 * b.cpu:7.2f} ms CPU {1000 * b.wall:7.2f} ms wall"
                f"   ratio {a.cpu / b.cpu:.2f} CPU {a.wall / b.wall:.2f} wall"
            )

        print(f"{median(self.figures['bare', 'calls']):.2f} calls a tap, its answer included")
        compare("tap", "bare", "empty")
        for what in ("tap", "table start", "process start") if self.figures["full", "MB"] else ():
            compare(what, "full", "empty")
        for name in "empty", "full":
            if self.figures[name, "MB"]:
                print(f"peak memory, {name}: {max(self.figures[name, 'MB']):.0f} MB")


async def measure(record, taps, tables, runs, stored):
    async with AsyncExitStack() as stack:
        folder, other = (Path(stack.enter_context(TemporaryDirectory())) for _ in range(2))
        empty, full = [
            await stack.enter_async_context(scratch_database(f)) for f in (folder, other)
        ]
        if any(stored):
            moves = await fill(full, *stored)
            print(f"full: {stored[0]:,} open and {stored[1]:,} finished tables, {moves:,} moves")
        bench = Bench(folder, record, taps, tables)
        bench.world.api_url = await stack.enter_async_context(on_loopback(bench.world.faults))
        # The first start makes the database, which no later one does.
        async with bench.running("fixed_deal_bot", record, database_url=empty):
            pass
        for _ in range(runs):
            await bench.bare(*await bench.hanpan("empty", empty))
            if any(stored):
                await bench.hanpan("full", full)
        bench.report()


@click.command()
@click.option("--game", type=click.Choice(list(SHORTEST)), default="kuhhandel")
@click.option("--tables", default=10, help="Playing at once.")
@click.option("--taps", "most", default=100, help="At each table.")
@click.option("--runs", default=3)
@click.option("--open", "open_tables", default=0)
@click.option("--finished", default=0)
def main(game, tables, most, runs, open_tables, finished):
    record = orderly_game(game, *SHORTEST[game])
    taps = asyncio.run(record_taps(record, most))
    print(f"{game}: {runs} runs of {tables} tables, {len(taps)} taps each")
    asyncio.run(measure(record, taps, tables, runs, (open_tables, finished)))


if __name__ == "__main__":
    main()
