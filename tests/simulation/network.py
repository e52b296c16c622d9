"""The network between the bot and the sandbox, with delays and losses but without HTTP.

httpx and Starlette are too slow for a thousand games. python-telegram-bot still parses each answer.
"""

import asyncio
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import msgspec
from telegram.error import TimedOut
from telegram.request import BaseRequest

from telegram_bot.sandbox.errors import ApiError, too_many_requests
from telegram_bot.sandbox.methods import METHODS
from telegram_bot.sandbox.state import Call

TIME_OUT = 10
LATEST = 8
FAILURES = ("bad gateway", "flood", "slow", "lost request", "lost answer")


class SimulatedNetwork(BaseRequest):
    def __init__(self, sandbox, rng, one_way):
        self._sandbox, self._rng, self._one_way = sandbox, rng, one_way
        self.failure_rate = 0.0
        """The chance that a call meets one of the `FAILURES`."""
        self.disconnected = False
        self.late_rate = self.repeat_rate = 0.0
        """The chances that Telegram sits on some updates, and that it sends the last ones again."""
        self.counts, self._last_updates, self._late = Counter(), [], False

    @contextmanager
    def installed(self):
        with patch("telegram_bot.service.HTTPXRequest", lambda **_: self):
            yield

    @property
    def read_timeout(self):
        return TIME_OUT

    async def initialize(self):
        pass

    async def shutdown(self):
        pass

    async def do_request(self, url, method, request_data=None, **_):
        rng, name = self._rng, url.rpartition("/")[2]
        failure = rng.choice(FAILURES) if rng.random() < self.failure_rate else None
        if self.disconnected or failure == "lost request":
            await _time_out()
        await asyncio.sleep(rng.uniform(1, 8) if failure == "slow" else rng.uniform(*self._one_way))
        if failure == "bad gateway":
            return 502, b"<h1>Bad Gateway</h1>"
        if failure == "flood":
            return 429, msgspec.json.encode(too_many_requests(rng.randint(1, 15)).as_json())
        answer = await self._serve(name, request_data.parameters if request_data else {})
        await asyncio.sleep(rng.uniform(*self._one_way))
        if self.disconnected or failure == "lost answer":
            await _time_out()
        return answer

    async def _serve(self, name, params):
        sandbox, refusal = self._sandbox, None
        try:
            result = await msgspec.convert(params, METHODS[name]).run(sandbox)
            if name == "getUpdates" and result:
                result = await self._delay_and_repeat(result)
            answer = {"ok": True, "result": _without_echo(result)}
        except ApiError as error:
            refusal, answer = error, error.as_json()
        sandbox.calls.append(Call(sandbox.clock.now(), name, params, refusal))
        return refusal.code if refusal else 200, msgspec.json.encode(answer)

    async def _delay_and_repeat(self, updates):
        rng = self._rng
        # A tap that waits out two delays in a row arrives too old for any bot to answer.
        self._late = self.late_rate and rng.random() < self.late_rate and not self._late
        if self._late:
            self.counts["updates that came late"] += len(updates)
            await self._sandbox.clock.sleep(rng.uniform(0.3, LATEST))
        again = self._last_updates if self.repeat_rate and rng.random() < self.repeat_rate else []
        self.counts["updates that came again"] += len(again)
        self._last_updates = updates
        return [*again, *updates]


def _without_echo(result):
    """Drop the copy of the message from each answer and move: parsing it takes a sixth of a run."""
    match result:
        case {"message_id": _, "chat": _, "date": _}:
            kept = "message_id", "chat", "date", "edit_date"
            return {field: result[field] for field in kept if field in result}
        case {"callback_query": query} if query["data"].startswith("m:"):
            message = query["message"]
            lean = {k: v for k, v in message.items() if k not in ("entities", "reply_markup")}
            return result | {"callback_query": query | {"message": lean}}
        case [*updates]:
            return list(map(_without_echo, updates))
    return result


async def _time_out():
    await asyncio.sleep(TIME_OUT)
    raise TimedOut
