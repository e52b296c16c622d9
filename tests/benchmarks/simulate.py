"""Run many seeded simulations with faults, and report what was played and what was found.

python -m tests.benchmarks.simulate --games 1000

Findings are printed as it goes. Ctrl-C or SIGTERM stops the run, and prints the counts.
"""

import asyncio
import gc
import math
import signal
import threading
import time
from collections import Counter
from random import Random

import click

from tests.simulation.runner import Report, draw_plans, simulate

TABLES = 30
SLOW_EVERY = 5
PROGRESS_EVERY = 30
"""Real seconds."""
MOST_SHOWN = 10
"""Of one run's findings."""


@click.command()
@click.option("--games", default=1000, help=f"How many, in runs of {TABLES} tables.")
@click.option("--seed", "first", default=0, help="The first run's seed; later runs count up.")
def main(games, first):
    reports, over = {}, threading.Event()
    gc.set_threshold(50_000)
    # A thread, since the event loop's clock is virtual.
    progress = threading.Thread(target=show_progress, args=(reports, over))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    progress.start()
    try:
        for run in range(math.ceil(games / TABLES)):
            seed, tables = first + run, min(TABLES, games - run * TABLES)
            plans = draw_plans(Random(seed), tables, slow=seed % SLOW_EVERY == SLOW_EVERY - 1)
            reports[seed] = Report()
            asyncio.run(simulate(seed, plans, report=reports[seed]))
    finally:
        over.set()
        progress.join()
        show_counts(reports.values())
    raise SystemExit(any(report.findings for report in reports.values()))


def show_progress(reports, over):
    shown, last = Counter(), False
    while not last:
        last = over.wait(PROGRESS_EVERY)
        for seed, report in list(reports.items()):
            for check, what in report.findings[shown[seed] : MOST_SHOWN]:
                click.echo(f"seed {seed}: {check}: {what}")
                shown[seed] += 1
        so_far = list(reports.values())
        games, findings = (sum(len(getattr(r, n)) for r in so_far) for n in ("games", "findings"))
        moves = sum(report.counts["moves stored"] for report in so_far)
        done = f"{games} games over, {moves} moves, {findings} findings"
        click.echo(f"{done}, {time.process_time():.0f} CPU-seconds", err=True)


def show_counts(reports):
    counts, kinds, findings = Counter(), Counter(), Counter()
    for report in reports:
        findings.update(check for check, _ in report.findings)
        counts += report.counts
        for plan, outcome, _ in report.games:
            kinds[f"{plan.kind}, {plan.seats:2} seats"] += 1
            counts.update([f"games {outcome}", f"games {plan.pace}"])
    for name, number in [*sorted(kinds.items()), *sorted(counts.items())]:
        click.echo(f"{number:9,}  {name}")
    click.echo(f"{kinds.total():,} games; findings: {dict(findings) or 'none'}")


if __name__ == "__main__":
    main()
