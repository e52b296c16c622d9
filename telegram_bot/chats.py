"""Which of the core's groups each group chat stands for."""

from collections.abc import Collection
from functools import partial

from cachetools import LRUCache
from tortoise.expressions import Q

from core.storage.transactions import transact
from core.tables.people.groups import Group
from core.tables.service import TableService
from telegram_bot.models import ChatRow


async def groups_of(chats: Collection[int]) -> list[int]:
    """The groups that have, or had before they became supergroups, these chat ids."""
    rows = ChatRow.filter(Q(chat__in=list(chats)) | Q(former_chat__in=list(chats)))
    return [group for (group,) in await rows.values_list("group_id")]


class Chats:
    def __init__(self, tables: TableService, listed: Collection[int] = ()) -> None:
        """`listed` are the chats that the host has named, which may not be stored yet."""
        self._groups, self._listed = tables.groups, list(listed)
        self._group_ids, self._chat_ids = LRUCache[int, int](2000), LRUCache[int, int](2000)

    def is_listed(self, chat: int) -> bool:
        return chat in self._listed

    async def chat_of(self, group: int) -> int:
        if group not in self._chat_ids:
            self._chat_ids[group] = (await ChatRow.get(group_id=group)).chat
        return self._chat_ids[group]

    async def group_of(self, chat: int) -> int | None:
        if chat not in self._group_ids and (row := await ChatRow.get_or_none(chat=chat)):
            self._group_ids[chat] = row.group_id
        return self._group_ids.get(chat)

    async def meet(self, chat: int, title: str) -> Group:
        async def create() -> None:
            await ChatRow.create(chat=chat, group_id=await self._groups.create(title))

        if not (group := await self.group_of(chat)):
            await transact(create)
            return await self.meet(chat, title)
        if title and (await self._groups.with_id(group)).title != title:
            await self._groups.update(group, title=title)
        return await self._groups.with_id(group)

    async def migrate(self, old: int, new: int) -> None:
        """The group has become a supergroup, with a new id. Telegram says so several times."""
        if old in self._listed and not await ChatRow.exists(former_chat=old):
            await self.meet(old, "")  # It may never have spoken.
        if not (known := await self.group_of(old)):
            return
        # The new chat may have spoken early, or the old one late, and become a group of its own.
        group, duplicate = sorted([known, await self.group_of(new) or known])

        async def move() -> None:
            await ChatRow.filter(group_id=duplicate).exclude(group_id=group).delete()
            await ChatRow.filter(group_id=group).update(chat=new, former_chat=old)

        await transact(partial(self._groups.merge, group, duplicate), move)
        self._group_ids.clear()
        self._chat_ids.clear()
        await self._groups.refresh(group)
