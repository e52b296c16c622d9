"""The table service and its sweeper on a virtual clock, with no Telegram."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from random import Random

import pytest

from core.club.leagues import Leagues
from core.games import Move, Refusal
from core.players import simplest
from core.storage.transactions import transact
from core.tables.people.access import Policy
from core.tables.service import Actor, TableService
from tests.harness import virtual_time
from tests.harness.databases import database_in


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason


class Driver:
    """It is also the sweeper's one client. Computers make the most harmless move."""

    def __init__(self, clock):
        self.clock, self.online, self.late = clock, True, set()
        self.redrawn, self.cut_off = [], set()
        self.levels = []
        """Of every computer player that was asked."""
        self._accounts = count(100)

    def deadlines_moved(self, pace):
        self.redrawn.append(pace)

    def is_late(self, table, people, since):
        return bool(self.late & set(people))

    def is_cut_off(self, table, people):
        return bool(self.cut_off & set(people))

    async def think(self, game, level, view, seed, **_):
        self.levels.append(level)
        return simplest(view)

    async def start(self):
        self.leagues = Leagues()
        self.service = TableService(
            self.clock,
            self.think,
            rng=Random(1),
            policy=Policy(public=True),
            rate=self.leagues.rate,
        )
        self.service.sweeper.clients.append(self)
        await self.service.sweeper.recover()
        self._sweeping = asyncio.create_task(self.service.sweeper.run())

    async def stop(self):
        self._sweeping.cancel()
        await asyncio.wait([self._sweeping])

    async def restart(self, downtime):
        await self.stop()
        await asyncio.sleep(downtime)
        await self.start()

    async def person(self, name, *, reached=True, near=None):
        """Somebody new. They have been seen in the group of the table that they are `near`."""
        person = await self.service.people.meet(next(self._accounts), name, "en", reached=reached)
        if near:
            await self.service.members.add((await self.look(near)).group, person.id)
        return Actor(person.id)

    async def group(self):
        made = []

        async def create():
            made.append(await self.service.groups.create("Friday"))

        await transact(create)
        return made[0]

    async def lobby(self, command="kuhhandel", people=3):
        """A group's table, and its people in the order of their seats. The first is the host."""
        game, *words = command.split()
        actors = [await self.person("Ann")]
        table = await self.service.open(actors[0], game, words, group=await self.group())
        await self.service.set_options(table, actors[0], {"draw": False})
        for name in ("Bo", "Cy", "Di", "Ed")[: people - 1]:
            actors.append(await self.person(name, near=table))
            await self.service.join(table, actors[-1])
        return table, *actors

    async def game(self, command="kuhhandel", people=3):
        table, *actors = await self.lobby(command, people)
        await self.service.start(table, actors[0], fill=True)
        return table, *actors

    async def look(self, table, actor=None):
        return await self.service.look(table, actor and actor.person)

    async def play(self, table, actor, words):
        """Answer the question that this person is being asked."""
        seen = await self.look(table, actor)
        move = Move.parse(f"{seen.me} {words}")
        await self.service.submit(table, actor, seen.view.question, move)


@asynccontextmanager
async def open_driver(folder):
    with virtual_time() as clock:
        async with database_in(folder):
            driver = Driver(clock)
            await driver.start()
            yield driver
            await driver.stop()
