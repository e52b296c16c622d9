"""`hanpan run`, `hanpan bot` and `hanpan viewer`."""

import asyncio
import gc
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

import click
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp

from core.text import Translator
from telegram_bot.cli.bot_runner import BotRunner
from telegram_bot.cli.config import Config, env_file_is_exposed, load_config
from telegram_bot.cli.logs import start_logging
from telegram_bot.cli.onboarding import with_token
from telegram_bot.cli.process import database, listen, run_until_stopped, serving
from telegram_bot.cli.terminal import language_option, say
from telegram_bot.cli.tunnel import Tunnel, find_cloudflared
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.monitoring import HEALTH, METRICS, Monitor
from telegram_bot.webhook import Webhook
from viewer.app import Viewer

log = logging.getLogger(__name__)


@click.command("run")
@click.option(
    "--tunnel", is_flag=True, help="Open the viewer and the Mini App to all, with cloudflared."
)
@language_option
def run_command(tunnel: bool, tr: Translator) -> None:
    """Run the bot and the viewer in one process.

    On a terminal, it asks for the token if there is none, and shows how to become the bot's owner.
    """
    config, cloudflared = load_config(tr), find_cloudflared(tr) if tunnel else None
    if tunnel and config.updates == "webhook":
        raise click.ClickException(tr("host-tunnel-webhook"))
    config = with_token(replace(config, public_url="") if tunnel else config, tr)
    _serve(config, tr, bot=True, viewer=True, cloudflared=cloudflared)


@click.command("bot")
@click.option("--listen", is_flag=True, help="Serve the Mini App on HANPAN_PORT while polling too.")
@language_option
def bot_command(listen: bool, tr: Translator) -> None:
    """Run the bot alone."""
    _serve(load_config(tr), tr, bot=True, viewer=False, listens=listen)


@click.command("viewer")
@language_option
def viewer_command(tr: Translator) -> None:
    """Run the viewer alone, on the bot's database."""
    _serve(load_config(tr), tr, bot=False, viewer=True)


def _serve(
    config: Config,
    tr: Translator,
    *,
    bot: bool,
    viewer: bool,
    listens: bool = True,
    cloudflared: str | None = None,
) -> None:
    if bot:
        config.require_token(tr)
    start_logging(config.token)
    if env_file_is_exposed(tr):
        log.warning("%s", tr("host-env-exposed"))
    # A full collection stalls every table, and by default a busy bot makes several a minute.
    # Frequent small ones would also go through many views that are about to be dropped anyway.
    gc.set_threshold(20_000, 2, 10)
    listens |= config.updates == "webhook"
    run_until_stopped(partial(_main, config, tr, bot, viewer, listens, cloudflared))


async def _main(
    config: Config,
    tr: Translator,
    bot: bool,
    viewer: bool,
    listens: bool,
    cloudflared: str | None,
    stop: asyncio.Event,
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
            listener = stack.enter_context(listen(config.host, config.port, tr))
            config = replace(config, port=listener.getsockname()[1])
            apps[listener] = with_routes(public, config.public_url, pages)
        if config.metrics_port:
            # A port of their own, since behind a proxy every request comes from this computer.
            private = listen(config.metrics_host, config.metrics_port, tr, "HANPAN_METRICS")
            apps[stack.enter_context(private)] = Router([health, Route(METRICS, monitor.metrics)])
        connection = await stack.enter_async_context(database(config.database, tr))
        for listener, app in apps.items():
            await stack.enter_async_context(serving(app, listener))
        if pages:
            stack.callback(pages.end_streams)
        if not bot:
            say(tr("host-running", what=tr("host-viewer", url=config.viewer_url)))
            await stop.wait()
            return
        tunnel = Tunnel(cloudflared, config.local_url, tr, stop) if cloudflared else None
        served = mini_app if listens else None
        runner = BotRunner(config, tr, connection, monitor, webhook, served, tunnel, viewer, stop)
        await runner.run()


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
