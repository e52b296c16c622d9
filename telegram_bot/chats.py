"""Group chats, and the core's groups that they stand for."""

from typing import NamedTuple

from core.recent import Recent
from core.storage.models import GroupRow, TableRow
from core.storage.transactions import Write, transact
from core.tables.service import TableService
from core.tables.store import open_table_ids
from telegram_bot.models import ChatRow


class Group(NamedTuple):
    id: int
    chat: int
    title: str
    language: str
    """Empty until its first host, or `/language`, gives it one."""


class Chats:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._ids = Recent[int, int](tables.clock, most=2000)
        self._groups = Recent[int, Group](tables.clock, most=2000)

    async def of_group(self, group: int) -> Group:
        if known := self._groups.get(group):
            return known
        row = await ChatRow.get(group_id=group).select_related("group")
        return self._groups.put(group, Group(group, row.chat, row.group.title, row.group.language))

    async def find(self, chat: int) -> Group | None:
        if not (group := self._ids.get(chat)):
            if not (row := await ChatRow.get_or_none(chat=chat)):
                return None
            group = self._ids.put(chat, row.group_id)
        return await self.of_group(group)

    async def meet(self, chat: int, title: str) -> Group:
        async def create() -> None:
            await ChatRow.create(chat=chat, group=await GroupRow.create(title=title))

        if not (group := await self.find(chat)):
            await transact(create)
            return await self.meet(chat, title)
        if title and group.title != title:
            await self.update(group.id, title=title)
        return await self.of_group(group.id)

    async def update(self, group: int, /, *also: Write, **fields: str) -> None:
        await transact(lambda: GroupRow.filter(id=group).update(**fields), *also)
        self._groups.drop(group)
        await self._tables.reload(await open_table_ids(group_id=group))

    async def migrate(self, old: int, new: int) -> None:
        """The group has become a supergroup, with a new id. Telegram says so several times."""
        if not (known := await self.find(old)):
            return
        # The new chat may have spoken early, or the old one late, and become a group of its own.
        group, double = sorted([known, await self.find(new) or known])
        await transact(
            lambda: TableRow.filter(group_id=double.id).update(group_id=group.id),
            lambda: ChatRow.filter(group_id=double.id).exclude(group_id=group.id).delete(),
            lambda: ChatRow.filter(group_id=group.id).update(chat=new),
        )
        self._ids.drop(old)
        self._ids.drop(new)
        self._groups.drop(group.id)
        await self._tables.reload(await open_table_ids(group_id=group.id))
