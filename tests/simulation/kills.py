"""The real process, killed again and again while people tap as fast as they can."""

import asyncio
from contextlib import closing
from random import Random

from tests.harness import open_process
from tests.simulation.audit import VIEWER_URL, audit
from tests.simulation.club import Club, Plan
from tests.simulation.thumb import Thumb

SCALE = 0.02
PLANS = [
    Plan("kuhhandel open short", 3, 3, "untimed"),
    Plan("tichu classic 300", 4, 4, "untimed"),
    Plan("kuhhandel sealed short", 4, 4, "untimed"),
]
"""No computers and no clocks, so that every decision is some tap's."""


async def kill_during_play(kills, seed=0):
    """Gives the `Ledger`, whose findings are named as an evening's are."""
    rng = Random(seed)
    async with open_process(scale=SCALE, name="bot", public_url=VIEWER_URL) as world:
        club = Club(world, rng, fumbling=0.1)
        with closing(club.ledger) as ledger:
            groups = {}
            async with asyncio.TaskGroup() as tasks:
                tables = [tasks.create_task(_keep_playing(club, plan, groups)) for plan in PLANS]
                for _ in range(kills):
                    await _kill_at_a_busy_moment(club)
                    await world.start()
                await _play_on(club)
                for task in tables:
                    task.cancel()
            await _come_to_rest(club)
            for table, group in groups.items():
                await audit(club, table, group, "en")
                ledger.book(table).check_nothing_was_rewritten()
                ledger.counts["games finished"] += ledger.book(table).game.over
            if ledger.rows("PRAGMA integrity_check") != [("ok",)]:
                ledger.report("lost", "the database is damaged")
            if "Traceback" in world.command.log or "ERROR" in world.command.log:
                ledger.report("bug", world.command.log)
    return ledger


async def _keep_playing(club, plan, groups):
    while True:
        people = [club.newcomer("en") for _ in range(plan.people)]
        group = people[0].create_group("Friday", *people[1:])
        table = await club.open_table(plan, people, group)
        groups[table] = group
        await asyncio.gather(*(Thumb(club, person, table).play() for person in people))


async def _play_on(club):
    counts = club.ledger.counts
    enough = counts["moves acknowledged"] + club.rng.randint(3, 20)
    await club.world.until(lambda: counts["moves acknowledged"] >= enough)


async def _kill_at_a_busy_moment(club):
    """Some milliseconds after a tap: before its commit, in it, or before it is confirmed."""
    sandbox, counts = club.sandbox, club.ledger.counts
    await _play_on(club)
    taps = len(sandbox.queries)
    await club.world.until(lambda: len(sandbox.queries) > taps)
    await asyncio.sleep(club.rng.uniform(0, 0.03))
    await club.world.kill()
    unconfirmed = [update["update_id"] for update in sandbox.updates.pending]
    receipt = "SELECT 1 FROM receipt WHERE update_id=?"
    counts["kills"] += 1
    counts["kills with an update unconfirmed"] += bool(unconfirmed)
    counts["kills between a commit and its confirmation"] += any(
        club.ledger.rows(receipt, update) for update in unconfirmed
    )


async def _come_to_rest(club):
    """Wait until the bot has stored that it owes nothing."""
    owing = "SELECT 1 FROM room JOIN game_table t ON t.id=table_id WHERE shown < revision"
    async with asyncio.timeout(60):
        await club.heard()
        while club.ledger.rows(owing + " OR due IS NOT NULL AND stage='playing'"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
