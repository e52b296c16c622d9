"""What the review's queue costs beside the judging: `python -m tests.benchmarks.review_queue`."""

import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from core.history.review_queue import Reviewer
from core.tables.public.seats import Player
from tests.contract.playing import random_game
from tests.harness.databases import database_in
from tests.viewer.staging import Judge, play, staged

GAME = random_game("tichu", 4, {"target": 10_000}, moves=15_000)
DECISIONS = 100
WARM_UP = 40
"""These first decisions are left out, since a table may have to be loaded once."""


def end_of(round_):
    return next(game.moves for game in GAME.steps() if len(game.sheet) == round_)


async def per_decision(tables):
    """Each table is asked for by another person."""
    judge, moves, times, enough = Judge(), end_of(8), [], asyncio.Event()

    async def timed(job):
        times.append(process_time())
        if len(times) > WARM_UP + DECISIONS:
            enough.set()
        return await judge(job)

    reviewer, player = Reviewer(timed), Player(0, "", None, (range(moves),))
    for asker in range(1, tables + 1):
        await reviewer.ask((await staged(GAME, moves)).id, player, asker)
    running = asyncio.create_task(reviewer.run(lambda *_: asyncio.sleep(0)))
    await enough.wait()
    running.cancel()
    await asyncio.wait([running])
    return 1000 * (times[WARM_UP + DECISIONS] - times[WARM_UP]) / DECISIONS


async def asking_again(round_):
    before, after = (end_of(n) for n in (round_ - 1, round_))
    table, reviewer = await staged(GAME, before), Reviewer(Judge())
    await reviewer.ask(table.id)
    await play(table, *GAME.moves[before:after])
    gc.collect()  # A full collection would cost several times what is being timed.
    start = process_time()
    await reviewer.ask(table.id)
    return 1000 * (process_time() - start)


async def measured(what, *sizes):
    figures = []
    for size in sizes:
        with TemporaryDirectory() as folder:
            async with database_in(Path(folder)):
                figures.append(await what(size))
    few, many = figures
    return f"{few:.1f} and {many:.1f} ms of CPU ({many / few:.2f}×)"


async def main():
    print("A decision, with 1 and 33 tables queued:", await measured(per_decision, 1, 33))
    print("Asking again, at rounds 2 and 100:", await measured(asking_again, 2, 100))


if __name__ == "__main__":
    asyncio.run(main())
