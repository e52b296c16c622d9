"""What a group's history costs: `python -m tests.benchmarks.group_history`."""

import asyncio
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from core.club.own_results import results_of
from core.storage.models import GroupRow
from core.storage.transactions import transact
from core.tables.saving.rows import last_table_id, load_table
from core.text import Translator
from telegram_bot.screens.stats import stats
from tests.core.club.history import club_of
from tests.harness.databases import database_in
from tests.viewer.site import Site
from viewer.app import Viewer

SIZES = 500, 5000
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
REPEATS = 15


async def requests_after(games):
    club, rng = await club_of(*NAMES), Random(1)

    async def play():
        for _ in range(games):
            scores = rng.choice([(1000, 400), (400, 1000)]) * 2
            await club.played("tichu", **dict(zip(rng.sample(NAMES, 4), scores, strict=True)))

    async def group_stats():
        stats(await club.leagues.current(club.group), "https://example.org", Translator("en"))

    await transact(play)
    key = (await GroupRow.get(id=club.group)).key
    return {
        "/stats in the group": group_stats,
        "/stats in private": partial(results_of, club.members[NAMES[0]], club.leagues),
        "the group's page": partial(Site(Viewer()).get, f"/g/{key}"),
        "loading a table": partial(load_table, await last_table_id(group_id=club.group)),
    }


async def milliseconds(request):
    start = process_time()
    await request()
    return 1000 * (process_time() - start)


async def main():
    with TemporaryDirectory() as folder:
        async with database_in(Path(folder)):
            few, many = [await requests_after(games) for games in SIZES]
            print(f"CPU time at {SIZES[0]:,} and {SIZES[1]:,} games")
            for name in few:
                pair = few[name], many[name]
                first, *later = [[await milliseconds(r) for r in pair] for _ in range(REPEATS + 1)]
                small, large = map(median, zip(*later, strict=True))
                print(
                    f"{name}: again {small:.1f} and {large:.1f} ms ({large / small:.2f}×);",
                    f"the first time {first[0]:.0f} and {first[1]:.0f} ms",
                )


if __name__ == "__main__":
    asyncio.run(main())
