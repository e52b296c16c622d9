"""People around a running bot, and the tables that they open through its buttons."""

import asyncio
import math
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from core.storage.engines import sqlite_file
from core.tables.views import Stage
from tests.simulation.ledger import Ledger
from tests.simulation.thumb import SPINS_FOR
from tests.simulation.watch import Watch


class Plan(NamedTuple):
    """A table to open."""

    kind: str
    """The command, without its slash and its pace."""
    seats: int
    people: int
    pace: str = "live"


class Club:
    def __init__(self, world, rng, *, fumbling=0.0, with_orders=False):
        self.world, self.sandbox, self.clock, self.rng = world, world.sandbox, world.clock, rng
        self.fumbling, self.with_orders = fumbling, with_orders
        self.ledger = Ledger(sqlite_file(world.database_url))
        self.watch = Watch(self.sandbox, self.ledger)
        self.troubled_until = defaultdict(lambda: -math.inf)
        """When the last fault ended: in each chat, and under `None` for the whole bot."""
        self.deleted = set()
        """The boards that people deleted."""
        self._excuses = defaultdict(dict)
        self._numbers = count(1)

    def newcomer(self, language):
        return self.world.person(f"P{next(self._numbers)}", language)

    def calm_for(self, *chats):
        return self.clock.now() - max(self.troubled_until[chat] for chat in (None, *chats))

    def excuse(self, chat, since, until=math.inf):
        """Taps of that time, in this chat or under `None` in any, may go unanswered."""
        self._excuses[chat][since] = until

    def check_taps_were_answered(self):
        for query in self.sandbox.queries.values():
            self.ledger.counts["taps"] += 1
            if query.answered is not None:
                continue
            spans = [*self._excuses[None].items(), *self._excuses[query.message.chat].items()]
            if any(since - SPINS_FOR <= query.date <= until for since, until in spans):
                self.ledger.counts["taps unanswered while the bot was cut off"] += 1
            else:
                self.ledger.report("unanswered", f"{query}")

    async def introduce(self, person):
        reached = "SELECT 1 FROM person WHERE account=? AND reachable"
        await self.heard()
        await self.insist(
            lambda: person.say("/start"), lambda: self.ledger.rows(reached, person.id)
        )

    async def heard(self):
        """Wait until the bot has taken all that was sent so far."""
        last = max((update["update_id"] for update in self.sandbox.updates.pending), default=0)
        while any(update["update_id"] <= last for update in self.sandbox.updates.pending):
            await self.clock.sleep(2)

    async def insist(self, act, done):
        """People try again when they are told to, or when nothing happens."""
        while not (outcome := done()):
            act()
            await self.heard()
            await self.clock.sleep(1)
        return outcome

    async def open_table(self, plan, people, where):
        """Gives its id once it is playing. The first of `people` must be at no other table."""
        host, *guests = people
        seated = "SELECT table_id FROM seat JOIN person ON person.id=person_id WHERE account=?"
        ((table,),) = await self.insist(
            lambda: host.say(f"/{plan.kind} {plan.pace}", where),
            lambda: self.ledger.rows(seated, host.id),
        )
        book = self.ledger.book(table)
        book.language = host.language
        if book.refresh().stage is Stage.LOBBY:
            await self._fill(book, plan, host, guests, getattr(where, "chat", where))
        return table

    async def _fill(self, book, plan, host, guests, chat):
        while not (lobby := self.watch.panels.get((chat, book.table))):
            await self.clock.sleep(2)

        async def tap(person, command, done):
            data = f"c:{command.replace('#', f'#{book.table}')}"
            while not done(book.refresh()):
                query = person.press(self.watch.panels.get((chat, book.table), lobby), data)
                await self.watch.answered(query, SPINS_FOR)
                await self.clock.sleep(1)

        async def join(guest):
            await tap(guest, "join #", lambda book: book.sitter(guest))
            await self.introduce(guest)

        await asyncio.gather(*map(join, [host, *guests]))
        computers = plan.seats - plan.people
        await tap(host, f"addbot # {computers}", lambda book: len(book.sitters) == plan.seats)
        await tap(host, "begin #", lambda book: book.stage is not Stage.LOBBY)
