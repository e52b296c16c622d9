"""The Mini App as an ASGI application, to be mounted at `/play`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.games import GAMES, Refusal
from core.storage.transactions import OUTAGES
from telegram_bot.mini_app.api import (
    ENDPOINTS,
    HOME_ENDPOINTS,
    Api,
    Endpoint,
    browser_language,
    refused,
)
from telegram_bot.mini_app.assets import APP_ASSETS, BOOT, BOOT_HASH, MODULES
from telegram_bot.screens.links import HOME
from telegram_bot.service import Hanpan
from viewer.app import HEADERS
from viewer.pages import render
from viewer.visitor import Visitor

log = logging.getLogger(__name__)

PLAY_PATH = "/play"
MOST_BYTES = 4096
_LONGEST_STOP = 2

# Telegram Web shows a Mini App in a frame.
_POLICY = (
    HEADERS["Content-Security-Policy"]
    .replace("frame-ancestors 'self'", "frame-ancestors 'self' https://web.telegram.org")
    .replace("script-src 'self'", f"script-src 'self' '{BOOT_HASH}'")
)
_PAGE_HEADERS = {**HEADERS, "Content-Security-Policy": _POLICY}
_API_HEADERS = {name: HEADERS[name] for name in ("Cache-Control", "X-Content-Type-Options")}


class MiniApp(Starlette):
    """It answers 503 except while it is `serving` a bot, since only the active bot may write."""

    def __init__(self, token: str, public_url: str = "") -> None:
        self._token, self._prefix = token, urlsplit(public_url).path.rstrip("/")
        self._api: Api | None = None
        super().__init__(
            routes=[
                *(self._route(f"/{HOME}/{name}", each) for name, each in HOME_ENDPOINTS.items()),
                *(self._route(f"/{{key}}/{name}", each) for name, each in ENDPOINTS.items()),
                Route("/{key}", self._page),
                Route("/static/{version}/{name:path}", APP_ASSETS.serve),
            ],
            middleware=[Middleware(GZipMiddleware, compresslevel=3), Middleware(_explaining_413)],
        )
        self.router.redirect_slashes = False

    @asynccontextmanager
    async def serving(self, bot: Hanpan) -> AsyncIterator[None]:
        self._api = api = Api(self._token, self._prefix, bot.services, bot.dispatcher.taps)
        try:
            yield
        finally:
            self._api = None
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_STOP):
                    await api.close()

    def _route(self, path: str, endpoint: Endpoint) -> Route:
        answer, methods = partial(self._answer, endpoint), [endpoint.method]
        return Route(path, answer, methods=methods, max_body_size=MOST_BYTES)

    async def _page(self, request: Request) -> Response:
        """The same for every table and player. Even with a 503 it works, and waits for the bot."""
        page = render(
            "mini_app/page.html",
            Visitor(browser_language(request), False, self._prefix),
            games=GAMES,
            version=APP_ASSETS.version,
            modules=MODULES,
            boot=BOOT,
        )
        return HTMLResponse(page, 200 if self._api else 503, _PAGE_HEADERS)

    async def _answer(self, endpoint: Endpoint, request: Request) -> Response:
        response = None
        try:
            response = self._api and await self._api.answer(endpoint, request)
        except OUTAGES as error:
            log.warning("The Mini App cannot use the database: %s", error)
        response = response or refused(request, Refusal("app-unavailable"))
        response.headers.update(_API_HEADERS)
        return response


def _explaining_413(app: ASGIApp) -> ASGIApp:
    """Starlette refuses a large body in plain text, but each of our refusals has a `reason`."""

    async def explaining(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unless_413(message: Message) -> None:
            if message.get("status") == 413:
                raise Refusal("app-too-large", most=MOST_BYTES)
            await send(message)

        try:
            await app(scope, receive, send_unless_413)
        except Refusal as refusal:
            await refused(Request(scope), refusal)(scope, receive, send)

    return explaining
