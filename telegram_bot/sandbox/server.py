"""The Bot API over HTTP: `/bot{token}/{method}`, with a form, JSON or a query string."""

import asyncio
from collections.abc import Awaitable
from functools import cache
from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from telegram_bot.sandbox.errors import ApiError, Json
from telegram_bot.sandbox.methods import METHODS, GetUpdates, Method
from telegram_bot.sandbox.state import Call, Sandbox

T = TypeVar("T")


def bot_api(sandbox: Sandbox) -> Starlette:
    async def answer(request: Request) -> Response:
        name: str = request.path_params["method"]
        params: Json = {}
        refusal = None
        try:
            if request.path_params["token"] != sandbox.token:
                raise ApiError(401)
            if name not in METHODS:
                raise ApiError(404)
            params = await read_parameters(request, METHODS[name])
            method = msgspec.convert(params, METHODS[name], strict=False)
            running = method.run(sandbox)
            if isinstance(method, GetUpdates):
                running = _until_disconnect(request, running)
            response = JSONResponse({"ok": True, "result": await running})
        except ClientDisconnect:
            return Response()
        except (ApiError, msgspec.DecodeError, UnicodeError) as error:
            refusal = error if isinstance(error, ApiError) else ApiError(400, str(error))
            response = JSONResponse(refusal.as_json(), refusal.code)
        sandbox.calls.append(Call(sandbox.clock.now(), name, params, refusal))
        sandbox.changed()
        return response

    return Starlette(routes=[Route("/bot{token}/{method}", answer, methods=["GET", "POST"])])


async def read_parameters(request: Request, method: type[Method]) -> Json:
    body = await request.body()
    if body and request.headers.get("content-type", "").startswith("application/json"):
        return msgspec.json.decode(body, type=Json)
    # In a form, whatever is not a string is written as JSON.
    pairs = parse_qsl(body.decode() or request.url.query, keep_blank_values=True)
    encoded = _not_strings(method)
    return {name: msgspec.json.decode(text) if name in encoded else text for name, text in pairs}


@cache
def _not_strings(method: type[Method]) -> set[str]:
    struct = msgspec.inspect.type_info(method)
    assert isinstance(struct, msgspec.inspect.StructType)
    return {each.name for each in struct.fields if type(each.type) is not msgspec.inspect.StrType}


async def _until_disconnect(request: Request, waiting: Awaitable[T]) -> T:
    """End a long poll when its client disconnects, or the next bot's poll would conflict."""
    poll, disconnect = asyncio.ensure_future(waiting), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([poll, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not poll.done():
            raise ClientDisconnect
        return poll.result()
    finally:
        poll.cancel()
        disconnect.cancel()
