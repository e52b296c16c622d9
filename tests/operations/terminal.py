"""A command on a real terminal, and a program that stands in for cloudflared."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager, suppress

from tests.operations.processes import eventually

CLOUDFLARED = """
import json, os, sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

starts = Path(__file__).with_name("starts")
with starts.open("a") as file:
    print(os.getpid(), "HANPAN_TOKEN" in os.environ, *sys.argv[1:], file=file)
number = len(starts.read_text().splitlines())
if Path(__file__).with_name("offline").exists():
    sys.exit("failed to request quick Tunnel")


class Status(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": f"tunnel-{number}.example"}).encode())


host, port = sys.argv[sys.argv.index("--metrics") + 1].split(":")
HTTPServer((host, int(port)), Status).serve_forever()
"""


class FakeCloudflared:
    """It opens nothing, and names `tunnel-N.example` at its Nth start."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        (folder / "cloudflared").write_text(f"#!{sys.executable}{CLOUDFLARED}")
        (folder / "cloudflared").chmod(0o700)

    @property
    def starts(self):
        """For each: its process id, whether it was given the token, and its arguments."""
        return [line.split() for line in (self.folder / "starts").read_text().splitlines()]


class Terminal:
    def __init__(self, descriptor):
        self._descriptor, self._shown, self._seen = descriptor, b"", 0

    @property
    def text(self):
        with suppress(OSError):
            while chunk := os.read(self._descriptor, 4096):
                self._shown += chunk
        return self._shown.decode(errors="replace")

    async def shows(self, pattern):
        """Wait for this to come after what was last waited for, and give its match."""

        async def found():
            return re.compile(pattern).search(self.text, self._seen)

        try:
            match = await eventually(found)
        except TimeoutError:
            raise AssertionError(f"no {pattern} in:\n{self.text}") from None
        self._seen = match.end()
        return match[0]

    def type(self, line):
        os.write(self._descriptor, f"{line}\n".encode())


@asynccontextmanager
async def on_a_terminal(*words):
    """Run `hanpan` with this process's settings and folder, and stop it afterwards."""
    assert "HANPAN_API_URL" in os.environ
    ours, theirs = os.openpty()
    os.set_blocking(ours, False)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "telegram_bot", *words),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
    )
    try:
        yield Terminal(ours)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
        os.close(theirs)
        os.close(ours)
