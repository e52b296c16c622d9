"""Updates on their way to the bot: kept until it confirms them, by polling or by webhook."""

import asyncio
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

import httpx

from core.clock import Clock
from telegram_bot.sandbox.errors import ApiError, Json

KEPT = 24 * 3600
TAP_KEPT = 150
REPEAT_POLL_SECONDS = 0.5
WEBHOOK_TIMEOUT = 60
LONGEST_RETRY = 60


class Webhook(NamedTuple):
    url: str
    secret: str


class Updates:
    def __init__(self, clock: Clock) -> None:
        self.allowed: list[str] = []
        """The kinds that the bot asked for; all, if none."""
        self.webhook: Webhook | None = None
        self.webhook_error: Json = {}
        self.transport: httpx.AsyncBaseTransport | None = None
        """How webhooks are reached, if not over the network."""
        self._clock = clock
        self._ids = count(100_000_001)
        self._pending: dict[int, tuple[Json, float]] = {}
        self._poller: asyncio.Event | None = None
        self._last_poll = (0, -inf)
        self._client: httpx.AsyncClient | None = None
        self._posts: set[asyncio.Task[None]] = set()

    @property
    def pending(self) -> list[Json]:
        now = self._clock.now()
        self._pending = {key: kept for key, kept in self._pending.items() if kept[1] > now}
        return [update for update, _ in self._pending.values()]

    def add(self, kind: str, content: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        update: Json = {"update_id": next(self._ids), kind: content}
        expires = self._clock.now() + (TAP_KEPT if kind == "callback_query" else KEPT)
        self._pending[update["update_id"]] = update, expires
        if self.webhook:
            self._push(update, self.webhook)
        elif self._poller:
            self._poller.set()

    def confirm(self, before: float = inf) -> None:
        self._pending = {key: kept for key, kept in self._pending.items() if key >= before}

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Json]:
        if self.webhook:
            raise ApiError(409, "can't use getUpdates method while webhook is active")
        now = self._clock.now()
        if offset == self._last_poll[0] and now - self._last_poll[1] < REPEAT_POLL_SECONDS:
            limit = 1
        self._last_poll = offset, now
        self.confirm(before=offset)
        self._replace_poller(woken := asyncio.Event())
        if seconds and not self.pending:
            await self._clock.wait(woken, until=now + seconds)
        if self._poller is not woken:
            rival = "setWebhook" if self.webhook else "other getUpdates"
            raise ApiError(409, f"terminated by {rival} request")
        return self.pending[:limit]

    async def set_webhook(self, webhook: Webhook | None) -> None:
        for post in self._posts:
            post.cancel()
        self.webhook = webhook
        if webhook:
            self._replace_poller(None)
            for update in self.pending:
                self._push(update, webhook)
        elif client := self._client:
            self._client = None
            await asyncio.gather(*self._posts, return_exceptions=True)
            await client.aclose()

    def _replace_poller(self, poller: asyncio.Event | None) -> None:
        if self._poller:
            self._poller.set()
        self._poller = poller

    def _push(self, update: Json, webhook: Webhook) -> None:
        """Each update is retried by itself, so they can overtake each other."""
        post = asyncio.create_task(self._post_until_taken(update, webhook))
        self._posts.add(post)
        post.add_done_callback(self._posts.discard)

    async def _post_until_taken(self, update: Json, webhook: Webhook) -> None:
        self._client = client = self._client or httpx.AsyncClient(
            transport=self.transport, timeout=WEBHOOK_TIMEOUT, trust_env=False
        )
        headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
        pause = 1
        while update in self.pending:
            error = "Connection failed"
            with suppress(httpx.TransportError):
                answer = await client.post(webhook.url, json=update, headers=headers)
                if answer.is_success:
                    self._pending.pop(update["update_id"], None)
                    return
                error = f"Wrong response from the webhook: {answer.status_code}"
            now = int(self._clock.now())
            self.webhook_error = {"last_error_date": now, "last_error_message": error}
            await self._clock.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)
