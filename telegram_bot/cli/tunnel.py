"""A Cloudflare quick tunnel, kept running. It has a new address each time that it starts."""

import asyncio
import ctypes
import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from tempfile import TemporaryFile

import click
import httpx

from core.text import Translator

log = logging.getLogger(__name__)

_LOOK_EVERY = 0.2
_ADDRESS_WAIT = 60
_SHORTEST_PAUSE, _LONGEST_PAUSE = 1, 60
_PR_SET_PDEATHSIG = 1
_WATCHDOG = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 9)"


def find_cloudflared(tr: Translator) -> str:
    if not (program := shutil.which("cloudflared")):
        system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")
        raise click.ClickException(tr("host-no-cloudflared", how=tr(f"host-install-{system}")))
    return program


class Tunnel:
    def __init__(self, program: str, target: str, tr: Translator, stop: asyncio.Event) -> None:
        self._program, self._target, self._tr, self._stop = program, target, tr, stop
        self.url = ""
        """The latest address; empty until there has been one."""
        self.changed = asyncio.Event()
        """Set when it gets an address, or fails to."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_open())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _keep_open(self) -> None:
        pause, clock = _SHORTEST_PAUSE, asyncio.get_running_loop().time
        while True:
            began = clock()
            try:
                cause = await self._open_once()
            except OSError as error:
                cause = str(error)
            self.changed.set()
            pause = _SHORTEST_PAUSE if clock() > began + _LONGEST_PAUSE else pause
            if self._stop.is_set():
                return  # Ctrl-C has reached cloudflared too.
            log.error("%s", self._tr("host-tunnel-stopped", cause=cause))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _open_once(self) -> str:
        """Run the program until it stops, and return the last line that it printed."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            metrics = f"127.0.0.1:{free.getsockname()[1]}"
        options = "--no-autoupdate", "--metrics", metrics, "--url", self._target
        with TemporaryFile() as output:
            # On Windows, our event loop cannot run asyncio's subprocesses.
            process = subprocess.Popen(  # noqa: ASYNC220
                [self._program, "tunnel", *options],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env={k: v for k, v in os.environ.items() if not k.upper().startswith("HANPAN_")},
                preexec_fn=_die_with_parent(),
            )
            try:
                with _watched(process.pid):
                    await self._follow(process, f"http://{metrics}/quicktunnel")
            finally:
                # After SIGTERM it would wait half a minute for the pages' open requests.
                process.kill()
                process.wait()
            output.seek(max(0, output.seek(0, os.SEEK_END) - 500))
            said = output.read().decode(errors="replace").strip().splitlines()
        return said[-1] if said else f"exit {process.returncode}"

    async def _follow(self, process: subprocess.Popen[bytes], status: str) -> None:
        host = ""
        with suppress(TimeoutError):
            async with asyncio.timeout(_ADDRESS_WAIT), httpx.AsyncClient(trust_env=False) as client:
                while not host and process.poll() is None:
                    await asyncio.sleep(_LOOK_EVERY)
                    with suppress(httpx.HTTPError, ValueError, KeyError, TypeError):
                        name = (await client.get(status)).json()["hostname"]
                        host = name if re.fullmatch(r"[\w.-]+", name) else ""
        if host:
            self.url = f"https://{host}"
            self.changed.set()
            while process.poll() is None:  # noqa: ASYNC110 - see the note on Windows above
                await asyncio.sleep(_LOOK_EVERY)


@contextmanager
def _watched(tunnel: int) -> Iterator[None]:
    """If the bot is killed, the watchdog's input ends, and it closes the tunnel."""
    command = sys.executable, "-IS", "-c", _WATCHDOG, str(tunnel)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as watchdog:
        try:
            yield
        finally:
            watchdog.kill()
            watchdog.wait()


def _die_with_parent() -> Callable[[], object] | None:
    """Linux closes the tunnel itself, even if the watchdog is killed together with the bot."""
    if sys.platform == "linux":
        return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)
    return None
