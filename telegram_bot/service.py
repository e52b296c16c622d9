"""The bot, put together. The database must be open."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import httpx
from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import InvalidToken, RetryAfter, TelegramError
from telegram.ext import Application, ApplicationBuilder
from telegram.request import HTTPXRequest

from core.clock import Clock
from core.club.evenings.service import Evenings
from core.club.leagues import Leagues
from core.history.review_queue import Reviewer
from core.players.pool import Pool, Run
from core.players.thinking import Think, Thinkers
from core.tables.people.access import MOST_OPEN_TABLES, Policy
from core.tables.service import Dealer, TableService
from core.text import LANGUAGES, Translator
from telegram_bot.chats import Chats, groups_of
from telegram_bot.delivery import OVERALL_RATE, Delivery, Spawn, seconds_asked
from telegram_bot.handlers.context import Services
from telegram_bot.handlers.dispatcher import Dispatcher
from telegram_bot.handlers.review import send_review
from telegram_bot.polling import poll
from telegram_bot.screens import menus
from telegram_bot.screens.links import Links

log = logging.getLogger(__name__)

# Without this, python-telegram-bot warns each time that `retry_after` is read.
os.environ.setdefault("PTB_TIMEDELTA", "1")
# It also logs a traceback for each error page of a proxy's. That call is simply tried again.
logging.getLogger("telegram.request.BaseRequest").setLevel(logging.CRITICAL)

WORKERS = min(max(os.cpu_count() or 1, 2), 4)
"""At least two, so that one is always kept for a bystander."""
_FLUSH_TIME = 2
"""How many seconds a stopping bot has to send what is waiting."""


@dataclass(frozen=True)
class BotConfig:
    token: str
    api_url: str
    viewer_url: str
    clock: Clock = field(default_factory=Clock)
    rate: float = OVERALL_RATE
    polling: bool = True
    """Otherwise updates are given to `Hanpan.dispatcher`, by a webhook."""
    groups: frozenset[int] = frozenset()
    """The chat ids of the only groups that may play, if the host has named any."""
    public: bool = False
    """With no `groups`, anyone may play. Otherwise the bot is its owner's."""
    most_tables: int = MOST_OPEN_TABLES
    mini_app: bool = False
    """This process serves the Mini App, so private screens have its button."""
    dealer: Dealer | None = None
    rng: Random | None = None
    think: Think | None = None
    run: Run | None = None
    """Where computers work, if not in worker processes."""
    transport: httpx.AsyncBaseTransport | None = None


@dataclass(frozen=True)
class Hanpan:
    """A bot that is running."""

    services: Services
    dispatcher: Dispatcher
    wind_down: Callable[[float], Awaitable[None]]
    """Take on no more work, and have so many seconds to send what is waiting."""


@asynccontextmanager
async def running_bot(config: BotConfig) -> AsyncIterator[Hanpan]:
    """Raises `InvalidToken`, in an `ExceptionGroup` if the token is revoked while it runs."""
    application = _application(config)
    # Reviews have a worker of their own, at low priority, so they delay no table.
    pools = Pool(WORKERS), Pool(1, timeout=600, background=True)
    tasks: set[asyncio.Task[None]] = set()
    try:
        await _connect(application)
        async with asyncio.TaskGroup() as group:

            def spawn(work: Coroutine[Any, Any, None]) -> None:
                try:
                    task = group.create_task(work)
                except RuntimeError:  # The group is already stopping.
                    work.close()
                    return
                tasks.add(task)
                task.add_done_callback(tasks.discard)

            services = _services(
                application.bot, config, spawn, *(config.run or p.run for p in pools)
            )
            dispatcher, sweeper = Dispatcher(application, services, spawn), services.tables.sweeper
            services.links.stamp = await services.tables.last_restore()
            await sweeper.recover()
            await services.tables.access.close_lobbies()
            _set_menus(services)
            await services.delivery.start()
            spawn(dispatcher.forget_old_receipts())
            reviews = services.reviewer.run(partial(send_review, services))
            sources = [group.create_task(sweeper.run()), group.create_task(reviews)]
            sources.append(group.create_task(services.evenings.run()))
            if config.polling:
                updates = poll(services.bot, dispatcher, services.delivery, config.clock)
                sources.append(group.create_task(updates))

            wind_down = partial(_wind_down, sources, services.delivery)
            yield Hanpan(services, dispatcher, wind_down)

            await wind_down(_FLUSH_TIME)
            while tasks:
                await _cancel(list(tasks))
    finally:
        for pool in pools:
            pool.close()
        await application.shutdown()
        await application.bot.shutdown()


async def _wind_down(sources: list[asyncio.Task[None]], delivery: Delivery, seconds: float) -> None:
    await _cancel(sources)
    for _ in range(round(20 * seconds)):
        if not delivery.idle:
            await asyncio.sleep(0.05)


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


def _application(config: BotConfig) -> Application[Any, Any, Any, Any, Any, Any]:
    def request(connections: int) -> HTTPXRequest:
        # With many more idle connections than this, httpx's pool becomes the bottleneck.
        limits = httpx.Limits(max_connections=connections, max_keepalive_connections=20)
        extra = {"transport": config.transport} if config.transport else {}
        return HTTPXRequest(
            read_timeout=10, pool_timeout=10, httpx_kwargs={"limits": limits, **extra}
        )

    builder = ApplicationBuilder().token(config.token).base_url(f"{config.api_url}/bot")
    builder.request(request(64)).get_updates_request(request(1))
    return builder.updater(None).job_queue(None).build()


async def _connect(application: Application[Any, Any, Any, Any, Any, Any]) -> None:
    """A home computer may start before its network does, so this waits for Telegram."""
    wait = 0.5
    while True:
        try:
            return await application.initialize()
        except InvalidToken:
            raise
        except RetryAfter as error:
            await asyncio.sleep(seconds_asked(error))
        except TelegramError as error:
            if wait < 1:
                log.error(
                    "Telegram cannot be reached (%s): check the network and HANPAN_API_URL.",
                    error,
                )
            await asyncio.sleep(wait)
            wait = min(2 * wait, 15)


def _services(bot: Bot, config: BotConfig, spawn: Spawn, run: Run, review: Run) -> Services:
    think = config.think or Thinkers(config.clock, run).think
    listed = partial(groups_of, config.groups) if config.groups else None
    policy = Policy(config.public and not listed, listed, config.most_tables)
    leagues = Leagues()
    tables = TableService(config.clock, think, config.dealer, config.rng, run, policy, leagues.rate)
    chats, links = (
        Chats(tables, config.groups),
        Links(bot.username, config.viewer_url.rstrip("/"), config.mini_app),
    )
    evenings = Evenings(tables, leagues)
    delivery = Delivery(bot, tables, evenings, chats, links, config.rate, spawn)
    tables.sweeper.clients.append(delivery)
    return Services(bot, tables, chats, delivery, links, Reviewer(review), leagues, evenings)


def _set_menus(services: Services) -> None:
    scopes = {
        BotCommandScopeAllGroupChats(): menus.GROUP_COMMANDS,
        BotCommandScopeAllPrivateChats(): menus.PRIVATE_COMMANDS,
    }
    for scope, names in scopes.items():
        for language in LANGUAGES:
            commands = [(name, menus.describe(name, Translator(language))) for name in names]
            # The first language is also for everyone whose own we do not speak.
            code = None if language == LANGUAGES[0] else language
            call = partial(services.bot.set_my_commands, commands, scope, code)
            services.delivery.call(call, life=3600)
