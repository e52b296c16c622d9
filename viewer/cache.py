"""Tables, evenings and their rendered boards, cached and shared by all visitors."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

from core.club.evenings.lookups import EveningVersion
from core.club.evenings.views import EveningView, load_evening
from core.history.lookups import Version
from core.history.replay import Replay
from core.history.stored_review import Review
from core.tables.public.views import TableView
from viewer.addresses import Shown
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


class Cached:
    """What a live page shows. By itself, the television of a group that has no table yet."""

    replay: Replay | None = None
    table: TableView | None = None
    review: Review | None = None
    evening: EveningView | None = None

    def __init__(self) -> None:
        self._boards: dict[Visitor, Board] = {}
        self._lock = asyncio.Lock()
        self._begun = self._done = 0

    def follows(self, shown: Shown) -> bool:
        """That is this table or evening, at any revision."""
        return shown is None

    async def refresh(self) -> None:
        """Read it again. Calls that arrive during a reading share the next one."""
        called = self._begun
        async with self._lock:
            if self._done > called:
                return
            self._begun += 1
            if await self._reload():
                self._boards = {}
            self._done = self._begun

    async def _reload(self) -> bool:
        """Returns whether anything has changed."""
        return False

    def page(self, visitor: Visitor) -> TablePage | None:
        return TablePage(visitor, self.table, self.review) if self.table else None

    def _render(self, visitor: Visitor) -> str:
        return render("board.html", visitor, self.page(visitor))

    def board(self, visitor: Visitor) -> Board:
        if visitor not in self._boards:
            html = self._render(visitor)
            data = html.replace("\n", "\ndata:")
            tag = blake2b(html.encode(), digest_size=8).hexdigest()
            self._boards[visitor] = Board(
                html, f'"{tag}"', f"event:board\ndata:{data}\n\n".encode()
            )
        return self._boards[visitor]


class CachedTable(Cached):
    replay: Replay

    def __init__(self, table_id: int) -> None:
        super().__init__()
        self._id, self.replay = table_id, Replay(table_id)

    def follows(self, shown: Shown) -> bool:
        return isinstance(shown, Version) and shown.table == self._id

    async def _reload(self) -> bool:
        await self.replay.catch_up()
        before = self.table, self.review
        self.table, self.review = self.replay.public, self.replay.review
        return before != (self.table, self.review)


class CachedEvening(Cached):
    def __init__(self, evening_id: int, table: Callable[[int], CachedTable]) -> None:
        super().__init__()
        self._id, self._table = evening_id, table
        self._playing: dict[int, CachedTable] = {}

    def follows(self, shown: Shown) -> bool:
        return isinstance(shown, EveningVersion) and shown.evening == self._id

    async def _reload(self) -> bool:
        evening, playing = await load_evening(self._id), {}
        for table in evening.unfinished:
            playing[table.id] = self._playing.get(table.id) or self._table(table.id)
            if not (self.evening and table in self.evening.unfinished):
                await playing[table.id].refresh()
        before, self.evening, self._playing = self.evening, evening, playing
        return before != evening

    def _render(self, visitor: Visitor) -> str:
        pages = {table: cached.page(visitor) for table, cached in self._playing.items()}
        return render("evening.html", visitor, evening=self.evening, pages=pages)


class TableCache:
    def __init__(self) -> None:
        self._table = lru_cache(KEPT_TABLES)(CachedTable)
        self._evening = lru_cache(KEPT_TABLES)(partial(CachedEvening, table=self._table))
        self._nothing = Cached()

    async def get(self, shown: Shown) -> Cached:
        cached = self._nothing
        if isinstance(shown, EveningVersion):
            cached = self._evening(shown.evening)
        elif shown:
            cached = self._table(shown.table)
        await cached.refresh()
        return cached
