"""The viewer's latency with many watchers, its first load's size, and a long game's cost.

    python -m tests.benchmarks.viewer [--watchers 1000] [--moves 30] [--only FIGURE]

The viewer runs in a process of its own on SQLite. This one makes the moves and is every watcher.
"""

import argparse
import asyncio
import gzip
import multiprocessing
import resource
import statistics
import time
from tempfile import TemporaryDirectory
from unittest.mock import patch

import uvicorn

from core.games import GAMES
from core.tables.public.views import Stage
from tests.contract.playing import random_game, setups, up_to
from tests.harness.databases import database_in
from tests.harness.transports import free_port
from tests.viewer.site import Site, links_of
from tests.viewer.staging import a_group, play, staged
from viewer.app import Viewer


def serve(folder, port, spent):
    async def main():
        async with database_in(folder):
            config = uvicorn.Config(Viewer(), port=port, lifespan="off", log_level="warning")
            serving = asyncio.create_task(uvicorn.Server(config).serve())
            while not serving.done():
                spent.value = time.process_time()
                await asyncio.sleep(0.1)

    asyncio.run(main())


class Watcher(asyncio.Protocol):
    """As light as a watcher can be, since a thousand share this process."""

    def __init__(self, path, arrivals):
        self.path, self.arrivals = path, arrivals

    def connection_made(self, transport):
        transport.write(f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        self.in_board = False

    def data_received(self, data):
        self.in_board |= b"event:board" in data
        if self.in_board and b"\n\n" in data:
            self.in_board = False
            self.arrivals.put_nowait(time.perf_counter())


async def connect(port, path, arrivals):
    for _ in range(600):
        try:
            loop = asyncio.get_running_loop()
            made = await loop.create_connection(lambda: Watcher(path, arrivals), "127.0.0.1", port)
            return made[0]
        except ConnectionRefusedError:
            await asyncio.sleep(0.1)
    raise TimeoutError("the viewer did not start")


async def fan_out(folder, watchers, moves):
    record, start = random_game("kuhhandel", 5), 200
    table, port, arrivals = await staged(record, start), free_port(), asyncio.Queue()
    spawn = multiprocessing.get_context("spawn")
    spent = spawn.Value("d")
    server = spawn.Process(target=serve, args=(folder, port, spent))
    server.start()

    async def everyone_has_it():
        async with asyncio.timeout(60):
            return [await arrivals.get() for _ in range(watchers)]

    try:
        sockets = [await connect(port, f"/t/{table.key}/events", arrivals) for _ in range(watchers)]
        await everyone_has_it()
        await asyncio.sleep(0.3)
        delays, before = [], spent.value
        for number, move in enumerate(record.moves[start : start + moves]):
            await play(table, move)
            stored = time.perf_counter()
            delays += [1000 * (arrival - stored) for arrival in await everyone_has_it()]
            # Vary the pause, so that moves do not fall into step with the viewer's polling.
            await asyncio.sleep(0.2 + number * 0.017 % 0.1)
        busy, cuts = 1000 * (spent.value - before) / moves, statistics.quantiles(delays, n=100)
        print(
            f"{watchers} watchers, {moves} moves: median {cuts[49]:.0f} ms, 95th percentile "
            f"{cuts[94]:.0f} ms, slowest {max(delays):.0f} ms; {busy:.0f} ms of CPU a move"
        )
        for socket in sockets:
            socket.close()
    finally:
        server.terminate()
        await asyncio.to_thread(server.join)


async def first_load():
    site, loads = Site(Viewer()), {}
    for setup in setups():
        record, group = random_game(setup.game, setup.seats, setup.options), await a_group()
        done = await staged(record, group=group)
        going = await staged(record, len(record.moves) // 2, group=group)
        pages = {"live": f"/t/{going.key}", "final": f"/t/{done.key}", "tv": f"/tv/{group.key}"}
        pages["replay"] = f"/t/{done.key}/replay?seat=all&move={len(going.moves)}"
        for kind, path in pages.items():
            page = await site.get(path)
            assets = {link for link in links_of(page.text) if link.startswith("/static/")}
            assets.add(min(assets).rpartition("/")[0] + "/board.js")
            bodies = [page.content, *[(await site.get(link)).content for link in assets]]
            sizes = sum(map(len, bodies)), sum(len(gzip.compress(body, 5)) for body in bodies)
            loads[setup.game, kind] = max(sizes, loads.get((setup.game, kind), sizes))
    for game in GAMES:
        sizes = [
            f"{kind} {whole / 1000:.0f} ({zipped / 1000:.0f})"
            for (of, kind), (whole, zipped) in loads.items()
            if of == game
        ]
        print(f"The largest first load of {game}, in KB (and gzipped): {', '.join(sizes)}")


async def long_game():
    """The short game is opened ten times as often, so that both pay for collecting garbage."""
    record = random_game("tichu", 4, {"target": 10_000}, moves=10_000)
    long = len(record.moves)
    for name, stage, route in (
        ("live table", None, ""),
        ("final scoring", Stage.ENDED, ""),
        ("replay's last move but one", Stage.ENDED, "/replay?seat=all&move={}"),
    ):
        costs = []
        for moves, times in (long // 10, 50), (long, 5):
            table = await staged(up_to(record, moves), stage=stage)
            path = f"/t/{table.key}{route.format(moves - 1)}"
            await opening(path)
            costs.append(statistics.mean([await opening(path) for _ in range(times)]))
        print(
            f"Opening the {name}: {costs[0]:.0f} ms of CPU after {long // 10} moves, "
            f"{costs[1]:.0f} ms after {long}: {costs[1] / costs[0]:.1f} times"
        )


async def stepping():
    """Steps near the end of a long game, with the replay's checkpoints and without."""
    long_tichu = random_game("tichu", 4, {"target": 10_000}, moves=2000)
    for record in long_tichu, random_game("kuhhandel", 5):
        table, last = await staged(record, stage=Stage.ENDED), len(record.moves)
        path, late = f"/t/{table.key}/replay?seat=all&move=", range(last - 50, last)
        back, forward = await step(path, late[::-1]), await step(path, late)
        early = await step(path, range(100, 50, -1))
        with patch("core.history.replay._STRIDE", 10**9):
            from_start = await step(path, late[::-1])
        print(
            f"{record.game}, {last} moves: a step back takes {back:.0f} ms of CPU; that is "
            f"{back / from_start:.2f} times replaying from move 0, {back / forward:.2f} times a "
            f"step on, and {back / early:.2f} times a step back near the start"
        )


async def step(path, moves):
    """The CPU milliseconds for each of these positions, once the first has been opened."""
    site = Site(Viewer())
    await site.get(f"{path}{moves[0]}")
    began = time.process_time()
    for move in moves:
        await site.get(f"{path}{move}")
    return 1000 * (time.process_time() - began) / len(moves)


async def opening(path):
    """The CPU milliseconds that a page takes with an empty cache."""
    site, began = Site(Viewer()), time.process_time()
    await site.get(path)
    return 1000 * (time.process_time() - began)


async def main(watchers, moves, only):
    with TemporaryDirectory() as folder:
        async with database_in(folder):
            figures = {
                "watchers": lambda: fan_out(folder, watchers, moves),
                "load": first_load,
                "length": long_game,
                "steps": stepping,
            }
            for name in [only] if only else figures:
                await figures[name]()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--watchers", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=30)
    parser.add_argument("--only", choices=["watchers", "load", "length", "steps"])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    asyncio.run(main(**vars(parser.parse_args())))
