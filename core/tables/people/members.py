"""Who belongs to which group."""

from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from core.games import Refusal
from core.storage.models import MemberRow
from core.storage.transactions import BrokenConstraint, transact
from core.tables.actions import attendance
from core.tables.saving.repository import TableRepository
from core.tables.saving.rows import open_table_ids


class Members:
    def __init__(self, tables: TableRepository) -> None:
        self._tables, self._known = tables, LRUCache[tuple[int, int], bool](10_000)

    async def belongs(self, group: int, person: int) -> bool:
        if (group, person) in self._known:
            return True
        return await MemberRow.exists(group_id=group, person_id=person)

    async def require(self, group: int | None, person: int) -> None:
        if not (group and await self.belongs(group, person)):
            raise Refusal("not-in-group")

    async def groups_of(self, person: int) -> list[int]:
        return [g for (g,) in await MemberRow.filter(person_id=person).values_list("group_id")]

    async def add(self, group: int, person: int) -> None:
        """They have been seen in the group."""
        if not await self.belongs(group, person):
            with suppress(BrokenConstraint):  # Another of their updates came first.
                await transact(partial(MemberRow.create, group_id=group, person_id=person))
        self._known[group, person] = True

    async def remove(self, group: int, person: int) -> None:
        """They have left the group, and so its lobbies."""
        await transact(MemberRow.filter(group_id=group, person_id=person).delete)
        self._known.pop((group, person), None)
        for table in await open_table_ids(group_id=group):
            await self._tables.change(table, partial(attendance.leave_group, person=person))
        await self._tables.announce_group(group)
