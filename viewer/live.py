"""Following the watched tables with one query, and telling their watchers what changed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import SendTimeoutError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from core.clock import Clock
from core.history.lookups import Version
from core.storage.transactions import OUTAGES
from viewer.addresses import Address, Kind, Shown, locate
from viewer.assets import ASSET_VERSION
from viewer.cache import Cached, TableCache
from viewer.visitor import Visitor

log = logging.getLogger(__name__)

MOST_WATCHERS = 2000
TICK = 0.06
"""Seconds between polls of the revisions."""
TELEVISION_TICKS = 5
"""Finding a group's current table, or an evening's, costs more, so it is done less often."""
REREAD_TICKS = 300
"""Reload this often anyway: a name or the bot's downtime can change with no new revision."""
REVIEW_TICKS = 15
"""Or this often while a review is being worked out, which also makes no revision."""
PING = 10
STALLED = 30
"""Seconds after which a watcher who reads nothing is dropped."""


@dataclass
class Channel:
    """An address that is being watched."""

    version: Shown
    cached: Cached
    watchers: int = 0
    dead: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


class LiveUpdates:
    def __init__(self, cache: TableCache, clock: Clock) -> None:
        self.cache = cache
        self.clock = clock
        self.watchers = 0
        self.closed = False
        self._channels: dict[Address, Channel] = {}
        self._poller: asyncio.Task[None] | None = None

    def close(self) -> None:
        self.closed = True
        for channel in self._channels.values():
            channel.wake()

    def require_capacity(self) -> None:
        if self.closed or self.watchers >= MOST_WATCHERS:
            raise HTTPException(503, "full")

    @contextmanager
    def watching(self, address: Address, new_channel: Channel) -> Iterator[Channel]:
        """Join the address's channel, or open it."""
        self.require_capacity()
        channel = self._channels.setdefault(address, new_channel)
        self._poller = self._poller or asyncio.create_task(self._poll_forever())
        self.watchers += 1
        channel.watchers += 1
        try:
            yield channel
        finally:
            self.watchers -= 1
            channel.watchers -= 1
            if not channel.watchers:
                del self._channels[address]
            if not self.watchers:
                self._poller.cancel()
                self._poller = None

    async def _poll_forever(self) -> None:
        database_down = False
        for tick in count():
            await asyncio.sleep(1 if database_down else TICK)
            try:
                await self._poll(tick)
            except OUTAGES as outage:
                if not database_down:
                    log.warning("Live pages are waiting for the database: %s", outage)
                database_down = True
            else:
                database_down = False

    async def _poll(self, tick: int) -> None:
        due = {
            address: channel
            for address, channel in self._channels.items()
            if address.kind is Kind.TABLE or tick % TELEVISION_TICKS == 0
        }
        found = await locate(due, self.clock.wall())
        for address, channel in due.items():
            version = found.get(address)
            if address not in found:
                channel.dead = True
            elif version != channel.version or _is_reread(channel, tick):
                await self._update(channel, version)
            else:
                continue
            channel.wake()

    async def _update(self, channel: Channel, version: Shown) -> None:
        try:
            if channel.cached.follows(version):
                await channel.cached.refresh()
            else:
                channel.cached = await self.cache.get(version)
        except OUTAGES:
            raise
        except Exception:
            log.exception("A watched table cannot be read: %s", version)
        channel.version = version


def _is_reread(channel: Channel, tick: int) -> bool:
    """Each table has a tick of its own, so that they are not all read at once."""
    version, review = channel.version, channel.cached.review
    period = REVIEW_TICKS if review and review.pending else REREAD_TICKS
    own = version.table if isinstance(version, Version) else 0
    return version is not None and (tick + TELEVISION_TICKS * own) % period == 0


@dataclass
class Stream:
    """One watcher's events. Nothing is queued: whoever falls behind skips to the newest board."""

    live: LiveUpdates
    address: Address
    new_channel: Channel
    visitor: Visitor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with (
            self.live.watching(self.address, self.new_channel) as channel,
            suppress(SendTimeoutError),
        ):
            response = EventSourceResponse(
                self._events(channel),
                ping=PING,
                ping_message_factory=self._ping,
                send_timeout=STALLED,
            )
            await response(scope, receive, send)

    def _ping(self) -> ServerSentEvent:
        """Its time tells the page whether a tunnel is holding the stream back."""
        return ServerSentEvent(
            ASSET_VERSION, event="ping", id=f"{self.live.clock.wall():.3f}", retry=1000
        )

    async def _events(self, channel: Channel) -> AsyncIterator[bytes]:
        sent = None
        while not (self.live.closed or channel.dead):
            changed, board = channel.changed, channel.cached.board(self.visitor)
            if board.tag != sent:
                first_ping = b"" if sent else self._ping().encode()
                sent = board.tag
                yield b"id:%.3f\n%b%b" % (self.live.clock.wall(), board.event, first_ping)
            await changed.wait()
