"""A simulated user in the Mini App, through its routes. The page's scripts are not run."""

import asyncio
from contextlib import asynccontextmanager, suppress

from core.games import Move, Prompt
from tests.contract.playing import harness_of
from tests.harness.world import World
from tests.simulation.oracle import MoveRequest
from tests.simulation.thumb import SECOND_TAP
from tests.telegram_bot.mini_app.site import Site

BORED_AFTER = 15
"""Seconds with no question, after which they close the app."""


class WorldWithApp(World):
    def __init__(self, *arguments, **config):
        super().__init__(*arguments, **config)
        self.site = Site(self)

    @asynccontextmanager
    async def _running(self):
        async with super()._running() as bot, self.site.app.serving(bot):
            yield bot


class AppVisit:
    def __init__(self, sim, person, table):
        self._sim, self._person, self._table, self._rng = sim, person, table, sim.rng
        ((key,),) = sim.oracle.rows("SELECT key FROM game_table WHERE id=?", table)
        self._seat, self._asked = sim.world.site.seat(person, key), asyncio.Event()

    async def run(self):
        """Answer a few questions, for as long as they keep coming."""
        clock = self._sim.clock
        self._sim.oracle.counts["visits to the app"] += 1
        polling = asyncio.create_task(self._poll())
        try:
            for _ in range(self._rng.randint(1, 4)):
                await clock.wait(self._asked, clock.now() + clock.span(BORED_AFTER))
                if not self._asked.is_set():
                    return
                self._asked.clear()
                await self._decide()
        finally:
            polling.cancel()

    async def _poll(self):
        with suppress(KeyError):  # A refusal has no cursor.
            while self._sim.world.bot:
                for frame in (await self._seat.poll(idle=0))["frames"][-1:]:
                    self._see(frame["turn"])

    def _see(self, question):
        if question:
            self._sim.oracle.replica(self._table).time_out_checks.note_shown(
                self._person.id, question
            )
            self._asked.set()

    async def _decide(self):
        """The table may move on while they think."""
        rng, replica = self._rng, self._sim.oracle.replica(self._table)
        offered = (
            (await self._seat.get("seat")).json().get("choices", []) if self._sim.world.bot else []
        )
        choices = [c for c in offered if c["move"].split()[1] not in harness_of(replica.name).RARE]
        if not choices:
            return
        choice = rng.choice(choices[: rng.choice([1, 2, len(choices)])])
        await self._sim.clock.sleep(rng.triangular(0.3, 12, 1))
        move, prompt = Move.parse(choice["move"]), Prompt.parse(choice["prompt"])
        request = replica.request(object(), MoveRequest(move.seat, prompt, move, "the app"))
        await self._send(choice, request)
        if rng.random() < self._sim.clumsiness:
            await self._sim.clock.sleep(rng.uniform(*SECOND_TAP))
            await self._send(choice, request)

    async def _send(self, choice, request):
        oracle = self._sim.oracle
        if self._sim.world.bot and (await self._seat.post("move", **choice)).is_success:
            oracle.counts["moves acknowledged"] += 1
            oracle.replica(self._table)
            if not request.made:
                oracle.report("lost", f"{choice} was answered with 200, and is not stored")
