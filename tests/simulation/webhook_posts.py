"""Telegram posts each update by itself, so some are overtaken, and some come twice."""

import json
from contextlib import asynccontextmanager

import httpx
from starlette.routing import Router

from telegram_bot.webhook import Webhook
from tests.harness.player import from_bot
from tests.harness.world import ContextTask
from tests.simulation.network import LATEST

SITE = "http://127.0.0.1"
LATE_RATE = REPEAT_RATE = 0.15


class WebhookPosts(httpx.AsyncBaseTransport):
    def __init__(self, sim):
        self._sim, self._counts = sim, sim.oracle.counts
        self._webhook = Webhook(sim.sandbox.token, SITE, sim.clock)
        router = Router([self._webhook.route])
        self._app = httpx.ASGITransport(lambda *call: sim.world.ask(lambda: router(*call)))
        self._tried, self._late, self._repeated, self._newest = set(), set(), set(), 0

    @asynccontextmanager
    async def serving(self):
        """For a bot that was started with `polling` off."""
        world = self._sim.world
        world.sandbox.updates.transport = self
        feeding = ContextTask(self._webhook.feeding(world.bot))
        await feeding.entered()
        try:
            yield
        finally:
            await feeding.leave()

    async def handle_async_request(self, request):
        number, rng = json.loads(request.content)["update_id"], self._sim.rng
        first = number not in self._tried
        self._tried.add(number)
        delay = 0.05
        if first and number in self._late:
            delay = 2 * LATEST
        elif first and rng.random() < LATE_RATE:
            delay = rng.uniform(0.3, LATEST)
        await self._sim.clock.sleep(delay)
        self._counts["webhook posts that were overtaken"] += first and number < self._newest
        self._newest = max(number, self._newest)
        if not self._sim.world.bot:
            raise httpx.ConnectError("the bot is down")
        answer = await self._app.handle_async_request(request)
        if first and (number in self._repeated or rng.random() < REPEAT_RATE):
            self._counts["webhook posts that came twice"] += 1
            raise httpx.ReadError("the answer was lost")
        return answer

    async def check_a_repeat(self):
        person = self._sim.new_person("en", started=False)
        person.say("/help")
        self._repeated.add(self._last_update)
        await self._sim.settle()
        if len(answers := from_bot(person.private)) > 1:
            self._sim.oracle.report("doubled", f"one /help got {len(answers)} answers")

    async def check_an_overtaken_block(self):
        person = self._sim.new_person("en")
        await self._sim.settle()
        person.kick_bot(person.private)
        self._late.add(self._last_update)
        person.add_bot(person.private)
        await self._sim.settle()
        if not self._sim.oracle.rows(
            "SELECT 1 FROM person WHERE account=? AND reachable", person.id
        ):
            self._sim.oracle.report("overtaken", f"a block undid the later unblock of {person.id}")

    @property
    def _last_update(self):
        return self._sim.sandbox.updates.pending[-1]["update_id"]
