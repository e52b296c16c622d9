"""Long polls: each is answered when what its seat may see has changed, and at no other change.

A wake-up is information too. So a change only makes a poll look again, and its answer waits until
the seat's frame differs from the one that the app has.
"""

import asyncio
import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Annotated, Literal, NamedTuple

from cachetools import TTLCache
from msgspec import Meta, Raw, Struct

from core.games import Refusal, View
from core.tables.public.settings import Pace
from core.tables.public.views import Stage, TableChange, TableView
from core.tables.service import TableService
from telegram_bot.mini_app.assets import APP_ASSETS
from telegram_bot.mini_app.frames import Frame, Frames, as_it_was, encoded, tag_of
from telegram_bot.mini_app.own_tables import OwnTables
from telegram_bot.mini_app.reactions import Reaction, Reactions

LONG_POLL = 6
"""Seconds. An app that is cut off without a word is missed once its poll has ended."""
BETWEEN_POLLS = 2
"""Seconds for which an app still counts as in view, while its next poll is on the way."""


class Cursor(Struct, frozen=True):
    """What the app has. Each update gives the one to send with the next poll."""

    moves: int = 0
    tag: str = ""
    heard: float = 0
    elsewhere: str = ""


class Poll(Cursor, frozen=True):
    idle: Annotated[float, Meta(ge=0)] = math.inf
    """Seconds since the player last touched the app."""

    @property
    def cursor(self) -> Cursor:
        return Cursor(self.moves, self.tag, self.heard, self.elsewhere)


class Elsewhere(NamedTuple):
    """Another of the player's open tables. The app follows them to one that is new."""

    key: str
    started: bool
    awaited: bool


_Topic = tuple[Literal["table", "person"], int]


class Update(Struct):
    cursor: Cursor
    frames: list[Raw]
    """Oldest first. The last is the table as it stands."""
    reactions: list[Reaction]
    elsewhere: list[Elsewhere]
    stay: float | None
    """The calm seconds after which the player may be taken from here. With `None`, never."""
    time: float
    scale: float
    version: str = APP_ASSETS.version


class Feed:
    def __init__(self, tables: TableService, prefix: str) -> None:
        self._tables, self._prefix, self._clock = tables, prefix, tables.clock
        self._reactions = Reactions(tables.clock)
        self.own_tables = OwnTables(tables)
        self._polls = defaultdict[_Topic, set[asyncio.Event]](set)
        self._frames = TTLCache[int, Frames](500, ttl=60, timer=tables.clock.now)
        self._closed = False
        tables.listeners.append(self._on_change)

    def close(self) -> None:
        """Answer every poll now."""
        self._closed = True
        self._wake(*self._polls)

    def react(self, table: TableView, person: int, name: str) -> None:
        assert table.me is not None
        self._reactions.add(table.id, person, table.me, name)
        self._wake(("table", table.id))

    async def poll(self, table: int, person: int, poll: Poll) -> Update:
        self._tables.presence.note_input(table, person, self._clock.now() - poll.idle)
        look = partial(self._update, table, person, poll.cursor)
        with self._in_view(table, person):
            return await self._next(look, poll.cursor, ("table", table), ("person", person))

    async def poll_home(
        self, person: int, poll: Poll, draw: Callable[[Sequence[TableView]], Awaitable[Frame]]
    ) -> Update:
        async def look() -> Update:
            own = await self.own_tables.of(person)
            frame, tag = encoded(await draw(own))
            frames, clock = [frame] * (tag != poll.tag), self._clock
            return Update(Cursor(tag=tag), frames, [], _listed(own), 0, clock.wall(), clock.scale)

        return await self._next(look, poll.cursor, ("person", person))

    async def _next(
        self, look: Callable[[], Awaitable[Update]], had: Cursor, *topics: _Topic
    ) -> Update:
        until = asyncio.get_running_loop().time() + LONG_POLL
        with self._listening(topics) as change:
            while True:
                change.clear()
                update = await look()
                if update.cursor != had or self._closed:
                    return update
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(until):
                        await change.wait()
                if not change.is_set():
                    update.time = self._clock.wall()
                    return update

    async def _update(self, table_id: int, person: int, had: Cursor) -> Update:
        elsewhere = _listed(await self.own_tables.of(person, but=table_id))
        table = await self._tables.look(table_id, person)
        if table.me is None:
            raise Refusal("not-seated")
        drawing = self._frames[table_id] = self._frames.get(table_id) or Frames(self._prefix)
        moves, missed = table.view.moves if table.view else 0, []
        if had.tag and moves > had.moves:
            missed = await self._missed(table, person, had.moves)
        frames = [drawing.of(as_it_was(table, view)).frame for view in missed]
        if (current := drawing.of(table)).tag != had.tag or frames:
            frames.append(current.frame)
        reactions = self._reactions.since(table_id, had.heard)
        heard, clock = reactions[-1].at if reactions else had.heard, self._clock
        cursor = Cursor(moves, current.tag, heard, tag_of(repr(elsewhere).encode()))
        return Update(cursor, frames, reactions, elsewhere, _stay(table), clock.wall(), clock.scale)

    async def _missed(self, table: TableView, person: int, after: int) -> list[View]:
        """The view after each earlier move that could be seen. One change may hold several."""
        now, views = table.view, []
        assert now
        if now.moves > after + 1:
            views = await self._tables.look_back(table.id, person, after)
        views = [view for view in views if view.moves < now.moves]
        if table.result:
            views.append(now)  # The last move, before the scores take the table's place.
        return [view for view in views if view.events and view.events[-1].move == view.moves]

    def _on_change(self, change: TableChange) -> None:
        self._wake(("table", change.table))
        for person in change.people:
            self._wake(("person", person))

    def _wake(self, *topics: _Topic) -> None:
        for topic in topics:
            for change in self._polls.get(topic, ()):
                change.set()

    @contextmanager
    def _listening(self, topics: Sequence[_Topic]) -> Iterator[asyncio.Event]:
        change = asyncio.Event()
        for topic in topics:
            self._polls[topic].add(change)
        try:
            yield change
        finally:
            for topic in topics:
                self._polls[topic].remove(change)
                if not self._polls[topic]:
                    del self._polls[topic]

    @contextmanager
    def _in_view(self, table: int, person: int) -> Iterator[None]:
        looking = ExitStack()
        looking.enter_context(self._tables.presence.looking(table, person))
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(
                0 if self._closed else BETWEEN_POLLS, looking.close
            )


def _listed(tables: Sequence[TableView]) -> list[Elsewhere]:
    return [Elsewhere(t.key, t.stage is not Stage.LOBBY, t.on_me) for t in tables]


def _stay(table: TableView) -> float | None:
    """A result is left to be read, and a game only once its player seems to have put it aside."""
    if table.stage is not Stage.PLAYING:
        return 5
    return None if table.settings.pace is Pace.LIVE else 30
