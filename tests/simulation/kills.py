"""The real process, killed again and again while people tap as fast as they can."""

import asyncio
from contextlib import closing
from random import Random

from tests.harness import open_process
from tests.simulation.context import Simulation, TablePlan
from tests.simulation.oracle import VIEWER_URL
from tests.simulation.random_user import RandomUser
from tests.simulation.screen_audit import audit_screens

SCALE = 0.02
PLANS = [
    TablePlan("kuhhandel open short", 3, 3, "untimed"),
    TablePlan("tichu classic 300", 4, 4, "untimed"),
    TablePlan("kuhhandel sealed short", 4, 4, "untimed"),
]
"""No computers and no clocks, so that every decision comes from a tap."""


async def kill_during_play(kills, seed=0):
    """Gives the `Oracle`, whose findings are named as in `runner`."""
    rng = Random(seed)
    async with open_process(scale=SCALE, name="bot", public_url=VIEWER_URL) as world:
        sim = Simulation(world, rng, mistap_rate=0.1)
        with closing(sim.oracle) as oracle:
            groups = {}
            async with asyncio.TaskGroup() as tasks:
                tables = [tasks.create_task(_keep_playing(sim, plan, groups)) for plan in PLANS]
                for _ in range(kills):
                    await _kill_at_a_busy_moment(sim)
                    await world.start()
                await _play_on(sim)
                for task in tables:
                    task.cancel()
            await _wait_until_idle(sim)
            for table, group in groups.items():
                await audit_screens(sim, table, group, "en")
                oracle.replica(table).check_nothing_was_rewritten()
                oracle.counts["games finished"] += oracle.replica(table).game.over
            if oracle.rows("PRAGMA integrity_check") != [("ok",)]:
                oracle.report("lost", "the database is damaged")
            if "Traceback" in world.command.log or "ERROR" in world.command.log:
                oracle.report("bug", world.command.log)
    return oracle


async def _keep_playing(sim, plan, groups):
    while True:
        people = [sim.new_person("en") for _ in range(plan.people)]
        group = people[0].create_group("Friday", *people[1:])
        table = await sim.open_table(plan, people, group)
        groups[table] = group
        await asyncio.gather(*(RandomUser(sim, person, table).play() for person in people))


async def _play_on(sim):
    counts = sim.oracle.counts
    enough = counts["moves acknowledged"] + sim.rng.randint(3, 20)
    await sim.world.until(lambda: counts["moves acknowledged"] >= enough)


async def _kill_at_a_busy_moment(sim):
    """Some milliseconds after a tap: before its commit, in it, or before it is confirmed."""
    sandbox, counts = sim.sandbox, sim.oracle.counts
    await _play_on(sim)
    taps = len(sandbox.queries)
    await sim.world.until(lambda: len(sandbox.queries) > taps)
    await asyncio.sleep(sim.rng.uniform(0, 0.03))
    await sim.world.kill()
    unconfirmed = [update["update_id"] for update in sandbox.updates.pending]
    receipt = "SELECT 1 FROM receipt WHERE update_id=?"
    counts["kills"] += 1
    counts["kills with an update unconfirmed"] += bool(unconfirmed)
    counts["kills between a commit and its confirmation"] += any(
        sim.oracle.rows(receipt, update) for update in unconfirmed
    )


async def _wait_until_idle(sim):
    """Wait until every change is delivered and no deadline is pending."""
    undelivered = "SELECT 1 FROM room JOIN game_table t ON t.id=table_id WHERE shown < revision"
    async with asyncio.timeout(60):
        await sim.updates_consumed()
        while sim.oracle.rows(undelivered + " OR due IS NOT NULL AND stage='playing'"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
