"""A request becomes a page."""

from functools import partial
from math import ceil

from markupsafe import Markup
from msgspec import json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from core.clock import Clock
from core.club.evenings.lookups import newest_evenings
from core.club.fixtures import count_fixtures, newest_fixtures
from core.club.leagues import Leagues
from core.club.spreadsheet import results_csv
from core.games import GAMES, Refusal, game_played
from core.history.lookups import find_group
from core.history.replay import CARDS_UP, Perspective, Replay
from core.tables.people.groups import Group
from viewer.addresses import Address, Kind, Shown, locate
from viewer.assets import asset
from viewer.cache import Cached, TableCache
from viewer.live import Channel, LiveUpdates, Stream
from viewer.pages import notice, render
from viewer.table_page import TablePage
from viewer.visitor import Visitor, table_language

GAMES_A_PAGE = 30
EVENINGS_LISTED = 12
ALL_SEASONS = "all"


class Routes:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.cache = TableCache()
        self.leagues = Leagues()
        self.live = LiveUpdates(self.cache, clock)
        self.all = [
            Route("/", self.home),
            Route("/static/{version}/{name:path}", asset),
            Route("/g/{key}", self.group),
            Route("/g/{key}/results.csv", self.results),
            Route("/t/{key}.json", self.public_view),
            Route("/t/{key}/record.json", self.record),
            Route("/t/{key}/replay", partial(self.position, "replay.html", 1)),
            Route("/t/{key}/log", partial(self.position, "log.html", None)),
        ]
        for kind in Kind:
            self.all += [
                Route(f"/{kind}/{{key}}", partial(self.page, kind)),
                Route(f"/{kind}/{{key}}/board", partial(self.board, kind)),
                Route(f"/{kind}/{{key}}/events", partial(self.events, kind)),
            ]

    async def home(self, request: Request) -> Response:
        return HTMLResponse(notice(Visitor.of(request), "home"))

    async def page(self, kind: Kind, request: Request) -> Response:
        address, _, cached = await self._find(kind, request)
        visitor, table, now = _visitor(request, cached), cached.table, self.clock.wall()
        television, subject = kind is Kind.TELEVISION, table or cached.evening
        page = render(
            "live.html",
            visitor,
            cached.page(visitor),
            address=address,
            television=television,
            evening=cached.evening,
            games=[game_played(subject.game)] if subject and not television else GAMES,
            board=Markup(cached.board(visitor).html),
            now=f"{now:.3f}",
            seconds_left=max(0, ceil(table.deadline - now)) if table and table.deadline else None,
        )
        return HTMLResponse(page)

    async def board(self, kind: Kind, request: Request) -> Response:
        """For pages whose event stream does not get through."""
        *_, cached = await self._find(kind, request)
        board = cached.board(_visitor(request, cached))
        headers = {"ETag": board.tag}
        if board.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return HTMLResponse(board.html, headers=headers)

    async def events(self, kind: Kind, request: Request) -> ASGIApp:
        self.live.require_capacity()
        address, version, cached = await self._find(kind, request)
        return Stream(self.live, address, Channel(version, cached), _visitor(request, cached))

    async def public_view(self, request: Request) -> Response:
        replay = await self._replay(request)
        table = replay.public
        standing = table.result or table.view
        public = {
            "game": table.game,
            "options": table.settings.options,
            "players": table.names,
            "stage": table.stage,
            "over": not table.stage.is_open,
            "moves": replay.moves,
            "scores": standing.scores if standing else (),
            "winners": standing.winners if standing else (),
            "awaited": table.awaited,
            "deadline": table.deadline,
            "view": table.view,
        }
        return Response(json.encode(public), media_type="application/json")

    async def record(self, request: Request) -> Response:
        replay = await self._replay(request)
        if not (record := replay.record):
            raise HTTPException(404, "no-record")
        name = f"{record.game}-{replay.public.key[:6]}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(json.encode(record) + b"\n", headers=headers, media_type="application/json")

    async def position(self, template: str, start: int | None, request: Request) -> Response:
        """The game after some move: by default after `start`, or with `None` the last."""
        replay = await self._replay(request)
        table = replay.public
        move = _number(request, "move", range(replay.moves + 1))
        move = min(start or replay.moves, replay.moves) if move is None else move
        perspective = _perspective(request, len(table.seats))
        if not table.view:
            raise HTTPException(404, "no-replay")
        await replay.prepare(move)
        visitor = Visitor.of(request, table_language(table))
        page = render(
            template,
            visitor,
            TablePage(visitor, table, replay.review, replay.at(move, perspective)),
            games=[game_played(table.game)],
            perspective=perspective,
            last=replay.moves,
            revealed=replay.is_revealed(move),
            ever_revealed=replay.is_revealed(0),
        )
        return HTMLResponse(page)

    async def group(self, request: Request) -> Response:
        group = await _group(request)
        seasons = await self.leagues.seasons(group.id)
        if request.query_params.get("season") == ALL_SEASONS:
            league = await self.leagues.all_time(group.id)
        else:
            league = seasons[(_number(request, "season", range(1, len(seasons) + 1)) or 0) - 1]
        number = 1
        if "page" in request.query_params:  # Only then are the games counted.
            pages = max(1, ceil(await count_fixtures(group.id, league.season) / GAMES_A_PAGE))
            number = _number(request, "page", range(1, pages + 1)) or 1
        skipped = (number - 1) * GAMES_A_PAGE
        fixtures = await newest_fixtures(group.id, league.season, skipped, GAMES_A_PAGE + 1)
        page = render(
            "group.html",
            Visitor.of(request, group.language),
            games=(),
            key=group.key,
            television_key=group.television_key,
            title=group.title,
            league=league,
            seasons=seasons,
            fixtures=fixtures[:GAMES_A_PAGE],
            evenings=await newest_evenings(group.id, EVENINGS_LISTED),
            number=number,
            has_older=len(fixtures) > GAMES_A_PAGE,
        )
        return HTMLResponse(page)

    async def results(self, request: Request) -> Response:
        group = await _group(request)
        language = Visitor.of(request, group.language).language
        data = await results_csv(group.id, await self.leagues.ledger(group.id), language)
        headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
        return Response(data, headers=headers, media_type="text/csv")

    async def _find(self, kind: Kind, request: Request) -> tuple[Address, Shown, Cached]:
        address = Address(kind, request.path_params["key"])
        if address not in (found := await locate([address], self.clock.wall())):
            raise HTTPException(404)
        return address, found[address], await self.cache.get(found[address])

    async def _replay(self, request: Request) -> Replay:
        *_, cached = await self._find(Kind.TABLE, request)
        assert cached.replay
        return cached.replay


async def _group(request: Request) -> Group:
    if not (group := await find_group(request.path_params["key"])):
        raise HTTPException(404)
    return group


def _visitor(request: Request, cached: Cached) -> Visitor:
    if evening := cached.evening:
        return Visitor.of(request, evening.people[evening.host].language)
    return Visitor.of(request, table_language(cached.table) if cached.table else "")


def _perspective(request: Request, seats: int) -> Perspective:
    if request.query_params.get("seat") == CARDS_UP:
        return CARDS_UP
    return _number(request, "seat", range(seats))


def _number(request: Request, name: str, allowed: range) -> int | None:
    if not (text := request.query_params.get(name, "").strip()):
        return None
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        least, most = str(allowed.start), str(allowed.stop - 1)
        raise Refusal(f"page-bad-{name}", text=text[:40], least=least, most=most)
    return int(text)
