"""The viewer as its readers meet it, without a socket."""

import asyncio
import re
from contextlib import asynccontextmanager
from html import unescape

import httpx


class Site:
    def __init__(self, app):
        self.app = app

    async def get(self, path, status=200, **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        request = httpx.Request("GET", f"http://127.0.0.1{path}", headers=named)
        response = await httpx.ASGITransport(self.app).handle_async_request(request)
        await response.aread()
        assert status in (None, response.status_code), f"{path}: {response.status_code}"
        return response

    async def words(self, path, status=200, **headers):
        return words_of((await self.get(path, status, **headers)).text)

    @asynccontextmanager
    async def watch(self, path):
        watcher = Watcher(self.app, path)
        try:
            yield watcher
        finally:
            watcher.leaving.set()
            await watcher.served


class Watcher:
    """Someone with an event stream open."""

    def __init__(self, app, path):
        self.boards, self.leaving, self.reading = asyncio.Queue(), asyncio.Event(), asyncio.Event()
        self.reading.set()
        self.status = None
        scope = {"type": "http", "method": "GET", "path": path, "headers": [], "query_string": b""}
        self.served = asyncio.create_task(app(scope, self._receive, self._send))

    async def _receive(self):
        await self.leaving.wait()
        return {"type": "http.disconnect"}

    async def _send(self, message):
        await self.reading.wait()
        self.status = message.get("status", self.status)
        for event in message.get("body", b"").decode().split("\n\n"):
            if "event:board" in event:
                self.boards.put_nowait("\n".join(re.findall(r"^data:(.*)", event, re.MULTILINE)))

    async def board(self, within=1):
        return await asyncio.wait_for(self.boards.get(), within)

    async def ended(self, within=1):
        await asyncio.wait_for(asyncio.shield(self.served), within)


def words_of(html):
    """What a page says, without its markup."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def links_of(html):
    found = re.findall(r'(?:href|src|action|data-events|data-poll)="([^"#][^"]*)"', html)
    return [unescape(link) for link in found]


def scores_of(html):
    """The final scores, by team."""
    found = re.findall(r'data-score="(-?\d+)" data-team="(\d+)"', html)
    return [int(score) for score, team in sorted(found, key=lambda pair: int(pair[1]))]
