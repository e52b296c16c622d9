"""The viewer as an ASGI application: its routes, its headers and its error pages."""

import logging
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.clock import Clock
from core.games import Refusal
from core.storage.transactions import OUTAGES
from core.text import Translator, explain
from viewer.pages import notice
from viewer.routes import Routes
from viewer.visitor import Visitor

log = logging.getLogger(__name__)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
    ),
    # A page's URL is its only secret, so keep it from other sites and search engines.
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Viewer(Starlette):
    """Serve it from a task that has the database open; it needs no lifespan."""

    def __init__(self, public_url: str = "", clock: Clock | None = None) -> None:
        clock = clock or Clock()
        self.prefix = urlsplit(public_url).path.rstrip("/")
        routes = Routes(clock)
        self.live = routes.live
        served: list[BaseRoute] = [*routes.all]
        if self.prefix:
            # For a proxy that passes the prefix on.
            served.append(Mount(self.prefix, Router(routes.all, redirect_slashes=False)))
        super().__init__(
            routes=served,
            middleware=[
                Middleware(_with_headers, clock),
                Middleware(GZipMiddleware, compresslevel=5),
            ],
            exception_handlers=dict.fromkeys([HTTPException, Refusal, *OUTAGES], _error_page),
        )
        self.router.redirect_slashes = False

    def end_streams(self) -> None:
        """End the event streams, so that the server can stop without waiting for watchers."""
        self.live.close()


def _with_headers(app: ASGIApp, clock: Clock) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Hanpan-Time"] = f"{clock.wall():.3f}"
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await app(scope, receive, send_guarded)

    return guarded


async def _error_page(request: Request, error: Exception) -> Response:
    visitor, cause = Visitor.of(request), ""
    headers: dict[str, str] = {}
    match error:
        case Refusal():
            status, name, cause = 400, "bad", explain(error, Translator(visitor.language))
        case HTTPException(status_code=status, detail=detail):
            name = "unknown" if detail == HTTPStatus(status).phrase else detail
            headers.update(error.headers or {})
        case _:
            log.warning("A page could not be read from the database: %s", error)
            status, name = 503, "outage"
    if status == 503:
        headers["Retry-After"] = "5"
    return HTMLResponse(notice(visitor, name, cause), status, headers)
