"""What the parts of one simulation share: the bot, the checks, and the record of faults."""

import asyncio
import math
from collections import Counter, defaultdict
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from core.storage.engines import sqlite_file
from core.tables.public.views import Stage
from telegram_bot.sandbox.chats import Query
from tests.simulation.call_monitor import CallMonitor
from tests.simulation.oracle import Oracle
from tests.simulation.thumb import TAP_TIMEOUT

PATIENCE = 200
"""Seconds without a fault, in which a request that is repeated must have its effect."""


class Stuck(Exception):
    """A request never had its effect. That has been reported."""


class TablePlan(NamedTuple):
    """A table to open."""

    kind: str
    """The command, without its slash and its pace."""
    seats: int
    people: int
    pace: str = "live"


class Simulation:
    def __init__(
        self,
        world,
        rng,
        *,
        mistap_rate=0,
        clumsiness=0,
        typing_rate=0,
        app_rate=0,
        with_presets=False,
    ):
        """Each rate is a chance for one decision: that an old button is tapped too, that the thumb
        is late or taps twice, that the answer is typed, and that the app is opened."""
        self.clumsiness, self.typing_rate, self.app_rate = clumsiness, typing_rate, app_rate
        self.world, self.sandbox, self.clock, self.rng = world, world.sandbox, world.clock, rng
        self.mistap_rate, self.with_presets = mistap_rate, with_presets
        self.oracle = Oracle(sqlite_file(world.database_url), world.clock)
        self.monitor = CallMonitor(self.sandbox, self.oracle)
        self._faults, self._fault_ended_at = Counter(), defaultdict(lambda: -math.inf)
        self.at_two_tables = set()
        self.deleted = set()
        """The boards that people deleted."""
        self._unanswered_spans = defaultdict(dict)
        self._numbers = count(1)

    def new_person(self, language, **traits):
        return self.world.person(f"P{next(self._numbers)}", language, **traits)

    def press(self, person, message, data):
        """Tap a command's button, as the bot would draw it now."""
        stamp = self.oracle.stamp
        return person.press(message, f"{data} ~{stamp}" if stamp else data)

    def watch_changes(self):
        """Have the oracle see each change of a table as it is stored. Needed at every start."""
        self.world.bot.services.tables.listeners.append(lambda new: self.oracle.replica(new.table))

    @contextmanager
    def fault_in(self, chat):
        """`None` stands for the whole bot."""
        self._faults[chat] += 1
        try:
            yield
        finally:
            self._faults[chat] -= 1
            self._fault_ended_at[chat] = self.clock.now()

    def seconds_since_fault(self, *chats):
        if any(self._faults[chat] for chat in (None, *chats)):
            return -math.inf
        return self.clock.now() - max(self._fault_ended_at[chat] for chat in (None, *chats))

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
        began = self.clock.now()
        while any(update["update_id"] <= last for update in self.sandbox.updates.pending):  # noqa: ASYNC110
            await asyncio.sleep(max(self.clock.span(2), (self.clock.now() - began) / 10))

    async def settle(self):
        """Also leave the bot time to ask Telegram, and to answer."""
        await self.updates_consumed()
        await self.clock.sleep(5)

    async def retry_until(self, act, done, chat=None):
        """Repeat `act` until `done()` is true, since a fault may swallow an attempt."""
        waited = 0
        while not (outcome := done()):
            if waited > PATIENCE:
                self.oracle.report("stalled", f"{act.__qualname__} has no effect in {chat}")
                raise Stuck
            began = self.clock.now()
            if isinstance(sent := act(), Query):
                await self.monitor.answered(sent, TAP_TIMEOUT)
            await self.updates_consumed()
            await self.clock.sleep(1)
            if not done():
                await asyncio.sleep(self.clock.span(5) + waited / 10)
            spent = self.clock.now() - began
            waited += spent * (self.seconds_since_fault(chat) > spent)
        return outcome

    async def open_table(self, plan, people, where, before_start=None):
        """Gives its id once it is playing. The first of `people` must be at no other table."""
        (host, *guests), chat = people, getattr(where, "chat", where)
        (table,) = await self.retry_until(
            lambda: host.say(f"/{plan.kind} {plan.pace}", where),
            lambda: self.oracle.tables_of(host),
            chat,
        )
        replica, messages = self.oracle.replica(table), self.monitor.live_messages
        replica.language = host.language

        async def tap(person, command, done):
            data = f"c:{command.replace('#', f'#{table}')}"
            await self.retry_until(
                lambda: (lobby := messages.get((chat, table))) and self.press(person, lobby, data),
                lambda: replica.refresh().stage is not Stage.LOBBY or done(),
                chat,
            )

        async def join(guest):
            await tap(guest, "join #", lambda: replica.seat_state(guest))
            await self.start_private_chat(guest)

        await asyncio.gather(*map(join, [host, *guests]))
        computers = plan.seats - plan.people
        await tap(host, f"addbot # {computers}", lambda: len(replica.seat_states) == plan.seats)
        if before_start:
            await before_start(table)
        await tap(host, "begin # fill", lambda: False)
        return table

    async def close_table(self, table, host, where):
        await self.retry_until(
            lambda: host.say(f"/end@hanpan_bot #{table} yes", where),
            lambda: not self.oracle.replica(table).stage.is_open,
            getattr(where, "chat", where),
        )
