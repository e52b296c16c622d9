"""`hanpan run`, `hanpan bot` and `hanpan viewer`."""

import asyncio
import gc
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlsplit

import click
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp
from telegram.error import InvalidToken
from tortoise import BaseDBAsyncClient

from core.storage import locks
from core.storage.database import read_schema
from core.storage.engines import sqlite_file
from core.storage.transactions import OUTAGES
from telegram_bot.cli.config import Config, load_config
from telegram_bot.cli.logs import safe_summary, start_logging
from telegram_bot.cli.process import database, database_errors, listen, run_until_stopped, serving
from telegram_bot.cli.terminal import say
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.models import APPS
from telegram_bot.monitoring import HEALTH, METRICS, Monitor
from telegram_bot.service import BotConfig, Hanpan, running_bot
from telegram_bot.webhook import Webhook
from viewer.app import Viewer

log = logging.getLogger(__name__)

REFUSED_TOKEN = "Telegram refuses HANPAN_TOKEN: it is mistyped or revoked. Copy it from @BotFather."
_DRAIN_SECONDS = 0.5
"""For last answers after losing the lock. The next bot waits longer before it sends."""


@click.command("run")
def run_command() -> None:
    """Run the bot and the viewer in one process."""
    _serve(bot=True, viewer=True)


@click.command("bot")
@click.option("--listen", is_flag=True, help="Serve the Mini App on HANPAN_PORT while polling too.")
def bot_command(listen: bool) -> None:
    """Run the bot alone."""
    _serve(bot=True, viewer=False, listens=listen)


@click.command("viewer")
def viewer_command() -> None:
    """Run the viewer alone, on the bot's database."""
    _serve(bot=False, viewer=True)


def _serve(*, bot: bool, viewer: bool, listens: bool = True) -> None:
    config = load_config()
    if bot:
        config.require_token()
    start_logging(config.token)
    # A full collection stalls every table, and by default a busy bot makes several a minute.
    gc.set_threshold(2000, 3, 30)
    run_until_stopped(partial(_main, config, bot, viewer, listens or config.updates == "webhook"))


async def _main(
    config: Config, bot: bool, viewer: bool, listens: bool, stop: asyncio.Event
) -> None:
    """A polling bot alone `listens` only if told to, since the port may be a viewer's."""
    monitor, webhook, pages = Monitor(waiting="starting" if bot else "none"), None, None
    health = Route(HEALTH, monitor.health)
    public: list[Route | Mount] = [health]
    mini_app = MiniApp(config.token, config.public_url)
    if listens:
        public.append(Mount(PLAY_PATH, mini_app))
    elif config.suits_mini_app:
        log.warning("The Mini App is off: `hanpan bot --listen` serves it on HANPAN_PORT.")
    if bot and config.updates == "webhook":
        webhook = Webhook(config.token, config.public_url, config.clock)
        public.append(webhook.route)
    if viewer:
        pages = Viewer(config.public_url, config.clock)
        monitor.watchers = lambda: pages.live.watchers

    async with AsyncExitStack() as stack:
        apps = {}
        if listens:
            listener = stack.enter_context(listen(config.host, config.port))
            config = replace(config, port=listener.getsockname()[1])
            apps[listener] = with_routes(public, config.public_url, pages)
        if config.metrics_port:
            # A port of their own, since behind a proxy every request comes from this computer.
            private = listen(config.metrics_host, config.metrics_port, "HANPAN_METRICS")
            apps[stack.enter_context(private)] = Router([health, Route(METRICS, monitor.metrics)])
        connection = await stack.enter_async_context(database(config.database))
        for listener, app in apps.items():
            await stack.enter_async_context(serving(app, listener))
        also_running = []
        if pages:
            stack.callback(pages.end_streams)
            also_running.append(f"the viewer at {config.viewer_url}")
        if bot:
            served = mini_app if listens else None
            await _BotRunner(config, connection, monitor, webhook, served, also_running, stop).run()
        else:
            _announce(*also_running)
            await stop.wait()


def with_routes(
    routes: Sequence[Route | Mount], public_url: str, rest: ASGIApp | None = None
) -> ASGIApp:
    """These routes ahead of the `rest`, whether or not a proxy passes the address's prefix on."""
    prefix = urlsplit(public_url).path
    prefixed = [
        Mount(prefix + route.path, route.app)
        if isinstance(route, Mount)
        else Route(prefix + route.path, Mount(prefix, routes=[route]))
        for route in routes
    ]
    return Router([*routes, *prefixed], redirect_slashes=False, default=rest)


def _announce(*running: str) -> None:
    say(f"Hanpan is running: {', with '.join(running)}. Ctrl-C stops it.")


@dataclass
class _BotRunner:
    """Runs the bot whenever this process holds the database's lock."""

    config: Config
    connection: BaseDBAsyncClient
    monitor: Monitor
    webhook: Webhook | None
    mini_app: MiniApp | None
    also_running: list[str]
    stop: asyncio.Event

    async def run(self) -> None:
        url = self.config.database
        bot = asyncio.create_task(
            self._run_once() if sqlite_file(url) else self._run_with_failover()
        )
        stopping = asyncio.create_task(self.stop.wait())
        await asyncio.wait([bot, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if not self.monitor.hanpan:
            # It is waiting for the lock or for Telegram, and has nothing to finish.
            bot.cancel()
        await asyncio.wait([bot])
        if not bot.cancelled() and (error := bot.exception()):
            _explain(error, url)

    async def _run_with_failover(self) -> None:
        last = ""
        while not self.stop.is_set():
            try:
                await self._run_once(wait=self.monitor.waiting == "standby")
            except* locks.Taken:
                self.monitor.waiting = "standby"
                say("Hanpan is standing by: it takes over when the active bot stops.")
            except* OUTAGES as outage:
                self.monitor.waiting = "starting"
                if isinstance(error := _first(outage), locks.Lost):
                    log.error("The bot has stopped: %s", last := safe_summary(error))
                elif safe_summary(error) != last:
                    log.error(
                        "The bot is waiting for the database: %s", last := safe_summary(error)
                    )
                await asyncio.sleep(0.5)

    async def _run_once(self, *, wait: bool = False) -> None:
        """Take the lock and start a new bot: an earlier one's cached tables may be stale."""
        config = self.config
        bot_config = BotConfig(
            config.token,
            config.api_url,
            config.viewer_url,
            config.clock,
            config.send_rate,
            polling=not self.webhook,
            mini_app=bool(self.mini_app) and config.suits_mini_app,
            groups=config.groups,
            public=config.access == "anyone",
            most_tables=config.max_tables,
        )
        async with locks.holding(config.database, locks.BOT, wait=wait):
            self.monitor.waiting = "starting"
            # A newer release may have migrated the database while this process stood by.
            await read_schema(self.connection, APPS)
            try:
                async with running_bot(bot_config) as self.monitor.hanpan:
                    await self._serve_until_stopped(self.monitor.hanpan)
            finally:
                self.monitor.hanpan = None

    async def _serve_until_stopped(self, hanpan: Hanpan) -> None:
        try:
            async with AsyncExitStack() as stack:
                if self.webhook:
                    await stack.enter_async_context(self.webhook.feeding(hanpan))
                if self.mini_app:
                    await stack.enter_async_context(self.mini_app.serving(hanpan))
                _announce(f"@{hanpan.services.links.bot}", *self.also_running)
                await self.stop.wait()
        except asyncio.CancelledError:
            # Even without the lock, answer the confirmed taps: no other bot will get them.
            await hanpan.wind_down(_DRAIN_SECONDS)
            raise


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _explain(error: BaseException, url: str) -> None:
    try:
        with database_errors(url):
            raise _first(error)
    except InvalidToken:
        raise click.ClickException(REFUSED_TOKEN) from None
    except locks.Taken:
        raise click.ClickException(
            "Another bot is already running on this database: stop it first. "
            "A second one can stand by only on PostgreSQL."
        ) from None
