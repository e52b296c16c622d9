"""The Mini App in front of a `World`, and tables at any point of any record."""

from contextlib import AsyncExitStack, asynccontextmanager

import httpx
from starlette.routing import Mount, Router

from core.clock import Clock
from core.games import Move
from core.storage.models import TableRow
from core.tables.public.settings import Pace
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.models import APPS
from telegram_bot.sandbox.demo.launch import init_data_of, launch_url
from tests.harness import on_loopback
from tests.harness.databases import quick_database
from tests.harness.world import World
from tests.viewer.staging import staged


class Seat:
    """One person's app, without a browser."""

    def __init__(self, client, person, key):
        self.client, self.person, self.key, self.cursor = client, person, key, {}
        self.headers = {"Authorization": f"tma {init_data_of(person)}"}

    async def get(self, name, /, **query):
        return await self.client.get(f"/play/{self.key}/{name}", params=query, headers=self.headers)

    async def post(self, name, /, **body):
        return await self.client.post(f"/play/{self.key}/{name}", json=body, headers=self.headers)

    async def choices(self):
        return (await self.get("seat")).json()["choices"]

    async def move(self, move):
        """Sends it with the prompt of a choice that has the same verb."""
        verb = Move.parse(move).verb
        like = (c for c in await self.choices() if Move.parse(c["move"]).verb == verb)
        return await self.post("move", prompt=next(like)["prompt"], move=move)

    async def poll(self, **more):
        update = (await self.get("updates", **self.cursor, **more)).json()
        self.cursor = update["cursor"]
        return update


class Site:
    def __init__(self, world):
        self.world, self.app = world, MiniApp(world.sandbox.token)
        self.serving = AsyncExitStack()
        self.router = Router([Mount(PLAY_PATH, self.app)])
        transport = httpx.ASGITransport(self)
        self.client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")

    async def __call__(self, scope, receive, send):
        await self.world.ask(lambda: self.router(scope, receive, send))

    @property
    def tables(self):
        return self.world.bot.services.tables

    def seat(self, person, key):
        return Seat(self.client, person, key)

    async def stage(self, record, moves=None, language="en", key=None, **settings):
        """A `Seat` for each player, after the record's first `moves` moves. It deals on from it."""
        world = self.world
        people = [world.person(name, language, started=False) for name in record.players]

        async def store():
            meet = self.tables.people.meet
            ids = [(await meet(p.id, p.name, language, reached=True)).id for p in people]
            table = await staged(record, moves, seated=ids, **{"pace": Pace.UNTIMED} | settings)
            table.key = key or table.key
            await TableRow.filter(id=table.id).update(key=table.key)
            return table

        def deal(game):
            coming = record.moves[game.moves : game.moves + 1]
            return Move.parse(coming[0]) if coming and coming[0].startswith("*") else None

        for person in people:
            person.private.bot_status = "member"
        world.dealers[:] = [deal]
        self.table = await world.ask(store)
        return [self.seat(person, self.table.key) for person in people]

    @asynccontextmanager
    async def outage(self):
        """As when the bot restarts."""
        await self.serving.aclose()
        yield
        await self.serving.enter_async_context(self.app.serving(self.world.bot))

    def address(self, seat, dark=False):
        return self.url + launch_url(seat.person, f"/play/{seat.key}", dark=dark)


@asynccontextmanager
async def open_site(world):
    site = Site(world)
    async with site.client, site.serving:
        await site.serving.enter_async_context(site.app.serving(world.bot))
        yield site


@asynccontextmanager
async def open_real_site(folder, scale=0.05):
    """In real time and on loopback, for a browser."""
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(quick_database(folder, APPS))
        world = World(Clock(scale), url, mini_app=True)
        await world.start()
        stack.push_async_callback(world.stop)
        site = await stack.enter_async_context(open_site(world))
        site.url = await stack.enter_async_context(on_loopback(site))
        yield site
