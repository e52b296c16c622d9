"""Updates that Telegram brings to us. One is answered with 200 only after its effect is stored."""

import asyncio
import hmac
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from msgspec import DecodeError, json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from telegram.error import InvalidToken, RetryAfter, TelegramError

from core.clock import Clock
from telegram_bot.handlers.dispatcher import UPDATE_KINDS
from telegram_bot.service import Hanpan
from telegram_bot.updates import parse_update

log = logging.getLogger(__name__)

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MOST_BYTES = 1 << 20
_CHECK_EVERY, _RECHECK = 20, 3


def secret_for(token: str) -> str:
    """It follows from the token, so that a standby knows it too and nobody has to invent one."""
    return hmac.new(token.encode(), b"hanpan webhook", "sha256").hexdigest()


class Webhook:
    def __init__(self, token: str, public_url: str, clock: Clock) -> None:
        self._url, self._secret, self._clock = public_url + PATH, secret_for(token), clock
        self._hanpan: Hanpan | None = None
        self._receiving: set[asyncio.Task[bool]] = set()
        self._heard_at = clock.now()
        self.route = Route(PATH, self._answer, methods=["POST"], max_body_size=MOST_BYTES)

    async def _answer(self, request: Request) -> Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not hmac.compare_digest(given.encode(), self._secret.encode()):
            return PlainTextResponse("The secret is missing or wrong.", 403)
        try:
            body = await request.body()
        except ClientDisconnect:
            return PlainTextResponse("The update was cut off.", 400)
        if not (hanpan := self._hanpan):
            return PlainTextResponse("The bot is not active here.", 503)
        if not (fields := _decode(body)):
            return PlainTextResponse("That is not an update.", 400)
        self._heard_at, hanpan.services.delivery.online = self._clock.now(), True
        if not (update := parse_update(fields, hanpan.services.bot)):
            # After any other answer, Telegram would bring it again for a day.
            return Response()
        receiving = asyncio.create_task(hanpan.dispatcher.receive(update, comes_again=True))
        self._receiving.add(receiving)
        receiving.add_done_callback(self._receiving.discard)
        return Response() if await receiving else PlainTextResponse("It was not stored.", 503)

    @asynccontextmanager
    async def feeding(self, hanpan: Hanpan) -> AsyncIterator[None]:
        """Give updates to this bot. Those under way at the end are finished first."""
        self._hanpan, self._heard_at = hanpan, self._clock.now()
        try:
            async with asyncio.TaskGroup() as group:
                keeping = group.create_task(self._keep_set(hanpan))
                yield
                keeping.cancel()
        finally:
            self._hanpan = None
            await asyncio.gather(*self._receiving, return_exceptions=True)

    async def _keep_set(self, hanpan: Hanpan) -> None:
        """Silence may mean that players cannot reach us, and only Telegram can tell."""
        bot, is_set, last = hanpan.services.bot, False, ""
        while True:
            try:
                if not (is_set and (info := await bot.get_webhook_info()).url == self._url):
                    if is_set:
                        log.error("Another program changed this bot's webhook. Stop that one.")
                    is_set = await bot.set_webhook(
                        self._url, allowed_updates=UPDATE_KINDS, secret_token=self._secret
                    )
                    trouble = ""
                else:
                    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
                    stuck = info.pending_update_count and failed_at >= int(self._heard_at)
                    trouble = (info.last_error_message or "no answer") if stuck else ""
            except InvalidToken:
                raise
            except RetryAfter as error:
                await hanpan.services.delivery.wait_out(error)
                continue
            except TelegramError as error:
                trouble = error.message
            # One failure is a hiccup. More, and the players' taps are not reaching us.
            hanpan.services.delivery.online = not (trouble and last)
            if trouble and trouble != last:
                log.error("The webhook is not working (%s): run `hanpan doctor`.", trouble)
            last = trouble
            await asyncio.sleep(_RECHECK if trouble else _CHECK_EVERY)


def _decode(body: bytes) -> dict[str, Any] | None:
    try:
        fields = json.decode(body, type=dict[str, Any])
    except (DecodeError, UnicodeError, RecursionError):
        return None
    number = fields.get("update_id")
    return fields if type(number) is int and 0 <= number < 1 << 63 else None
