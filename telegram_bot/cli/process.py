"""What a long-running command needs: its database, its port, its log, and a clean stop."""

import asyncio
import errno
import logging
import os
import re
import signal
import socket
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

import click
import uvicorn
from starlette.types import ASGIApp
from tortoise.exceptions import ConfigurationError

from core.storage.database import open_database
from core.storage.transactions import OUTAGES
from core.tables.queue import fault_records
from telegram_bot.cli.settings import Settings, data_folder
from telegram_bot.models import APPS


@asynccontextmanager
async def database(url: str) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(open_database(url, APPS))
        except (*OUTAGES, ConfigurationError) as error:
            raise click.ClickException(
                f"The database cannot be opened ({error}): check HANPAN_DATABASE_URL."
            ) from None
        yield


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = f"Port {settings.port} is in use: stop what uses it, or set HANPAN_PORT."
        else:
            advice = f"Cannot listen on {settings.host}:{settings.port}: check HANPAN_HOST and HANPAN_PORT."
        raise click.ClickException(advice) from None
    # Connections inherit this. Without it, every answer in two parts waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are `run_until_stopped`'s, which stops the bot and the server in order."""
        yield


@asynccontextmanager
async def serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
    # The access log is off: an address is all that guards a table's page.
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
            # For a start that is still waiting for Telegram, and a stop that hangs.
            loop.call_soon_threadsafe(loop.call_later, 5, task.cancel)

        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, on_signal)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    asyncio.run(run())


class _WithoutSecrets(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        text = text.replace(self._token, "<token>") if self._token else text
        return re.sub(r"(://[^:/@\s]*):[^@\s]*@", r"\1:<password>@", text)


class _FaultsFile(logging.Handler):
    """Made at the first fault, and for the owner's eyes only."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            path = data_folder() / "faults.jsonl"
            with open(
                path, "a", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)
            ) as file:
                print(record.getMessage(), file=file)
            logging.getLogger(__name__).error("Its record was added to %s", path)
        except OSError:
            self.handleError(record)


def start_logging(token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutSecrets(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    fault_records.addHandler(_FaultsFile())
