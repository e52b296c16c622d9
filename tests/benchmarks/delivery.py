"""How far screens lag under Telegram's budget, on a virtual clock with a simulated network.

python -m tests.benchmarks.delivery --tables 30 --tables 40
python -m tests.benchmarks.delivery --tables 10 --seats 12
"""

import asyncio
from itertools import cycle, islice

import click

from tests.simulation.context import TablePlan
from tests.simulation.latency import LIMITS, measure_latency

KINDS = {
    4: ["tichu classic 1000", "kuhhandel sealed", "tichu classic 1000", "kuhhandel open"],
    6: ["tichu tientsin 1000", "tichu seigneur 5"],
    12: ["tichu seigneur 5"],
}


@click.command()
@click.option("--tables", "counts", multiple=True, default=[30])
@click.option("--seats", type=click.Choice([str(seats) for seats in KINDS]), default="4")
@click.option("--seconds", default=300, help="How long to measure, once every table is playing.")
@click.option("--round-trip", default=0.12, help="Seconds on average; each way varies by half.")
@click.option("--seed", default=0)
def main(counts, seats, seconds, round_trip, seed):
    seats, one_way = int(seats), (round_trip / 4, 3 * round_trip / 4)
    for count in counts:
        plans = [TablePlan(kind, seats, seats) for kind in islice(cycle(KINDS[seats]), count)]
        report = asyncio.run(measure_latency(plans, seed=seed, measured=seconds, one_way=one_way))
        verdict = "within the aim" if report.within_limits else "MISSES THE AIM"
        click.echo(
            f"{count} tables of {seats}: {verdict}; "
            f"{report.messages.total() / seconds:.1f} messages a second; "
            f"{sum('Too Many' in what for _, what in report.findings)} refused with 429"
        )
        for reader, limit in LIMITS.items():
            median, high, most = (report.lag(reader, share) for share in (0.5, 0.95, 1))
            click.echo(
                f"  {reader:12} median {median:.2f} s, 95% {high:.2f} s (limit {limit}), "
                f"most {most:.1f} s, of {len(report.lags[reader]):,}"
            )
        for kind, moves in report.moves.items():
            click.echo(
                f"  {kind}: {report.messages[kind] / moves:.2f} messages a move, of {moves:,}"
            )
        for check, what in report.findings[:5]:
            click.echo(f"  {check}: {what}")


if __name__ == "__main__":
    main()
