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
from tests.operations.ongoing_game import OngoingGame
from tests.operations.processes import SCALE, another_process, wait_for_state
from tests.operations.servers import running_postgres


def spread(seconds):
    return f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s, of {len(seconds)}"


async def kills(folder, times):
    """At full-length clocks and with Telegram's budget, as a player would feel it."""
    async with open_process(scale=1) as world, another_process(world, "run", folder) as standby:
        active, game, answers, screens = world.command, await OngoingGame(world).begin(), [], []
        for _ in range(times):
            player, screen, data = await game.next_tap()
            shown = screen.text, screen.keyboard
            await active.stop(signal.SIGKILL)
            killed = time.monotonic()
            await world.answer(player.press(screen, data))
            answers.append(time.monotonic() - killed)
            await world.until(lambda p=player, old=shown: (p.screen.text, p.screen.keyboard) != old)
            screens.append(time.monotonic() - killed)
            await active.start()
            await wait_for_state(active, "standby")
            active, standby = standby, active

        active.process.send_signal(signal.SIGSTOP)
        try:
            frozen = time.monotonic()
            await wait_for_state(standby, "active")
            takeover, moves = time.monotonic() - frozen, await game.play_on(2)
        finally:
            active.process.send_signal(signal.SIGCONT)
        await wait_for_state(active, "standby")
        assert (await game.play_on(2))[: len(moves)] == moves
    print(f"kill -9 to the standby's answer: {spread(answers)}")
    print(f"kill -9 to the tapper's new screen: {spread(screens)}")
    print(f"a frozen bot to its standby's being active: {takeover:.2f} s")


async def restarts(postgres, times):
    """The server is stopped or crashed while three tables tap without a pause."""
    rng, waits, lost = Random(0), [], 0
    async with open_process(scale=SCALE) as world:
        games = [await OngoingGame(world).begin() for _ in range(3)]
        seen = {game: [] for game in games}

        async def tap_on(game):
            nonlocal lost
            while len(seen[game]) < 150:
                try:
                    player, screen, data = await game.next_tap()
                    await world.answer(player.press(screen, data))
                    moves = await game.moves()
                    lost += moves[: len(seen[game])] != seen[game]
                    seen[game] = moves
                except OUTAGES:
                    pass
                await asyncio.sleep(0.1)

        tapping = [asyncio.create_task(tap_on(game)) for game in games]
        for number in range(2 * times):
            goal = len(world.sandbox.queries) + 9
            await world.until(lambda goal=goal: len(world.sandbox.queries) >= goal)
            await asyncio.sleep(rng.uniform(0, 0.05))
            await asyncio.to_thread(postgres.stop, "immediate" if number % 2 else "fast")
            await asyncio.to_thread(postgres.start)
            back = time.monotonic()
            await wait_for_state(world.command, "active")
            waits.append(time.monotonic() - back)
        assert not any(task.done() for task in tapping), "a table was not playing to the end"
        for task in tapping:
            task.cancel()
        await asyncio.wait(tapping)
        await world.settle()
        for game in games:
            # Playing on replays the whole list, so a move that was applied twice would show.
            lost += (await game.play_on(2))[: len(seen[game])] != seen[game]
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
