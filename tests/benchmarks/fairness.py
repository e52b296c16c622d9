"""How long a bystander waits for their computers, beside one person at every stated limit.

    python -m tests.benchmarks.fairness [--moves 12]

The bystander plays the same game of Tichu against `hard` twice, through the table service and the
real workers, in real time. The second time, somebody else plays as many such games as one person
may, and asks for a hint at every turn, as fast as the tap limit allows.
"""

import argparse
import asyncio
import time
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory

from core.clock import Clock
from core.games import Refusal
from core.players.pool import Pool
from core.players.thinking import Thinkers
from core.tables.people.profiles import MOST_TABLES
from core.tables.service import Actor, TableService
from telegram_bot.limits import TAPS
from telegram_bot.service import WORKERS
from tests.harness.databases import database_in


async def answer(service, table, actor):
    seen = await service.look(table, actor.person)
    if seen.on_me:
        await service.submit(table, actor, seen.view.question, seen.view.choices()[0])
    return seen.on_me


async def bystander(service, actor, moves):
    """Seconds that they waited, to make so many moves."""
    table, began = await open_table(service, actor), time.monotonic()
    while moves:
        moves -= await answer(service, table, actor)
        await asyncio.sleep(0.02)
    waited = time.monotonic() - began
    await service.leave(table, actor)
    return waited


async def open_table(service, actor):
    table = await service.open(actor, "tichu", ["hard"])
    await service.set_options(table, actor, {"draw": False})
    await service.start(table, actor)
    return table


async def hog(service, actor):
    async def hint(table):
        with suppress(Refusal):
            await service.hint(table, actor.person)

    tables = [await open_table(service, actor) for _ in range(MOST_TABLES)]
    async with asyncio.TaskGroup() as hints:
        while True:
            for table in tables:
                hints.create_task(hint(table))
                await asyncio.sleep(TAPS[1])
                await answer(service, table, actor)
                await asyncio.sleep(TAPS[1])


async def measure(moves):
    clock, pool = Clock(), Pool(WORKERS)
    thinkers = Thinkers(clock, pool.run)

    def think(game, level, view, seed, **how):
        return thinkers.think(game, level, view, 0, **how)

    service = TableService(clock, think, lambda game: game.deal(Random(game.moves)), run=pool.run)
    await service.sweeper.recover()
    ann, bo = [Actor((await service.people.meet(n, "A", "en", reached=True)).id) for n in (1, 2)]
    tasks = [asyncio.create_task(service.sweeper.run())]
    try:
        await asyncio.gather(*(bystander(service, actor, 3) for actor in (ann, bo)))  # Warms up.
        usual = await bystander(service, ann, moves)
        tasks.append(asyncio.create_task(hog(service, bo)))
        await asyncio.sleep(5)
        beside = await bystander(service, ann, moves)
        assert not any(task.done() for task in tasks), tasks
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        pool.close()
    print(f"{moves} moves: {usual:.1f} s alone, {beside:.1f} s beside them: {beside / usual:.2f}×")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=12)
    with TemporaryDirectory() as folder:
        async with database_in(folder):
            await measure(parser.parse_args().moves)


if __name__ == "__main__":
    asyncio.run(main())
