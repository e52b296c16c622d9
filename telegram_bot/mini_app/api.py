"""The checks before every request of a player's: who asks, for which seat, and how often."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cachetools import LRUCache
from msgspec import DecodeError, Struct, convert, json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from core.games import Refusal, Unreadable
from core.history.lookups import table_versions
from core.text import Translator, explain, language_for
from telegram_bot.handlers.context import Services
from telegram_bot.limits import Limit
from telegram_bot.mini_app.commands import Command
from telegram_bot.mini_app.feed import Feed, Poll
from telegram_bot.mini_app.frames import translator
from telegram_bot.mini_app.home import Home
from telegram_bot.mini_app.init_data import account_of
from telegram_bot.mini_app.own_tables import has_app
from telegram_bot.mini_app.panels import Named
from telegram_bot.mini_app.seat import Choice, Key, Nothing, Picked, Preset, Seated
from viewer.visitor import best_accepted

MOST_EACH, MOST_IN_ALL = 8, 2000
"""Requests that are open at once."""
_BODY_WAIT = 10


class Endpoint(NamedTuple):
    method: str
    """A GET has its arguments in the query. A POST has them in its body, and counts as a tap."""
    arguments: type[Struct]
    answer: Callable[[Any, Any], Awaitable[object]]


ENDPOINTS = {
    "seat": Endpoint("GET", Nothing, Seated.seat),
    "updates": Endpoint("GET", Poll, Seated.updates),
    "panel": Endpoint("GET", Named, Seated.panel),
    "move": Endpoint("POST", Choice, Seated.move),
    "draft": Endpoint("POST", Picked, Seated.draft),
    "pick": Endpoint("POST", Key, Seated.pick),
    "preset": Endpoint("POST", Preset, Seated.preset),
    "hint": Endpoint("POST", Nothing, Seated.hint),
    "back": Endpoint("POST", Nothing, Seated.back),
    "resume": Endpoint("POST", Nothing, Seated.resume),
    "react": Endpoint("POST", Named, Seated.react),
    "command": Endpoint("POST", Command, Seated.command),
}
HOME_ENDPOINTS = {
    "updates": Endpoint("GET", Poll, Home.updates),
    "panel": Endpoint("GET", Named, Home.panel),
    "command": Endpoint("POST", Command, Home.command),
}

_STATUSES = {
    "app-unsigned": 401,
    "not-seated": 403,
    "app-other-seat": 403,
    "app-not-for-game": 403,
    "app-stranger": 403,
    "app-not-offered": 409,
    "button-stale": 409,
    "closed": 409,
    "app-too-large": 413,
    "too-fast": 429,
    "app-too-many": 429,
    "app-full": 503,
    "app-unavailable": 503,
}


def browser_language(request: Request) -> str:
    return language_for(best_accepted(request.headers.get("accept-language", "")))


def refused(request: Request, refusal: Refusal, asker: Seated | Home | None = None) -> Response:
    """Until a request is known to be a player's, the reason is in the browser's language."""
    table = asker.table if isinstance(asker, Seated) else None
    language = asker.person.language if isinstance(asker, Home) else browser_language(request)
    tr = translator(table) if table else Translator(language)
    closed = refusal.reason.startswith("stage-")
    status = 409 if closed else _STATUSES.get(refusal.reason, 422)
    headers = {401: {"WWW-Authenticate": "tma"}, 503: {"Retry-After": "1"}}.get(status)
    body = json.encode({"reason": explain(refusal, tr, table.game if table else None)})
    return Response(body, status, headers, "application/json")


class Api:
    """It lasts as long as one run of the bot."""

    def __init__(self, token: str, prefix: str, services: Services, taps: Limit) -> None:
        self._services, tables = services, services.tables
        self._token, self._prefix, self._tables, self._taps = token, prefix, tables, taps
        self._feed = Feed(tables, prefix)
        self._ids = LRUCache[tuple[str, int], tuple[int, int]](2 * MOST_IN_ALL)
        self._open = Counter[int]()
        self._idle = asyncio.Event()

    async def close(self) -> None:
        """End the polls, and wait for the moves that are being stored."""
        self._feed.close()
        if self._open:
            self._idle.clear()
            await self._idle.wait()

    async def answer(self, endpoint: Endpoint, request: Request) -> Response:
        asker: Seated | Home | None = None
        try:
            with self._counted(account := self._account(request)):
                key = request.path_params.get("key")
                asker = await (self._seated(account, key) if key else self._home(account))
                if isinstance(asker, Seated) and not has_app(asker.table):
                    raise Refusal("app-not-for-game")
                if endpoint.method == "POST":
                    result = await self._post(endpoint, request, asker, account)
                else:
                    result = await _get(endpoint, request, asker)
        except Refusal as refusal:
            return refused(request, refusal, asker)
        return Response(json.encode(result), media_type="application/json")

    def _account(self, request: Request) -> int:
        scheme, _, init_data = request.headers.get("authorization", "").partition(" ")
        account = account_of(init_data.strip(), self._token, self._tables.clock.wall())
        if scheme.lower() != "tma" or account is None:
            raise Refusal("app-unsigned")
        return account

    @contextmanager
    def _counted(self, account: int) -> Iterator[None]:
        if self._open[account] >= MOST_EACH:
            raise Refusal("app-too-many")
        if self._open.total() >= MOST_IN_ALL:
            raise Refusal("app-full")
        self._open[account] += 1
        try:
            yield
        finally:
            self._open[account] -= 1
            if not self._open[account]:
                del self._open[account]
            if not self._open:
                self._idle.set()

    async def _home(self, account: int) -> Home:
        if not (person := await self._tables.people.with_account(account)):
            raise Refusal("app-stranger")
        return Home(self._services, self._feed, self._prefix, person)

    async def _seated(self, account: int, key: str) -> Seated:
        """An unknown table is refused just as somebody else's is."""
        if ids := self._ids.get((key, account)) or await self._find(key, account):
            table_id, person = ids
            table = await self._tables.look(table_id, person)
            seated = table.seats[table.me].person if table.me is not None else None
            if seated and seated.account == account and table.key == key:
                self._ids[key, account] = ids
                return Seated(self._services, self._feed, self._prefix, person, table)
            self._ids.pop((key, account), None)
        raise Refusal("not-seated")

    async def _find(self, key: str, account: int) -> tuple[int, int] | None:
        """The ids of the table and the person."""
        table = (await table_versions([key])).get(key)
        person = await self._tables.people.with_account(account)
        return (table.table, person.id) if table and person else None

    async def _post(
        self, endpoint: Endpoint, request: Request, asker: Seated | Home, account: int
    ) -> object:
        if not self._taps.allows(account):
            raise Refusal("too-fast")
        with _readable():
            async with asyncio.timeout(_BODY_WAIT):
                body = await request.body()
            arguments = json.decode(body or b"{}", type=endpoint.arguments)
        if isinstance(asker, Seated):
            self._tables.presence.note_input(asker.table.id, asker.person, self._tables.clock.now())
        return await endpoint.answer(asker, arguments)


async def _get(endpoint: Endpoint, request: Request, asker: Seated | Home) -> object:
    """The work is dropped if the app hangs up, so that a closed one is missed at once."""
    with _readable():
        arguments = convert(dict(request.query_params), endpoint.arguments, strict=False)
    answering = asyncio.ensure_future(endpoint.answer(asker, arguments))
    hanging_up = asyncio.create_task(_hung_up(request))
    try:
        await asyncio.wait([answering, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        return answering.result() if answering.done() else {}
    finally:
        answering.cancel()
        hanging_up.cancel()


async def _hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable("app-request-unreadable", why=str(error)[:200]) from None
    except (ClientDisconnect, TimeoutError):
        raise Unreadable("app-request-cut") from None
