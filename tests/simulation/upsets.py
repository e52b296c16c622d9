"""What befalls the whole bot: Telegram's bad moments, the database's, restarts and crashes."""

import asyncio
import math
from itertools import count

from tests.simulation.disk import Disk

LOST_POLL = 40
"""How long after a storm the bot may still be waiting on one of its calls."""


class Upsets:
    def __init__(self, club, link):
        self._club, self._world, self._link, self._rng = club, club.world, link, club.rng
        self._disk = Disk(club.world)
        self.disk_trouble = False
        self.over = asyncio.Event()

    async def strike(self):
        """One after another, until `over` is set."""
        club, clock = self._club, self._club.clock
        await self._disk.attach(self._world)
        acts = {self._storm: 4, self._crash: 4, self._restart: 1}
        acts |= {self._database_away: 1, self._database_locked: 1, self._database_full: 1}
        while True:
            await clock.wait(self.over, clock.now() + 30 + self._rng.expovariate(1 / 300))
            if self.over.is_set():
                return
            (act,) = self._rng.choices(list(acts), list(acts.values()))
            club.ledger.counts[f"upset: {act.__name__[1:].replace('_', ' ')}"] += 1
            club.troubled_until[None] = math.inf
            await act()
            club.troubled_until[None] = clock.now()

    async def _for_a_while(self):
        span = self._rng.choice([0.2, 3, 10, 30, 30, 60, 400])
        await self._club.clock.sleep(span)

    async def _storm(self):
        began, self._link.storm = self._club.clock.now(), self._rng.choice([0.05, 0.3, 1])
        await self._for_a_while()
        self._link.storm = 0
        self._club.excuse(None, began, self._club.clock.now() + LOST_POLL)

    async def _database_away(self):
        await self._without_database(self._disk.away())

    async def _database_locked(self):
        # Between two virtual moments no transaction is open.
        await asyncio.sleep(self._rng.random())
        await self._without_database(self._disk.locked())

    async def _database_full(self):
        await self._without_database(self._disk.full())

    async def _without_database(self, trouble):
        self.disk_trouble = True
        with trouble:
            await self._for_a_while()
        await asyncio.sleep(0.001)
        self.disk_trouble = False

    async def _restart(self):
        began = self._club.clock.now()
        await self._world.stop()
        await self._come_back(began)

    async def _crash(self):
        """At a random step of the database's, the bot loses it and the network for good."""
        dead, steps, last = asyncio.Event(), count(), self._rng.randrange(60)

        def step():
            if next(steps) == last:
                self.disk_trouble = self._disk.gone = self._link.cut = True
                dead.set()

        self._disk.before_each_step = step
        await dead.wait()
        began, running = self._club.clock.now(), self._world._database.task
        self._world.bot = None
        running.cancel()
        await asyncio.wait([running])
        self.disk_trouble = self._link.cut = False
        await self._come_back(began)

    async def _come_back(self, began):
        await self._for_a_while()
        await self._world.start()
        await self._disk.attach(self._world)
        self._club.excuse(None, began, self._club.clock.now())
