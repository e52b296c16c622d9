"""Groups of people who play together: their language, their tables and their addresses."""

from typing import NamedTuple, Self

from cachetools import LRUCache
from tortoise.expressions import F

from core.games import Refusal
from core.storage.models import EveningRow, GroupRow, MemberRow, TableRow, is_key, new_key
from core.storage.transactions import Write, transact
from core.tables.people.profiles import MOST_TABLES
from core.tables.saving.repository import TableRepository
from core.tables.saving.rows import last_game_id, last_table_id, merge_history, open_table_ids


class Group(NamedTuple):
    id: int
    key: str
    title: str
    language: str
    """Empty until its first host, or `/language`, gives it one."""
    television_key: str

    @classmethod
    def of(cls, row: GroupRow) -> Self:
        return cls(row.id, row.key, row.title, row.language, row.television_key)


class Groups:
    def __init__(self, tables: TableRepository) -> None:
        self._tables, self._groups = tables, LRUCache[int, Group](2000)

    async def create(self, title: str) -> int:
        """As part of the caller's transaction."""
        return (await GroupRow.create(title=title)).id

    async def with_id(self, group: int) -> Group:
        if group not in self._groups:
            self._groups[group] = Group.of(await GroupRow.get(id=group))
        return self._groups[group]

    async def open_tables(self, group: int) -> list[int]:
        return await open_table_ids(group_id=group)

    async def last_table(self, group: int) -> int | None:
        return await last_table_id(group_id=group)

    async def last_game(self, group: int) -> int | None:
        return await last_game_id(group_id=group)

    async def table_with_key(self, key: str) -> int:
        if not (table := is_key(key) and await last_table_id(key=key, group_id__isnull=False)):
            raise Refusal("table-unknown")
        return table

    async def require_room(self, group: int) -> None:
        if len(await self.open_tables(group)) >= MOST_TABLES:
            raise Refusal("group-tables-too-many", most=MOST_TABLES)

    async def settle_language(self, group: int, language: str) -> str:
        """A group that has none yet takes this one, its first host's. Returns the group's."""
        if not (await self.with_id(group)).language:
            await self.update(group, language=language)
        return (await self.with_id(group)).language

    async def update(self, group: int, /, *also: Write, **fields: str) -> None:
        await transact(lambda: GroupRow.filter(id=group).update(**fields), *also)
        await self.refresh(group)

    async def merge(self, group: int, duplicate: int) -> None:
        """Move its tables and members, in the caller's transaction. `refresh` follows."""
        await TableRow.filter(group_id=duplicate).update(group_id=group)
        await EveningRow.filter(group_id=duplicate).update(group_id=group)
        await merge_history(group, duplicate)
        if await GroupRow.exists(id=duplicate, allowed=True):
            await GroupRow.filter(id=group).update(allowed=True)
            await GroupRow.filter(id=duplicate).exclude(id=group).update(allowed=False)
        for member in await MemberRow.filter(group_id=duplicate):
            await MemberRow.get_or_create(group_id=group, person_id=member.person_id)

    async def refresh(self, group: int) -> None:
        self._groups.pop(group, None)
        await self._tables.reload(await self.open_tables(group))
        await self._tables.announce_group(group)

    async def renew_addresses(self, group: int, *also: Write, admin: bool) -> None:
        """Every link to the group's pages and tables that is out there stops working."""
        if not admin:
            raise Refusal("admin-only")
        ids = [table for (table,) in await TableRow.filter(group_id=group).values_list("id")]

        async def write() -> None:
            await GroupRow.filter(id=group).update(key=new_key(), television_key=new_key())
            for table in ids:
                await TableRow.filter(id=table).update(key=new_key(), revision=F("revision") + 1)
            for (evening,) in await EveningRow.filter(group_id=group).values_list("id"):
                await EveningRow.filter(id=evening).update(key=new_key())

        await transact(write, *also)
        self._groups.pop(group, None)
        await self._tables.reload(ids)
        await self._tables.announce_group(group)
