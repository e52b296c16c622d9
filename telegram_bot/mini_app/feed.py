"""Long polls: each is answered when what its seat may see has changed, and at no other change.

A wake-up is information too. So a change only makes a poll look again, and its answer waits until
the seat's frame differs from the one that the app has.
"""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from weakref import WeakValueDictionary

from cachetools import TTLCache
from msgspec import Raw, Struct

from core.games import Refusal, View
from core.tables.public.views import TableView
from core.tables.service import TableService
from telegram_bot.mini_app.assets import APP_ASSETS
from telegram_bot.mini_app.frames import Frames, as_it_was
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


class Update(Struct):
    cursor: Cursor
    frames: list[Raw]
    """Oldest first. The last is the table as it stands."""
    reactions: list[Reaction]
    time: float
    scale: float
    version: str = APP_ASSETS.version


class Feed:
    def __init__(self, tables: TableService, prefix: str) -> None:
        self._tables, self._prefix, self._clock = tables, prefix, tables.clock
        self._reactions = Reactions(tables.clock)
        self._changes = WeakValueDictionary[int, asyncio.Event]()
        self._frames = TTLCache[tuple[int, int], Frames](2000, ttl=60, timer=tables.clock.now)
        self._closed = False
        tables.listeners.append(lambda change: self._wake(change.table))

    def close(self) -> None:
        """Answer every poll now."""
        self._closed = True
        for table in list(self._changes):
            self._wake(table)

    def react(self, table: TableView, person: int, name: str) -> None:
        assert table.me is not None
        self._reactions.add(table.id, person, table.me, name)
        self._wake(table.id)

    async def poll(self, table_id: int, person: int, had: Cursor) -> Update:
        until = asyncio.get_running_loop().time() + LONG_POLL
        with self._in_view(table_id, person):
            while True:
                change = self._changes.setdefault(table_id, asyncio.Event())
                update = await self._update(table_id, person, had)
                if update.cursor != had or self._closed:
                    return update
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(until):
                        await change.wait()
                if not change.is_set():
                    update.time = self._clock.wall()
                    return update

    async def _update(self, table_id: int, person: int, had: Cursor) -> Update:
        table = await self._tables.look(table_id, person)
        if table.me is None:
            raise Refusal("not-seated")
        seat = table_id, person
        drawing = self._frames[seat] = self._frames.get(seat) or Frames(self._prefix)
        moves, missed = table.view.moves if table.view else 0, []
        if had.tag and moves > had.moves:
            missed = await self._missed(table, person, had.moves)
        frames = [drawing.of(as_it_was(table, view)).frame for view in missed]
        if (current := drawing.of(table)).tag != had.tag or frames:
            frames.append(current.frame)
        reactions = self._reactions.since(table_id, had.heard)
        cursor = Cursor(moves, current.tag, reactions[-1].at if reactions else had.heard)
        return Update(cursor, frames, reactions, self._clock.wall(), self._clock.scale)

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

    def _wake(self, table: int) -> None:
        if change := self._changes.pop(table, None):
            change.set()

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
