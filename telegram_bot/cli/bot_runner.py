"""Keeps the bot running: its lock, failover, its tunnel, and what its host is told."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace

import click
from telegram.error import InvalidToken
from tortoise import BaseDBAsyncClient

from core.storage import locks
from core.storage.database import read_schema
from core.storage.engines import sqlite_file
from core.storage.transactions import OUTAGES
from core.tables.people.access import new_owner_code
from core.text import Translator
from telegram_bot.cli.config import Config
from telegram_bot.cli.logs import safe_summary
from telegram_bot.cli.onboarding import show_owner_link
from telegram_bot.cli.process import database_errors
from telegram_bot.cli.terminal import say
from telegram_bot.cli.tunnel import Tunnel
from telegram_bot.mini_app.app import MiniApp
from telegram_bot.models import APPS
from telegram_bot.monitoring import Monitor
from telegram_bot.screens.access import owner_link
from telegram_bot.service import BotConfig, Hanpan, running_bot
from telegram_bot.webhook import Webhook

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 0.5
"""For last answers after losing the lock. The next bot waits longer before it sends."""


@dataclass
class BotRunner:
    """Runs the bot whenever this process holds the database's lock."""

    config: Config
    tr: Translator
    connection: BaseDBAsyncClient
    monitor: Monitor
    webhook: Webhook | None
    mini_app: MiniApp | None
    tunnel: Tunnel | None
    has_viewer: bool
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
            _explain(error, self.config, self.tr)

    async def _run_with_failover(self) -> None:
        last = ""
        while not self.stop.is_set():
            try:
                await self._run_once(wait=self.monitor.waiting == "standby")
            except* locks.Taken:
                self.monitor.waiting = "standby"
                say(self.tr("host-standing-by"))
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
        async with locks.holding(self.config.database, locks.BOT, wait=wait):
            self.monitor.waiting = "starting"
            # A newer release may have migrated the database while this process stood by.
            await read_schema(self.connection, APPS)
            try:
                async with (
                    self._reachable() as config,
                    running_bot(self._bot_config(config)) as self.monitor.hanpan,
                ):
                    await self._serve_until_stopped(self.monitor.hanpan)
            finally:
                self.monitor.hanpan = None

    @asynccontextmanager
    async def _reachable(self) -> AsyncIterator[Config]:
        """The settings with the tunnel's address, if one is wanted and its first try succeeds."""
        if not self.tunnel:
            yield self.config
            return
        if sys.stdout.isatty():
            say(self.tr("host-tunnel-opening"))
        self.tunnel.changed.clear()
        async with self.tunnel.running():
            await self.tunnel.changed.wait()
            yield replace(self.config, public_url=self.tunnel.url)

    def _bot_config(self, config: Config) -> BotConfig:
        return BotConfig(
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

    async def _serve_until_stopped(self, hanpan: Hanpan) -> None:
        try:
            async with AsyncExitStack() as stack:
                if self.webhook:
                    await stack.enter_async_context(self.webhook.feeding(hanpan))
                if self.mini_app:
                    await stack.enter_async_context(self.mini_app.serving(hanpan))
                await self._announce(hanpan)
                async with asyncio.TaskGroup() as group:
                    following = group.create_task(self._follow_tunnel(hanpan))
                    await self.stop.wait()
                    following.cancel()
        except asyncio.CancelledError:
            # Even without the lock, answer the confirmed taps: no other bot will get them.
            await hanpan.wind_down(_DRAIN_SECONDS)
            raise

    async def _announce(self, hanpan: Hanpan) -> None:
        """The owner's link goes only to a terminal, since a log is read by others."""
        tr, links, access = self.tr, hanpan.services.links, hanpan.services.tables.access
        both = tr("host-bot-and-viewer", bot=links.bot, url=links.viewer)
        say(tr("host-running", what=both if self.has_viewer else f"@{links.bot}"))
        unowned = access.policy.owner_decides and not await access.owner()
        if not sys.stdout.isatty():
            if unowned:
                log.warning("%s", tr("host-no-owner"))
            return
        if self.has_viewer and not (links.mini_app or self.tunnel):
            say(tr("host-app-off"))
        if unowned:
            show_owner_link(owner_link(links.bot, await new_owner_code()), tr)

    async def _follow_tunnel(self, hanpan: Hanpan) -> None:
        links = hanpan.services.links
        while tunnel := self.tunnel:
            await tunnel.changed.wait()
            tunnel.changed.clear()
            if tunnel.url not in ("", links.viewer):
                links.viewer, links.mini_app = tunnel.url, True
                # Screens of another address are drawn again anyway. This only hurries it.
                with suppress(*OUTAGES):
                    await hanpan.services.delivery.redraw()
                say(self.tr("host-tunnel-moved", url=tunnel.url))


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _explain(error: BaseException, config: Config, tr: Translator) -> None:
    try:
        with database_errors(config.database, tr):
            raise _first(error)
    except InvalidToken:
        raise click.ClickException(config.refused_token(tr)) from None
    except locks.Taken:
        raise click.ClickException(tr("host-second-bot")) from None
