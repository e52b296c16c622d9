"""The server's CPU time for a move in the Mini App, as a share of another checkout's.

python -m tests.benchmarks.mini_app_cpu OTHER_CHECKOUT [--tables 20] [--seconds 120]

Each checkout runs its own `mini_app_load`, and both run at once, so a busy machine slows them
alike. Only the time of `hanpan run` counts, with its HTTP, storing and the groups' boards. The
opening rush is left out, since the templates are compiled during it.
"""

import asyncio
import os
import re
import sys
from pathlib import Path

import click


async def run_load(checkout, *options):
    load = await asyncio.create_subprocess_exec(
        *(sys.executable, "-B", "-m", "tests.benchmarks.mini_app_load", *options),
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdout=asyncio.subprocess.PIPE,
    )
    return f"{checkout}\n{(await load.communicate())[0].decode()}"


async def compare(other, *options):
    checkouts = Path(__file__).parents[2], other
    reports = "\n".join(await asyncio.gather(*(run_load(each, *options) for each in checkouts)))
    print(reports)
    ours, theirs = map(float, re.findall(r"after it: .* CPU ([\d.]+) ms a move", reports))
    print(f"{ours:.1f} ms a move against {theirs:.1f} ms, {ours / theirs:.2f} times")


@click.command(help=__doc__)
@click.argument("other", type=click.Path(exists=True, resolve_path=True))
@click.option("--tables", default=20)
@click.option("--seconds", default=120)
def main(other, tables, seconds):
    asyncio.run(compare(other, f"--tables={tables}", f"--seconds={seconds}"))


if __name__ == "__main__":
    main()
