"""A sandbox, its people and the bot, here in this process."""

import asyncio
import contextvars
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory

import httpx

from core.players.pool import run_here
from core.storage.database import open_database
from core.storage.models import MoveRow, TableRow
from core.text import LANGUAGES, Translator
from telegram_bot.delivery.places import SETTLING
from telegram_bot.models import APPS
from telegram_bot.sandbox.server import bot_api
from telegram_bot.sandbox.state import Sandbox
from telegram_bot.service import BotConfig, running_bot
from tests.harness.databases import quick_database
from tests.harness.faults import Faults
from tests.harness.player import Player, board, transcript
from tests.harness.transports import DirectTransport, on_loopback
from tests.harness.virtual_clock import virtual_time

POLL_INTERVAL = 0.25
"""Seconds between checks of whether the bot is idle."""
HELD_BACK = {Translator(language)("button-changed") for language in LANGUAGES}


class ContextTask:
    """Holds an async context open in a task of its own, as Tortoise needs."""

    def __init__(self, manager):
        self._ready = asyncio.get_running_loop().create_future()
        self._leave = asyncio.Event()
        self.task = asyncio.create_task(self._hold(manager))

    async def _hold(self, manager):
        async with manager as value:
            self.context = contextvars.copy_context()
            self._ready.set_result(value)
            await self._leave.wait()

    async def entered(self):
        await asyncio.wait([self._ready, self.task], return_when=asyncio.FIRST_COMPLETED)
        return (self.task if self.task.done() else self._ready).result()

    async def leave(self):
        self._leave.set()
        await self.task


class BaseWorld:
    """The sandbox and a test's helpers, shared by the in-process bot and the real process."""

    def __init__(self, clock, database_url, seed=0):
        self.clock, self.database_url = clock, database_url
        self.sandbox = Sandbox(clock)
        self.faults = Faults(bot_api(self.sandbox), clock, seed)
        self.api_url = "http://127.0.0.1"
        self._database = None

    def person(self, name, language="en", *, started=True):
        """Someone new. Unless told otherwise, they have just sent the bot /start."""
        person = Player(self.sandbox, name, language)
        if started:
            person.say("/start")
        return person

    def other_bot(self, name="Other"):
        """It acts as a person does, with `is_bot` set."""
        other = Player(self.sandbox, name, "", f"{name.lower()}_bot")
        other.is_bot = True
        return other

    def people(self, *names, **traits):
        return [self.person(name, **traits) for name in names]

    async def wait(self, seconds):
        await self.clock.sleep(seconds)

    async def until(self, condition, within=120):
        """Wait for something in the chats, and fail if it takes more than `within` seconds."""
        try:
            async with asyncio.timeout(within):
                await self.sandbox.until(condition)
        except TimeoutError:
            chats = "\n\n".join(transcript(chat, 2) for chat in self.sandbox.chats.values())
            raise AssertionError(f"it did not happen in {within} s:\n{chats}") from None

    async def answer(self, query):
        """Wait for the answer to a tap, and give its text."""
        await self.until(lambda: query.answered is not None)
        return query.text

    async def press(self, person, message, data):
        """Tap, and give the answer. If the button has only just changed, wait and tap again."""
        while (answer := await self.answer(person.press(message, data))) in HELD_BACK:
            await self.wait(SETTLING)
        return answer

    async def open_table(self, command, host, *guests, where=None, begin=True):
        """Open a table in a new group, or `where`, and seat these people in this order."""
        where = where or host.create_group("Friday", *guests)
        await self.settle()
        host.say(command, where)
        await self.settle()
        lobby, number = board(where), (await self.table()).id
        taps = [(guest, f"c:join #{number}") for guest in guests]
        taps += [(host, f"c:set #{number} draw false"), *[(host, f"c:begin #{number}")] * begin]
        for person, data in taps:
            await self.answer(person.press(lobby, data))
        await self.settle()
        return where

    async def ask(self, query):
        """Await `query()` in the context in which the database is open."""

        async def asking():
            return await query()

        return await asyncio.create_task(asking(), context=self._database.context.copy())

    async def table(self):
        """The row of the table that was opened last."""
        return await self.ask(lambda: TableRow.all().order_by("-id").first())

    async def moves(self, table=None):
        """The stored moves of a table, by default the last."""
        table = table or await self.table()
        return await self.ask(
            lambda: (
                MoveRow.filter(table_id=table.id).order_by("number").values_list("text", flat=True)
            )
        )

    async def restart(self, downtime=0):
        await self.stop()
        await self.wait(downtime)
        await self.start()


class World(BaseWorld):
    def __init__(self, clock, database_url, seed=0, **config):
        self._wall_error = 0
        host_clock = replace(clock, wall=lambda: clock.wall() + self._wall_error)
        super().__init__(host_clock, database_url, seed)
        self.rng = Random(seed)
        self.config = {"viewer_url": "https://hanpan.example", "run": run_here, "public": True}
        self.config |= config
        """Extra arguments for `BotConfig`. A change applies at the next start."""
        self.dealers = []
        """Asked in turn for each move of chance, before the seeded generator is."""
        self.over_http = False
        self.bot = None

    def step_clock(self, seconds):
        """The host sets its clock forward, or back. Telegram's dates do not follow."""
        self._wall_error += seconds

    async def start(self):
        self._database = ContextTask(self._running())
        self.bot = await self._database.entered()

    async def stop(self):
        if self.bot:
            self.bot = None
            await self._database.leave()

    async def settle(self, within=300):
        """Wait until the bot has read all that was sent, and its screens can be tapped."""
        began = self.clock.now()
        while True:
            await asyncio.sleep(POLL_INTERVAL)
            if self._database.task.done():
                self._database.task.result()
            delivery = self.bot.services.delivery
            if delivery.idle and delivery.settled and not self.sandbox.updates.pending:
                return
            assert self.clock.now() < began + within, f"the bot is still busy after {within} s"

    @asynccontextmanager
    async def _running(self):
        http = self.over_http
        transport = httpx.AsyncHTTPTransport(verify=False) if http else DirectTransport(self.faults)
        own = {"clock": self.clock, "dealer": self._deal, "rng": self.rng, "transport": transport}
        config = BotConfig(self.sandbox.token, self.api_url, **own | self.config)
        async with open_database(self.database_url, APPS), running_bot(config) as bot:
            yield bot

    def _deal(self, game):
        if not (chance := game.deal(self.rng)):
            return None
        return next((move for dealer in self.dealers if (move := dealer(game))), chance)


@asynccontextmanager
async def open_world(folder=None, *, database=None, http=False, seed=0, **config):
    """A running `World`, on a `database` or a new one in `folder`. It makes time virtual."""
    async with AsyncExitStack() as stack:
        folder = folder or stack.enter_context(TemporaryDirectory())
        clock = stack.enter_context(virtual_time())
        url = database or await stack.enter_async_context(quick_database(folder, APPS))
        world = World(clock, url, seed, **config)
        if http:
            world.over_http = True
            world.api_url = await stack.enter_async_context(on_loopback(world.faults))
        stack.push_async_callback(world.sandbox.updates.set_webhook, None)
        stack.push_async_callback(world.stop)
        await world.start()
        yield world
