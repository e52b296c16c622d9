"""How soon a review's first results come, with the bot's own worker started from cold.

python -m tests.benchmarks.review
"""

import asyncio
import time
from contextlib import closing
from tempfile import TemporaryDirectory

from core.history.review_queue import Reviewer
from core.players.pool import Pool
from core.tables.public.views import Stage
from tests.contract.playing import random_game
from tests.harness.databases import database_in
from tests.viewer.staging import moment, staged


async def main():
    record = random_game("tichu", 4, {"target": 500})
    moves, told, stamps = moment(record, lambda view: view.round == 2), asyncio.Event(), []

    async def run(job):
        verdict = await pool.run(job)
        stamps.append((time.perf_counter() - began, await pool.run(time.process_time)))
        return verdict

    async def tell(table, seat):
        told.set()

    with TemporaryDirectory() as folder, closing(Pool(1, background=True)) as pool:
        async with database_in(folder):
            table, reviewer = await staged(record, moves, stage=Stage.ENDED), Reviewer(run)
            running, began = asyncio.create_task(reviewer.run(tell)), time.perf_counter()
            await reviewer.ask(table.id, seat=0)
            await told.wait()
            running.cancel()
            await asyncio.wait([running])
    for count in 1, len(stamps):
        wall, cpu = stamps[count - 1]
        print(f"{count} of the asker's decisions: {wall:.1f} s, {cpu:.1f} s of the worker's CPU")


if __name__ == "__main__":
    asyncio.run(main())
