"""`hanpan demo`: the sandbox, its chat page, the viewer and the real bot, on one port."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import httpx
from starlette.applications import Starlette
from starlette.routing import Mount

from core.storage.engines import sqlite_url
from core.text import Translator
from telegram_bot.cli.config import Config, load_config
from telegram_bot.cli.logs import start_logging
from telegram_bot.cli.process import database, listen, run_until_stopped, serving
from telegram_bot.cli.terminal import language_option, say
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.sandbox.demo.app import Demo
from telegram_bot.sandbox.server import bot_api
from telegram_bot.sandbox.state import Sandbox
from telegram_bot.service import BotConfig, running_bot
from viewer.app import Viewer


@click.command("demo")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="Where to listen. Whoever can reach the demo can see and play every hand.",
)
@language_option
def demo_command(host: str, tr: Translator) -> None:
    """Play in a browser, with no Telegram account. Nothing is kept."""
    config = replace(load_config(tr), host=host)
    start_logging()
    run_until_stopped(partial(_main, config, tr))


async def _main(config: Config, tr: Translator, stop: asyncio.Event) -> None:
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(config.host, config.port, tr))
        url = replace(config, port=listener.getsockname()[1]).local_url
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="hanpan-demo-")))
        await stack.enter_async_context(database(sqlite_url(folder / "demo.db"), tr))

        sandbox = Sandbox(config.clock)
        demo, viewer = Demo(sandbox), Viewer(clock=config.clock)
        mini_app = MiniApp(sandbox.token)
        mounts = Mount(PLAY_PATH, mini_app), Mount("/", viewer)
        app = Starlette(routes=[*demo.routes, *bot_api(sandbox).routes, *mounts])
        await stack.enter_async_context(serving(app, listener))
        stack.callback(demo.close)
        stack.callback(viewer.end_streams)

        # With a transport of its own, httpx leaves the computer's proxy settings alone.
        direct = httpx.AsyncHTTPTransport()
        bot_config = BotConfig(
            sandbox.token, url, url, config.clock, public=True, mini_app=True, transport=direct
        )
        bot = await stack.enter_async_context(running_bot(bot_config))
        await stack.enter_async_context(mini_app.serving(bot))
        await stack.enter_async_context(demo.friends.playing(bot.services.tables))
        say(tr("demo-ready", url=f"{url}/"))
        await stop.wait()
