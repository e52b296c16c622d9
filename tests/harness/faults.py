"""Middleware around the sandbox that makes Bot API calls fail."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from random import Random

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse

from telegram_bot.sandbox.errors import ApiError, too_many_requests
from telegram_bot.sandbox.methods import METHODS
from telegram_bot.sandbox.server import read_parameters
from telegram_bot.sandbox.state import Call

ALWAYS = inf


@dataclass(eq=False)
class Fault:
    """Applies to the next `times` calls that match, each with this `chance`.

    Without a `method` it matches every call but `getUpdates`.
    """

    name: str
    strike: Callable
    method: str | None = None
    chat: object = None
    times: float = 1
    chance: float = 1.0

    def matches(self, call):
        named = call.method == self.method if self.method else call.method != "getUpdates"
        return self.times > 0 and named and (not self.chat or self.chat.id == call.chat_id)

    def stop(self):
        self.times = 0


class Faults:
    """Each method adds a `Fault`, and takes its `method`, `chat`, `times` and `chance`."""

    def __init__(self, app, clock, seed=0):
        self.app = app
        self.struck = []
        """Each `(call, fault)` so far. A call that was turned away is not in the sandbox's log."""
        self._clock = clock
        self._rng = Random(seed)
        self._faults = []

    def fail(self, status=502, **where):
        """A proxy's error page, which is no JSON."""
        return self._add("fail", PlainTextResponse("<h1>Bad Gateway</h1>", status), where)

    def refuse(self, code, reason="", **where):
        return self._add("refuse", JSONResponse(ApiError(code, reason).as_json(), code), where)

    def flood(self, retry_after, **where):
        answer = JSONResponse(too_many_requests(retry_after).as_json(), 429)
        return self._add("flood", answer, where)

    def slow(self, seconds, **where):
        async def strike(scope, receive, send):
            await asyncio.sleep(seconds)
            await self.app(scope, receive, send)

        return self._add("slow", strike, where)

    def lose_request(self, **where):
        """A time-out before the effect."""
        return self._add("lose_request", _never_answer, where)

    def lose_answer(self, **where):
        """A time-out after the effect."""

        async def strike(scope, receive, send):
            await self.app(scope, receive, lambda _: asyncio.sleep(0))
            await _never_answer(scope, receive, send)

        return self._add("lose_answer", strike, where)

    def clear(self):
        self._faults.clear()

    def _add(self, name, strike, where):
        self._faults.append(Fault(name, strike, **where))
        return self._faults[-1]

    async def __call__(self, scope, receive, send):
        method = scope.get("path", "").rpartition("/")[2]
        if not self._faults or method not in METHODS:
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            call = Call(self._clock.now(), method, await read_parameters(request, METHODS[method]))
        except ClientDisconnect:
            return None
        unread = [{"type": "http.request", "body": await request.body()}]

        async def receive_again():
            return unread.pop() if unread else await receive()

        for fault in self._faults:
            if fault.matches(call) and self._rng.random() < fault.chance:
                fault.times -= 1
                self.struck.append((call, fault))
                return await fault.strike(scope, receive_again, send)
        return await self.app(scope, receive_again, send)


async def _never_answer(scope, receive, send):
    while (await receive())["type"] != "http.disconnect":
        pass
    await PlainTextResponse("too late", 504)(scope, receive, send)
