"""Tables and their rendered boards, cached and shared by all visitors."""

import asyncio
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from core.history.lookups import Version
from core.history.replay import Replay
from core.history.stored_review import Review
from core.tables.public.views import TableView
from viewer.pages import render
from viewer.table_page import TablePage
from viewer.visitor import Visitor

KEPT_TABLES = 64
"""How many stay in memory, besides those that are being watched."""


class Board(NamedTuple):
    """The part of a page that changes."""

    html: str
    tag: str
    """The ETag: a hash of the HTML, because the revision would give away secret changes."""
    event: bytes


class CachedTable:
    """One table, or none for the television page of a group that has no table yet."""

    def __init__(self, table_id: int | None) -> None:
        self.replay = None if table_id is None else Replay(table_id)
        self.table: TableView | None = None
        self.review: Review | None = None
        self._boards: dict[Visitor, Board] = {}
        self._lock = asyncio.Lock()
        self._begun = self._done = 0

    async def refresh(self) -> None:
        """Reload the table. Calls that arrive during a reload share the next one."""
        called = self._begun
        async with self._lock:
            if not self.replay or self._done > called:
                return
            self._begun += 1
            await self.replay.catch_up()
            self._done = self._begun
            if (shown := (self.replay.public, self.replay.review)) != (self.table, self.review):
                (self.table, self.review), self._boards = shown, {}

    def page(self, visitor: Visitor) -> TablePage | None:
        return TablePage(visitor, self.table, self.review) if self.table else None

    def board(self, visitor: Visitor) -> Board:
        if visitor not in self._boards:
            html = render("board.html", visitor, self.page(visitor))
            data = html.replace("\n", "\ndata:")
            tag = blake2b(html.encode(), digest_size=8).hexdigest()
            self._boards[visitor] = Board(
                html, f'"{tag}"', f"event:board\ndata:{data}\n\n".encode()
            )
        return self._boards[visitor]


class TableCache:
    def __init__(self) -> None:
        self._table = lru_cache(KEPT_TABLES)(CachedTable)

    async def get(self, version: Version | None) -> CachedTable:
        cached = self._table(version.table if version else None)
        await cached.refresh()
        return cached
