"""One seeded simulation: the bot, tables of random users, and injected faults.

Each finding names the check that failed:

- `stalled`: a lobby did not start or close; a game neither ended nor was paused once deserted.
- `lost`: an acknowledged move is not stored. `doubled`: a stored move was not asked for.
- `unmeant`: a slip of the thumb made a move or set a preset, or a second tap undid the first.
- `secret`: a line of one seat's secrets was sent to a chat, or a tapper, without that seat; or an
  account came by a second seat, and no other player had agreed.
- `unagreed`: a seat was taken, or lost, without the word of those who have to give it.
- `outsider`: somebody who is not in the table's group has a seat.
- `timed out`: a clock ran out early, or within the longest hold on a question that was never shown.
- `unanswered`: a tap that reached a running bot got no answer.
- `stale`: a screen differs from its table, long after the last change and the last fault.
- `refused`: the bot overran a budget, or sent what Telegram does not take.
- `restored`: a button from after the backup was not refused. `stranger`: a private bot stored one.
- `overtaken`: an older update undid a newer one.
- `bug`: an error was logged.
"""

import asyncio
import logging
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.players import Decision
from telegram_bot.delivery import OVERALL_RATE
from tests.contract.playing import harness_of
from tests.harness.virtual_clock import virtual_time
from tests.simulation.app_visit import WorldWithApp
from tests.simulation.context import Simulation, TablePlan
from tests.simulation.network import SimulatedNetwork
from tests.simulation.outages import Outages
from tests.simulation.scenario import TableScenario

ONE_WAY = 0.03, 0.09
"""The least and the most seconds that the network takes, in each direction."""
SLOW_SCALE = 0.01
"""The time scale for slow tables. At full length, days of idle polling would dominate the run."""

BEHAVIOUR = {"mistap_rate": 0.05, "clumsiness": 0.15, "typing_rate": 0.15, "app_rate": 0.04}
BEHAVIOUR |= {"with_presets": True}
LATE_RATE, REPEAT_RATE = 0.005, 0.02
"""For each batch of updates."""

KINDS = [
    *(
        (f"kuhhandel {bidding} short", seats, weight)
        for bidding in ("sealed", "open")
        for seats, weight in ((3, 60), (4, 16), (5, 6))
    ),
    ("kuhhandel sealed", 3, 1),
    ("kuhhandel open", 4, 1),
    ("tichu classic 100", 4, 24),
    ("tichu tientsin 100", 6, 3),
    ("tichu seigneur 2", 5, 2),
    *(("tichu seigneur 1", seats, 40 if seats == 5 else 1) for seats in range(5, 13)),
]
"""A command, a number of seats, and how often it is drawn: the short games most."""

INJECTED = "TimedOut", "Gateway", "cannot be reached", "(429)", "was skipped", "no longer replays"
INJECTED += ("The webhook is not working (Connection failed)",)
"""Words of the log lines that the faults call for."""


@dataclass
class Report:
    """Filled as the run goes, so that one which is stopped has something to show."""

    findings: list = field(default_factory=list)
    games: list = field(default_factory=list)
    """Each `TablePlan`, with its outcome and its number of moves."""
    counts: Counter = field(default_factory=Counter)


def draw_plans(rng, tables, *, slow=False):
    plans = []
    for kind, seats, _ in rng.choices(KINDS, [weight for *_, weight in KINDS], k=tables):
        people = rng.choice([1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, min(seats, 4)])
        pace = "slow" if slow else rng.choice(["live", "live", "untimed"])
        plans.append(TablePlan(kind, seats, people, pace))
    return plans


@asynccontextmanager
async def open_simulation(seed, *, scale=1, one_way=ONE_WAY, rate=OVERALL_RATE, **behaviour):
    """A bot with random computer players, on a virtual clock. Gives the simulation and network."""
    rng = Random(seed)

    async def think(game, level, view, seed, **_):
        moves = [move for move in view.choices() if move.verb not in harness_of(game).RARE]
        if not moves or not (view.question or rng.random() < 0.3):
            return None
        move = moves[0] if rng.random() < 0.5 else rng.choice(moves)
        sim.oracle.computer_moves[move, view.question and view.question._replace(stamp="")] += 1
        return Decision(move)

    async with AsyncExitStack() as stack:
        file = Path(stack.enter_context(TemporaryDirectory())) / "hanpan.db"
        clock = replace(stack.enter_context(virtual_time()), scale=scale)
        world = WorldWithApp(
            clock, f"sqlite://{file}?synchronous=OFF", seed, think=think, rate=rate
        )
        network = SimulatedNetwork(world.sandbox, rng, [clock.span(seconds) for seconds in one_way])
        stack.enter_context(network.installed())
        await world.start()
        sim = Simulation(world, rng, **behaviour)
        stack.enter_context(closing(sim.oracle))
        stack.push_async_callback(world.stop)
        yield sim, network


async def simulate(seed, plans, *, with_outages=True, report=None, **behaviour):
    report = report or Report()
    scale = SLOW_SCALE if plans[0].pace == "slow" else 1
    async with open_simulation(seed, scale=scale, **BEHAVIOUR | behaviour) as (sim, network):
        sim.oracle.findings = report.findings
        sim.oracle.counts = network.counts = report.counts
        if with_outages:
            network.late_rate, network.repeat_rate = LATE_RATE, REPEAT_RATE
        sim.watch_changes()
        outages, scenarios = Outages(sim, network), _scenarios_for(sim, plans)
        with closing(_LogChecker(sim.oracle, outages)):
            async with asyncio.TaskGroup() as tasks:
                if with_outages:
                    tasks.create_task(outages.run())
                playing = [tasks.create_task(_play(scenario, report)) for scenario in scenarios]
                await asyncio.wait(playing)
                outages.over.set()
            await asyncio.sleep(60)
        sim.check_taps_were_answered()
        return report


async def _play(scenario, report):
    outcome = await scenario.play()
    report.games.append((scenario.plan, outcome, len(scenario.replica.moves) if scenario.id else 0))


def _scenarios_for(sim, plans):
    """Some tables share a group or a player with the one before, and some have no group."""
    rng, scenarios = sim.rng, []
    for plan in plans:
        before = scenarios[-1] if scenarios and scenarios[-1].group and rng.random() < 0.3 else None
        language = before.people[0].language if before else rng.choice(["en", "ko"])
        people = [sim.new_person(language) for _ in range(plan.people)]
        if before and min(len(before.people), len(people)) > 1:
            people[-1] = before.people[-1]
            sim.at_two_tables.add(people[-1])
        forum = rng.random() < 0.2
        group = before.group if before and rng.random() < 0.5 else None
        if plan.people == 1 and plan.seats == (3 if "kuhhandel" in plan.kind else 4):
            where = None
        else:
            where = group or people[0].create_group("Friday", *people[1:], forum=forum)
            where.members += [person for person in people if person not in where.members]
            where = people[0].open_topic(where, "Cards") if where.is_forum else where
        scenarios.append(TableScenario(sim, plan, people, where))
    return scenarios


class _LogChecker(logging.Handler):
    """Reports each logged warning or error that no injected fault explains."""

    def __init__(self, oracle, outages):
        super().__init__(logging.WARNING)
        self._oracle, self._outages = oracle, outages
        logging.getLogger().addHandler(self)

    def close(self):
        logging.getLogger().removeHandler(self)
        super().close()

    def emit(self, line):
        text = self.format(line)
        expected = self._outages.database_down and line.levelno < logging.ERROR
        if not (expected or any(sign in text for sign in INJECTED)):
            self._oracle.report("bug", text)
