"""A person's open tables. Every poll asks for them, so the database is asked only now and then."""

from cachetools import TTLCache

from core.games import has_package
from core.tables.public.views import TableChange, TableView
from core.tables.service import TableService


def has_app(table: TableView) -> bool:
    return has_package("telegram_bot.mini_app", table.game)


class OwnTables:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._ids = TTLCache[int, set[int]](4000, ttl=600, timer=tables.clock.now)
        tables.listeners.append(self._on_change)

    async def of(self, person: int, but: int | None = None) -> list[TableView]:
        """Newest first, each as they see it."""
        if (ids := self._ids.get(person)) is None:
            ids = self._ids[person] = set()  # First, so that it hears of a table opened meanwhile.
            try:
                ids.update(await self._tables.people.open_tables(person))
            except BaseException:
                self._ids.pop(person, None)
                raise
        views = []
        for table in sorted((id for id in ids if id != but), reverse=True):
            view = await self._tables.look(table, person)
            if view.me is not None and view.stage.is_open and has_app(view):
                views.append(view)
            else:
                ids.discard(table)
        return views

    def _on_change(self, change: TableChange) -> None:
        for person in change.people:
            if person in self._ids:
                self._ids[person].add(change.table)
