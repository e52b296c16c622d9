"""What a group's history costs: `python -m tests.benchmarks.group_history`."""

import asyncio
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from msgspec import json

from core.club.own_results import results_of
from core.storage.models import GroupRow, PlayerRow, ResultRow, SeatRow, TableRow, new_key
from core.storage.transactions import transact
from core.tables.model.stored_state import SeatState
from core.tables.saving.rows import last_table_id, load_table
from core.text import Translator
from telegram_bot.screens.stats import stats
from tests.core.club.history import club_of
from tests.harness.databases import database_in
from tests.viewer.site import Site
from viewer.app import Viewer

SIZES = 500, 5000
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
REPEATS = 11


async def store_games(club, games):
    """One is stored as the bot would. The rest are its copies, with other people in the seats."""
    await club.played("tichu", **dict(zip(NAMES, (1000, 400, 1000, 400), strict=False)))
    first, rng = await TableRow.get(group_id=club.group), Random(1)
    for person in club.members.values():
        await PlayerRow.get_or_create(group_id=club.group, person_id=person)
    tables, seats, results = [], [], []
    for number in range(2, games + 1):
        table = TableRow(**dict(first) | {"id": first.id + number - 1, "key": new_key()})
        tables.append(table)
        results.append(ResultRow(group_id=club.group, number=number, table_id=table.id))
        for seat, person in enumerate(rng.sample([*club.members.values()], 4)):
            sitter = json.encode(SeatState(person)).decode()
            seats.append(SeatRow(table_id=table.id, number=seat, person_id=person, sitter=sitter))
    for rows in tables, seats, results:
        await type(rows[0]).bulk_create(rows, batch_size=500)


async def requests_after(games):
    club = await club_of(*NAMES)

    async def group_stats():
        stats(await club.leagues.current(club.group), "https://example.org", Translator("en"))

    await transact(partial(store_games, club, games))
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
