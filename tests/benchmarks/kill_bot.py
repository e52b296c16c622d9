"""`kill -9` the real process during play, and check that no move was lost or doubled.

python -m tests.benchmarks.kill_bot --kills 100
"""

import asyncio

import click

from tests.simulation.kills import kill_during_play


@click.command()
@click.option("--kills", default=100)
@click.option("--seed", default=0)
def main(kills, seed):
    oracle = asyncio.run(kill_during_play(kills, seed))
    for name, number in sorted(oracle.counts.items()):
        click.echo(f"{number:9,}  {name}")
    for check, what in oracle.findings:
        click.echo(f"{check}: {what}")
    click.echo(f"findings: {len(oracle.findings)}")
    raise SystemExit(bool(oracle.findings))


if __name__ == "__main__":
    main()
