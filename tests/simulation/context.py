"""What the parts of one simulation share: the bot, the checks, and the record of faults."""

import asyncio
import math
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from core.storage.engines import sqlite_file
from core.tables.views import Stage
from tests.simulation.call_monitor import CallMonitor
from tests.simulation.oracle import Oracle
from tests.simulation.random_user import TAP_TIMEOUT


class TablePlan(NamedTuple):
    """A table to open."""

    kind: str
    """The command, without its slash and its pace."""
    seats: int
    people: int
    pace: str = "live"


class Simulation:
    def __init__(self, world, rng, *, mistap_rate=0.0, with_orders=False):
        self.world, self.sandbox, self.clock, self.rng = world, world.sandbox, world.clock, rng
        self.mistap_rate, self.with_orders = mistap_rate, with_orders
        self.oracle = Oracle(sqlite_file(world.database_url))
        self.monitor = CallMonitor(self.sandbox, self.oracle)
        self.fault_ended_at = defaultdict(lambda: -math.inf)
        """When the last fault ended: in each chat, and under `None` for the whole bot."""
        self.deleted = set()
        """The boards that people deleted."""
        self._unanswered_spans = defaultdict(dict)
        self._numbers = count(1)

    def new_person(self, language):
        return self.world.person(f"P{next(self._numbers)}", language)

    def seconds_since_fault(self, *chats):
        return self.clock.now() - max(self.fault_ended_at[chat] for chat in (None, *chats))

    def allow_unanswered(self, chat, since, until=math.inf):
        """Taps in this period may go unanswered: in `chat`, or in every chat if it is `None`."""
        self._unanswered_spans[chat][since] = until

    def check_taps_were_answered(self):
        for query in self.sandbox.queries.values():
            self.oracle.counts["taps"] += 1
            if query.answered is not None:
                continue
            spans = [
                *self._unanswered_spans[None].items(),
                *self._unanswered_spans[query.message.chat].items(),
            ]
            if any(since - TAP_TIMEOUT <= query.date <= until for since, until in spans):
                self.oracle.counts["taps unanswered while the bot was cut off"] += 1
            else:
                self.oracle.report("unanswered", f"{query}")

    async def start_private_chat(self, person):
        reached = "SELECT 1 FROM person WHERE account=? AND reachable"
        await self.updates_consumed()
        await self.retry_until(
            lambda: person.say("/start"), lambda: self.oracle.rows(reached, person.id)
        )

    async def updates_consumed(self):
        """Wait until the bot has confirmed every update sent so far."""
        last = max((update["update_id"] for update in self.sandbox.updates.pending), default=0)
        while any(update["update_id"] <= last for update in self.sandbox.updates.pending):
            await self.clock.sleep(2)

    async def retry_until(self, act, done):
        """Repeat `act` until `done()` is true, since a fault may swallow an attempt."""
        while not (outcome := done()):
            act()
            await self.updates_consumed()
            await self.clock.sleep(1)
        return outcome

    async def open_table(self, plan, people, where):
        """Gives its id once it is playing. The first of `people` must be at no other table."""
        host, *guests = people
        seated = "SELECT table_id FROM seat JOIN person ON person.id=person_id WHERE account=?"
        ((table,),) = await self.retry_until(
            lambda: host.say(f"/{plan.kind} {plan.pace}", where),
            lambda: self.oracle.rows(seated, host.id),
        )
        replica = self.oracle.replica(table)
        replica.language = host.language
        if replica.refresh().stage is Stage.LOBBY:
            await self._fill(replica, plan, host, guests, getattr(where, "chat", where))
        return table

    async def _fill(self, replica, plan, host, guests, chat):
        while not (lobby := self.monitor.live_messages.get((chat, replica.table))):
            await self.clock.sleep(2)

        async def tap(person, command, done):
            data = f"c:{command.replace('#', f'#{replica.table}')}"
            while not done(replica.refresh()):
                query = person.press(
                    self.monitor.live_messages.get((chat, replica.table), lobby), data
                )
                await self.monitor.answered(query, TAP_TIMEOUT)
                await self.clock.sleep(1)

        async def join(guest):
            await tap(guest, "join #", lambda replica: replica.seat_state(guest))
            await self.start_private_chat(guest)

        await asyncio.gather(*map(join, [host, *guests]))
        computers = plan.seats - plan.people
        await tap(
            host, f"addbot # {computers}", lambda replica: len(replica.seat_states) == plan.seats
        )
        await tap(host, "begin #", lambda replica: replica.stage is not Stage.LOBBY)
