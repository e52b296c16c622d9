"""What damaged files cost, against good ones: `python -m tests.benchmarks.damaged_files`.

Each file goes through `hanpan check` in a forked process, with caps on its time and memory.
The time is CPU time, without start-up; the memory is the process's peak.
"""

import json
import os
import re
import resource
import sys
import traceback
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import msgspec

from telegram_bot.cli.check import check_command
from tests.contract.playing import random_game
from tests.core.games.tichu.brettspielwelt import logged_rounds
from tests.core.records.damage import damaged, outcomes, samples

MOST_MEMORY = 1_500_000_000
AIM = 3
HEADING = "Gr.Tichukarten\n"
RECORD = '{"game":"tichu","players":["","","",""],"moves":['


def capped(job, seconds):
    """Its CPU seconds and peak megabytes, or `None` if it failed or passed a cap."""
    if not (pid := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            job()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    _, status, usage = os.wait4(pid, 0)
    return None if status else (usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def check(path):
    with (
        Path(os.devnull).open("w") as out,
        redirect_stdout(out),
        redirect_stderr(out),
        suppress(SystemExit),
    ):
        check_command([str(path), "--language", "en"])


def files():
    """For logs and for records: each file's start, and the text that is repeated to fill it."""
    games = [random_game("tichu", 4, seed=seed) for seed in range(3)]
    log = "".join(text for game in games for text in logged_rounds(game))
    lines = "".join(json.dumps(msgspec.to_builtins(game)) + "\n" for game in games)
    deal = log[: log.index("(0)Ann gibt")]
    yield {
        "good log": ("", log),
        "junk lines": (HEADING, "x\n"),
        "blank lines": (HEADING, " \n"),
        "one long line": (HEADING, "S2 "),
        "lines of cards": (HEADING, "(0)" + " S2" * 95 + " x\n"),
        "lines of gifts": (HEADING, "(0)" + "gibt:" * 58 + "\n"),
        "lines of dashes": (HEADING, "-" * 290 + "x\n"),
        "only headings": ("", HEADING),
        "only scores": (HEADING, "Ergebnis:0-0\n"),
        "rounds of one gift": ("", HEADING + "(0)gibt::Ph-:Ma-:Hu\n"),
        "a round without end": (deal, "(0)passt\n"),
        "games of junk": ("", HEADING + "x\n" * 11 + "Ergebnis:0-0\n===\n"),
        "junk between lines": ("", log.replace("\n", "\nx\n")),
        "wrong scores, no gifts": ("", re.sub(r"Drache.*\n", "", log).replace(" - ", " - 1")),
        "no scores or last plays": ("", re.sub(r".*\nErgebnis.*\n", "", log)),
        "new names on every line": ("", log.replace(" passt", "2 passt")),
    }
    yield {
        "good records": ("", lines),
        "junk in an array": ("[\n", '{"a":}\n'),
        "junk in a one-line array": ("[", '{"a":},'),
        "indented junk": ("[\n", '{\n "a":\n'),
        "open brackets": ("", "["),
        "records left open": ("", '{"a":[' + "[]," * 400 + "\n"),
        "some records left open": ("", '{"a":[\n' + (RECORD + "]},\n") * 40),
        "an open quote": ('{"a":"', "x"),
        "empty lists": ("", '{"a":[' + "[]," * 300_000 + "[]]}\n"),
        "empty moves": ("", RECORD + '"",' * 300_000 + '""]}\n'),
        "one long move": ("", RECORD + '"* deal' + " 2g" * 300_000 + '"]}\n'),
        "unknown games": ("", '{"game":"","players":[],"moves":[]}'),
        "bad first moves": ("", RECORD + '""]}'),
        "cut records": ("", lines.replace("]}\n", "\n")),
    }


def compare(size, path):
    worst = 0
    for kinds in files():
        good = None
        for name, (start, filling) in kinds.items():
            path.write_text((start + filling * (size // len(filling) + 1))[:size])
            cost = capped(lambda: check(path), 10 + size // 50_000) or (float("inf"),) * 2
            good = good or cost
            time, memory = (ours / usual for ours, usual in zip(cost, good, strict=True))
            worst = max(worst, time, memory)
            print(f"{name:26}{cost[0]:7.2f} s {time:5.2f}×{cost[1]:7.0f} MB {memory:5.2f}×")
    return worst <= AIM


def fuzz(count):
    def batch(seeds):
        for seed in seeds:
            rng = Random(seed)
            assert Counter(outcomes(damaged(rng.choice([*samples().values()]), rng))), seed

    samples()
    batches = [range(first, min(count, first + 100)) for first in range(0, count, 100)]
    failed = [seeds for seeds in batches if not capped(lambda seeds=seeds: batch(seeds), 10)]
    print(f"{count} files damaged at random, 10 s allowed for each 100. Failed: {failed or 'none'}")
    return not failed


@click.command()
@click.option("--size", default=2_000_000, help="Of each file that is compared, in bytes.")
@click.option("--fuzz", "count", default=10_000, help="How many files to damage at random.")
def main(size, count):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "file"
        path.write_text("x")
        check(path)  # Loads the messages once, before any fork.
        sys.exit(not all([not size or compare(size, path), fuzz(count)]))


if __name__ == "__main__":
    main()
