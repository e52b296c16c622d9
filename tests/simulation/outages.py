"""Faults that hit the whole bot: network and database outages, restarts, crashes, clock steps,
and what its host does: a restore, a new address, a spell as a private bot or behind a webhook.
"""

import asyncio
from itertools import count

from core.tables.actions.time_limits import DAY, HOUR
from tests.simulation import strangers
from tests.simulation.disk import Disk
from tests.simulation.restores import Restore
from tests.simulation.webhook_posts import WebhookPosts

LOST_POLL = 40
"""Seconds after the network recovers in which the bot may still be waiting for a lost call."""


class Outages:
    def __init__(self, sim, network):
        self._sim, self._world, self._network, self._rng = sim, sim.world, network, sim.rng
        self._disk = Disk(sim.world)
        self.database_down = False
        self.over = asyncio.Event()

    async def run(self):
        """Inject random faults one after another, until `over` is set."""
        clock = self._sim.clock
        await self._disk.attach(self._world)
        acts = {self._flaky_network: 4, self._crash: 4, self._restart: 1}
        acts |= {self._database_away: 1, self._database_locked: 1, self._database_full: 1}
        acts |= {self._clock_step: 4, self._long_outage: 2, self._spoilt_move: 2}
        acts |= {self._restore: 3, self._new_address: 2, self._strangers: 2, self._webhook: 3}
        while True:
            await clock.wait(self.over, clock.now() + 30 + self._rng.expovariate(1 / 240))
            if self.over.is_set():
                return
            (act,) = self._rng.choices(list(acts), list(acts.values()))
            await self.inject(act)

    async def inject(self, act):
        self._sim.oracle.counts[f"outage: {act.__name__[1:].replace('_', ' ')}"] += 1
        with self._sim.fault_in(None):
            await act()

    async def _for_a_while(self):
        span = self._rng.choice([0.2, 3, 10, 30, 30, 60, 400])
        await self._sim.clock.sleep(span)

    async def _flaky_network(self):
        began, self._network.failure_rate = self._sim.clock.now(), self._rng.choice([0.05, 0.3, 1])
        await self._for_a_while()
        self._network.failure_rate = 0
        self._sim.allow_unanswered(None, began, self._sim.clock.now() + LOST_POLL)

    async def _database_away(self):
        await self._without_database(self._disk.away())

    async def _database_locked(self):
        # Virtual time passes only while the bot is idle, so no transaction is open after this.
        await asyncio.sleep(self._rng.random())
        await self._without_database(self._disk.locked())

    async def _database_full(self):
        await self._without_database(self._disk.full())

    async def _without_database(self, outage):
        self.database_down = True
        with outage:
            await self._for_a_while()
        await asyncio.sleep(0.001)
        self.database_down = False

    async def _restart(self, **config):
        began = self._sim.clock.now()
        await self._world.stop()
        self._world.config |= config
        await self._start_again(began)

    async def _restore(self):
        restore = Restore(self._sim)
        await restore.play_the_future()
        began = self._sim.clock.now()
        await self._world.stop()
        await restore.go_back()
        await self._start_again(began)
        await restore.tap_lost_buttons()

    async def _new_address(self):
        """As when a tunnel is started again, or the whole bot is."""
        world, addresses = self._world, self._sim.oracle.addresses
        address = f"https://tunnel-{len(addresses)}.example"
        if self._rng.random() < 0.5:
            await self._restart(viewer_url=address)
            addresses.append(address)
        else:
            addresses.append(address)
            world.config["viewer_url"] = world.bot.services.links.viewer = address
            await world.ask(world.bot.services.delivery.redraw)

    async def _strangers(self):
        await strangers.claim(self._sim)
        began = self._sim.clock.now()
        await self._world.stop()
        strangers.allow_all_who_are_stored(self._sim)
        self._world.config["public"] = False
        await self._start_again(began)
        await strangers.try_to_get_in(self._sim)
        await self._restart(public=True)

    async def _webhook(self):
        posts = WebhookPosts(self._sim)
        await self._restart(polling=False)
        async with posts.serving():
            await posts.check_a_repeat()
            await posts.check_an_overtaken_block()
            await self._for_a_while()
        await self._restart(polling=True)

    async def _clock_step(self):
        self._world.step_clock(self._rng.choice([-1, 1]) * self._rng.choice([30, HOUR, 3 * DAY]))

    async def _long_outage(self):
        began = self._sim.clock.now()
        await self._world.stop()
        await self._sim.clock.sleep(HOUR)
        await self._start_again(began)

    async def _spoilt_move(self):
        """While the bot is down, since it keeps the games that it has loaded."""
        began, oracle = self._sim.clock.now(), self._sim.oracle
        await self._world.stop()
        playing = oracle.rows("SELECT id FROM game_table WHERE stage IN ('playing', 'paused')")
        for (table,) in self._rng.sample(playing, min(len(playing), 1)):
            oracle.replica(table).spoil(self._rng)
        await self._start_again(began)

    async def _crash(self):
        """Kill the bot at a random database call: it loses the database and the network."""
        dead, steps, last = asyncio.Event(), count(), self._rng.randrange(60)

        def step():
            if next(steps) == last:
                self.database_down = self._disk.gone = self._network.disconnected = True
                dead.set()

        self._disk.before_each_step = step
        await dead.wait()
        began, running = self._sim.clock.now(), self._world._database.task
        self._world.bot = None
        running.cancel()
        await asyncio.wait([running])
        self.database_down = self._network.disconnected = False
        await self._start_again(began)

    async def _start_again(self, began):
        await self._for_a_while()
        await self._world.start()
        self._sim.watch_changes()
        await self._disk.attach(self._world)
        self._sim.allow_unanswered(None, began, self._sim.clock.now())
