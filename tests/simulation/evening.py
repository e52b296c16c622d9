"""One seeded evening: a bot, some tables of random players, and everything that can go wrong.

Its checks are named in the findings:

- `stalled`: a game neither ended nor was paused for want of people.
- `lost`: an acknowledged move is not stored. `doubled`: a stored move was not asked for.
- `secret`: a line of one seat's secrets was sent to a chat, or a tapper, without that seat.
- `unanswered`: a tap that reached a running bot got no answer.
- `stale`: a screen differs from its table, though both have been left in peace.
- `refused`: the bot overran a budget, or sent what Telegram does not take.
- `bug`: an error was logged.
"""

import asyncio
import logging
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.clock import Clock
from core.players import Decision
from telegram_bot.delivery.rate_limits import OVERALL_RATE
from tests.contract.playing import harness_of
from tests.harness.virtual import virtual_time
from tests.harness.world import World
from tests.simulation.club import Club, Plan
from tests.simulation.link import Link
from tests.simulation.party import Party
from tests.simulation.upsets import Upsets

ONE_WAY = 0.03, 0.09
"""The least and the most seconds that the network takes, in each direction."""
SLOW_SCALE = 0.01
"""An evening of slow tables runs at this time scale, or its days would be spent polling."""

KINDS = [
    *(
        (f"kuhhandel {bidding}{short}", seats, weight)
        for bidding in ("sealed", "open")
        for short, weight in ((" short", 24), ("", 1))
        for seats in (3, 4, 5)
    ),
    ("tichu classic 300", 4, 10),
    ("tichu tientsin 300", 6, 2),
    ("tichu seigneur 2", 5, 3),
    ("tichu seigneur 2", 7, 1),
    *(("tichu seigneur 1", seats, 30 if seats == 5 else 2) for seats in range(5, 13)),
]
"""A command, a number of seats, and how often it is drawn: the short games most."""


@dataclass
class Report:
    findings: list
    games: list
    """Each `Plan`, with its outcome and its number of moves."""
    counts: Counter


def draw_plans(rng, tables, *, slow=False):
    plans = []
    for kind, seats, _ in rng.choices(KINDS, [weight for *_, weight in KINDS], k=tables):
        people = rng.choice([1, 1, 1, 1, 1, 2, 2, 2, 3, seats])
        pace = "slow" if slow else rng.choice(["live", "live", "untimed"])
        plans.append(Plan(kind, seats, people, pace))
    return plans


@asynccontextmanager
async def open_club(seed, *, scale=1, one_way=ONE_WAY, rate=OVERALL_RATE, **habits):
    """A bot on a virtual clock, whose computers play at random too. Gives a `Club` and a `Link`."""
    rng = Random(seed)

    async def think(game, level, view, seed):
        moves = [move for move in view.choices() if move.verb not in harness_of(game).RARE]
        if not moves or not (view.question or rng.random() < 0.3):
            return None
        move = moves[0] if rng.random() < 0.5 else rng.choice(moves)
        club.ledger.thoughts[move, view.question] += 1
        return Decision(move)

    async with AsyncExitStack() as stack:
        file = Path(stack.enter_context(TemporaryDirectory())) / "hanpan.db"
        clock = Clock(scale, stack.enter_context(virtual_time()).now)
        world = World(clock, f"sqlite://{file}?synchronous=OFF", seed, think=think, rate=rate)
        link = Link(world.sandbox, rng, [clock.span(seconds) for seconds in one_way])
        stack.enter_context(link.plugged_in())
        await world.start()
        club = Club(world, rng, **habits)
        stack.enter_context(closing(club.ledger))
        stack.push_async_callback(world.stop)
        yield club, link


async def evening(seed, plans, *, upset=True):
    scale = SLOW_SCALE if plans[0].pace == "slow" else 1
    async with open_club(seed, scale=scale, fumbling=0.05, with_orders=True) as (club, link):
        upsets, parties = Upsets(club, link), _gather(club, plans)
        with closing(_Errors(club.ledger, upsets)):
            async with asyncio.TaskGroup() as tasks:
                if upset:
                    tasks.create_task(upsets.strike())
                playing = [tasks.create_task(party.play()) for party in parties]
                await asyncio.wait(playing)
                upsets.over.set()
            await asyncio.sleep(60)
        club.check_taps_were_answered()
        games = [
            (party.plan, played.result(), len(party.book.moves))
            for party, played in zip(parties, playing, strict=True)
        ]
        return Report(club.ledger.findings, games, club.ledger.counts)


def _gather(club, plans):
    """Some tables share a group or a player with the one before, and some have no group."""
    rng, parties = club.rng, []
    for plan in plans:
        before = parties[-1] if parties and parties[-1].group and rng.random() < 0.3 else None
        language = before.people[0].language if before else rng.choice(["en", "ko"])
        people = [club.newcomer(language) for _ in range(plan.people)]
        if before and min(len(before.people), len(people)) > 1:
            people[-1] = before.people[-1]
        forum = rng.random() < 0.2
        group = before.group if before and rng.random() < 0.5 else None
        if plan.people == 1 and plan.seats == (3 if "kuhhandel" in plan.kind else 4):
            where = None
        else:
            where = group or people[0].create_group("Friday", *people[1:], forum=forum)
            where = people[0].open_topic(where, "Cards") if where.is_forum else where
        parties.append(Party(club, plan, people, where))
    return parties


class _Errors(logging.Handler):
    """Takes the log's errors for findings, and so any complaint of a database that is well."""

    def __init__(self, ledger, upsets):
        super().__init__(logging.WARNING)
        self._ledger, self._upsets = ledger, upsets
        logging.getLogger().addHandler(self)

    def close(self):
        logging.getLogger().removeHandler(self)
        super().close()

    def emit(self, line):
        text = self.format(line)
        network = any(sign in text for sign in ("TimedOut", "Gateway", "cannot be reached"))
        outage = self._upsets.disk_trouble and line.levelno < logging.ERROR
        if not (network or outage):
            self._ledger.report("bug", text)
