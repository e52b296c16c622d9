"""The CPU time of a move in the Mini App, as a share of another checkout's.

python -m tests.benchmarks.mini_app_cpu OTHER_CHECKOUT [--rounds 3]

Four people play the same random moves on a virtual clock. Each move is posted and stored, and then
every seat polls for its frame. The time includes the test client's. The two checkouts take turns,
each in a process of its own, and the quickest round of each counts.
"""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import click

GAMES = {"tichu": {"target": 1000}, "kuhhandel": {"bidding": "sealed"}}
WARM_UP, MOVES = 30, 120


async def milliseconds_a_move(game):
    # Imported here, since they come from whichever checkout is being measured.
    from tests.contract.playing import random_game
    from tests.harness import open_world
    from tests.telegram_bot.mini_app.site import open_site

    rng, spent = Random(0), []

    async with open_world() as world, open_site(world) as site:
        seats = await site.stage(random_game(game, 4, GAMES[game], seed=1), 1)
        for _ in range(WARM_UP + MOVES):
            await asyncio.sleep(10)  # For the limit on taps, and for the dealer.
            asked = {s: (await s.get("updates")).json()["frames"][-1]["turn"] for s in seats}
            seat = next(seat for seat in seats if asked[seat])
            choice = rng.choice([c for c in await seat.choices() if c["prompt"] == asked[seat]])
            began = time.process_time()
            (await seat.post("move", **choice)).raise_for_status()
            await asyncio.gather(*(each.poll() for each in seats))
            spent.append(time.process_time() - began)
    return 1000 * sum(spent[WARM_UP:]) / MOVES


def measure(checkout, game):
    command = [sys.executable, "-B", "-P", __file__, str(checkout), "--only", game]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return float(subprocess.check_output(command, cwd=checkout, env=environment))


@click.command()
@click.argument("other", type=click.Path(exists=True, resolve_path=True))
@click.option("--rounds", default=3)
@click.option("--only", type=click.Choice(GAMES), hidden=True)
def main(other, rounds, only):
    if only:
        print(asyncio.run(milliseconds_a_move(only)))
        return
    here = Path(__file__).parents[2]
    for game in GAMES:
        times = [(measure(here, game), measure(other, game)) for _ in range(rounds)]
        ours, theirs = map(min, zip(*times, strict=True))
        print(f"{game}: {ours:.2f} ms a move against {theirs:.2f} ms, {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
