"""How soon a standby answers, and what restarts of PostgreSQL lose in the middle of a game.

python -m tests.benchmarks.failover [--times 5]
"""

import asyncio
import os
import signal
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click

from core.storage.transactions import OUTAGES
from tests.harness import open_process
from tests.operations.servers import running_postgres
from tests.operations.sitting import SCALE, Sitting, another, becomes


def spread(seconds):
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s, of {len(seconds)}"


async def kills(folder, times):
    """At full-length clocks and with Telegram's budget, as a player would feel it."""
    async with open_process(scale=1) as world, another(world, "run", folder) as standby:
        active, sitting, answers, screens = world.command, await Sitting(world).begin(), [], []
        for _ in range(times):
            player, screen, data = await sitting.next_tap()
            shown = screen.text, screen.keyboard
            await active.stop(signal.SIGKILL)
            killed = time.monotonic()
            await world.answer(player.press(screen, data))
            answers.append(time.monotonic() - killed)
            await world.until(lambda p=player, old=shown: (p.screen.text, p.screen.keyboard) != old)
            screens.append(time.monotonic() - killed)
            await active.start()
            await becomes(active, "standby")
            active, standby = standby, active

        active.process.send_signal(signal.SIGSTOP)
        try:
            frozen = time.monotonic()
            await becomes(standby, "active")
            takeover, moves = time.monotonic() - frozen, await sitting.play_on(2)
        finally:
            active.process.send_signal(signal.SIGCONT)
        await becomes(active, "standby")
        assert (await sitting.play_on(2))[: len(moves)] == moves
    print(f"kill -9 to the standby's answer: {spread(answers)}")
    print(f"kill -9 to the tapper's new screen: {spread(screens)}")
    print(f"a frozen bot to its standby's being active: {takeover:.2f} s")


async def restarts(postgres, times):
    """The server is stopped or crashed while three tables tap without a pause."""
    rng, waits, lost = Random(0), [], 0
    async with open_process(scale=SCALE) as world:
        sittings = [await Sitting(world).begin() for _ in range(3)]
        seen = {sitting: [] for sitting in sittings}

        async def tap_on(sitting):
            nonlocal lost
            while len(seen[sitting]) < 150:
                try:
                    player, screen, data = await sitting.next_tap()
                    await world.answer(player.press(screen, data))
                    moves = await sitting.moves()
                    lost += moves[: len(seen[sitting])] != seen[sitting]
                    seen[sitting] = moves
                except OUTAGES:
                    pass
                await asyncio.sleep(0.1)

        tapping = [asyncio.create_task(tap_on(sitting)) for sitting in sittings]
        for number in range(2 * times):
            goal = len(world.sandbox.queries) + 9
            await world.until(lambda goal=goal: len(world.sandbox.queries) >= goal)
            await asyncio.sleep(rng.uniform(0, 0.05))
            await asyncio.to_thread(postgres.stop, "immediate" if number % 2 else "fast")
            await asyncio.to_thread(postgres.start)
            back = time.monotonic()
            await becomes(world.command, "active")
            waits.append(time.monotonic() - back)
        assert not any(task.done() for task in tapping), "a table was not playing to the end"
        for task in tapping:
            task.cancel()
        await asyncio.wait(tapping)
        await world.settle()
        for sitting in sittings:
            # Playing on replays the whole list, so a move that was applied twice would show.
            lost += (await sitting.play_on(2))[: len(seen[sitting])] != seen[sitting]
        queries = world.sandbox.queries.values()
        unanswered = sum(query.answered is None for query in queries)
        bugs = world.command.log.count("bug")
    print(f"PostgreSQL back to bot active: {spread(waits)}")
    print(
        f"{len(queries)} taps, {sum(map(len, seen.values()))} moves: {lost} move lists changed, "
        f"{unanswered} taps unanswered, {bugs} bugs logged"
    )


@click.command()
@click.option("--times", default=5, help="Kills; and stops, and crashes, of PostgreSQL.")
def main(times):
    with running_postgres() as postgres, TemporaryDirectory() as folder:
        os.environ["HANPAN_TEST_DATABASE_URL"] = postgres.url
        asyncio.run(kills(folder, times))
        asyncio.run(restarts(postgres, times))


if __name__ == "__main__":
    main()
