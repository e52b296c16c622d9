"""Run many seeded simulations with faults, and report what was played and what was found.

python -m tests.benchmarks.simulate --games 1000
"""

import asyncio
import gc
import math
import time
from collections import Counter
from random import Random

import click

from tests.simulation.runner import draw_plans, simulate

TABLES = 30
SLOW_EVERY = 5


@click.command()
@click.option("--games", default=1000, help=f"How many, in runs of {TABLES} tables.")
@click.option("--seed", "first", default=0, help="The first run's seed; later runs count up.")
def main(games, first):
    counts, kinds, findings = Counter(), Counter(), Counter()
    gc.set_threshold(50_000)
    try:
        for seed in range(first, first + math.ceil(games / TABLES)):
            tables = min(TABLES, games - kinds.total())
            plans = draw_plans(Random(seed), tables, slow=seed % SLOW_EVERY == SLOW_EVERY - 1)
            report = asyncio.run(simulate(seed, plans))
            for check, what in report.findings[:5]:
                click.echo(f"seed {seed}: {check}: {what}")
            findings.update(check for check, _ in report.findings)
            counts += report.counts
            for plan, outcome, moves in report.games:
                kinds[f"{plan.kind}, {plan.seats:2} seats"] += 1
                counts.update({f"games {outcome}": 1, f"games {plan.pace}": 1, "moves": moves})
            done = f"{kinds.total()} games, {counts['moves']} moves, {findings.total()} findings"
            click.echo(f"seed {seed}: {done}, {time.process_time():.0f} CPU-seconds", err=True)
    finally:
        for name, number in [*sorted(kinds.items()), *sorted(counts.items())]:
            click.echo(f"{number:9,}  {name}")
        click.echo(f"{kinds.total():,} games; findings: {dict(findings) or 'none'}")
    raise SystemExit(bool(findings))


if __name__ == "__main__":
    main()
