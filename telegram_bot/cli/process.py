"""What a long-running command needs: its database, its port, and a clean stop."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from typing import Any

import click
import uvicorn
from starlette.types import ASGIApp
from tortoise import BaseDBAsyncClient

from core.storage.backups import back_up_before_upgrade
from core.storage.database import open_database
from core.storage.engines import Unusable, sqlite_file
from core.storage.transactions import OUTAGES
from core.text import Translator, explain
from telegram_bot.cli.config import data_folder
from telegram_bot.cli.logs import safe_summary
from telegram_bot.cli.terminal import say
from telegram_bot.models import APPS

if sys.platform == "win32":
    # Its default loop closes a listening socket when a client hangs up during accept.
    from asyncio import SelectorEventLoop as new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)

_LONGEST_STOP = 5


@contextmanager
def database_errors(url: str, tr: Translator) -> Iterator[None]:
    """Turn whatever is wrong with the database into one line."""
    try:
        yield
    except Unusable as error:
        raise click.ClickException(explain(error, tr)) from None
    except OUTAGES as error:
        file, cause = sqlite_file(url), safe_summary(error)
        key = "host-file-unusable" if file else "host-server-unusable"
        raise click.ClickException(tr(key, file=str(file), cause=cause)) from None


async def save_before_upgrade(url: str, tr: Translator) -> None:
    folder = file.parent if (file := sqlite_file(url)) else data_folder()
    backup = await back_up_before_upgrade(url, APPS, folder / "backups")
    say(tr("host-upgrading", file=str(backup)), err=True)


@asynccontextmanager
async def database(url: str, tr: Translator) -> AsyncIterator[BaseDBAsyncClient]:
    async with AsyncExitStack() as stack:
        with database_errors(url, tr):
            context = await stack.enter_async_context(
                open_database(url, APPS, partial(save_before_upgrade, url, tr))
            )
        yield context.db()


def listen(host: str, port: int, tr: Translator, prefix: str = "HANPAN") -> socket.socket:
    """`prefix` names the settings, PREFIX_HOST and PREFIX_PORT, in error messages."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError, UnicodeError) as error:
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        key = "host-port-in-use" if in_use else "host-cannot-listen"
        raise click.ClickException(tr(key, host=host, port=str(port), prefix=prefix)) from None
    # Connections inherit this. Without it, every answer in two parts waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to `run_until_stopped`, which stops the bot before the server."""
        yield


@asynccontextmanager
async def serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
    # No access log: a table's URL is its only secret.
    config = uvicorn.Config(
        app, lifespan="off", log_config=None, access_log=False, timeout_graceful_shutdown=2
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await task


def run_until_stopped(main: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """Run `main`. Ctrl-C and SIGTERM set the event that it is given."""

    async def run() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        task = asyncio.create_task(main(stop))

        def on_signal(*_: object) -> None:
            loop.call_soon_threadsafe(stop.set)
            # Cancel it if it is still waiting for Telegram, or hangs while stopping.
            loop.call_soon_threadsafe(lambda: loop.call_later(_LONGEST_STOP, task.cancel))

        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, on_signal)
        while not task.done():
            # On Windows, Ctrl-C does not wake the loop.
            await asyncio.wait([task], timeout=0.5 if sys.platform == "win32" else None)
        if not task.cancelled():
            task.result()

    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(run())
    except click.ClickException:
        raise
    except Exception:
        # Left to Python, the message would be printed too, with whatever secret is in it.
        log.exception("Hanpan stopped because of a bug")
        raise SystemExit(1) from None
