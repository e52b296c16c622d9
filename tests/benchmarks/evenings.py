"""Evenings of every size through the bot, each with a latecomer, a leaver and a crash.

python -m tests.benchmarks.evenings
"""

import asyncio
import gc
import logging

import click

from tests.simulation.evening import simulate_evening

SIZES = range(5, 25)


@click.command()
@click.option("--moves", default=6, help="At each table, before its game is conceded.")
@click.option("--seed", default=0)
def main(moves, seed):
    """It stops at the first promise that is broken."""
    gc.set_threshold(50_000)
    logging.disable(logging.WARNING)
    for size in SIZES:
        plans = [("tichu nobots" if size % 8 in (2, 7) else "tichu", size >= 8)]
        plans += [("kuhhandel" if size % 2 else "tichu", False)] * (size % 3 == 0)
        for words, steady in plans:
            run = simulate_evening(size, words, seed + size, steady=steady, moves=moves)
            counts = ", ".join(f"{name} {n}" for name, n in asyncio.run(run).items())
            click.echo(f"{size:2} people, {words}{', steady' * steady}: {counts}")


if __name__ == "__main__":
    main()
