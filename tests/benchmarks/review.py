"""How soon a review's first results come, with the bot's own worker started from cold.

python -m tests.benchmarks.review
"""

import asyncio
import time
from contextlib import closing
from tempfile import TemporaryDirectory

from core.players.pool import Pool
from core.tables.review import stored_review
from core.tables.reviewer import Reviewer
from core.tables.views import Stage
from tests.contract.playing import random_game
from tests.harness.databases import database_in
from tests.viewer.staging import moment, staged


async def main():
    record = random_game("tichu", 4, {"target": 500})
    moves, told = moment(record, lambda view: view.round == 2), asyncio.Event()

    async def tell(table, seat):
        told.set()

    with TemporaryDirectory() as folder, closing(Pool(1, background=True)) as pool:
        async with database_in(folder):
            table, reviewer = await staged(record, moves, stage=Stage.ENDED), Reviewer(pool.run)
            running, began = asyncio.create_task(reviewer.run(tell)), time.perf_counter()
            await reviewer.ask(table.id, seat=0)
            while not (review := await stored_review(table.id, moves)).verdicts:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            first = time.perf_counter() - began
            await told.wait()
            whole = time.perf_counter() - began
            print(
                f"The first decision was stored after {first:.1f} s, and the asker's round "
                f"({review.summary(0).decisions} decisions) after {whole:.1f} s"
            )
            running.cancel()
            await asyncio.wait([running])


if __name__ == "__main__":
    asyncio.run(main())
