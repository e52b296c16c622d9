"""Who may play here. Unless its host says otherwise, a bot is for its owner's groups."""

import secrets
from collections.abc import Awaitable, Callable, Collection
from hashlib import sha256
from typing import NamedTuple

from tortoise.expressions import Q

from core.games import Refusal
from core.storage.models import GroupRow, MemberRow, OwnerCodeRow, PersonRow, SeatRow, TableRow
from core.storage.transactions import Write, transact
from core.tables.actions import attendance
from core.tables.model.table import Table
from core.tables.public.views import OPEN_STAGES, Person, Stage
from core.tables.saving.repository import TableRepository
from core.tables.saving.rows import person_from

MOST_OPEN_TABLES = 500


class Policy(NamedTuple):
    public: bool = False
    listed: Callable[[], Awaitable[Collection[int]]] | None = None
    """Gives the only groups that may play, if the host has named any."""
    most_tables: int = MOST_OPEN_TABLES
    """Open at once, over all groups and people."""

    @property
    def owner_decides(self) -> bool:
        return not (self.public or self.listed)


async def new_owner_code() -> str:
    """A code that makes one person the owner. Any earlier code stops working."""
    code = secrets.token_hex(12)
    await transact(lambda: OwnerCodeRow.all().delete(), OwnerCodeRow(digest=_digest(code)).save)
    return code


def _digest(code: str) -> str:
    return sha256(code.encode(errors="replace")).hexdigest()


class Access:
    def __init__(self, tables: TableRepository, policy: Policy) -> None:
        self._tables, self.policy = tables, policy

    # The owner

    async def owner(self) -> Person | None:
        row = await PersonRow.filter(owner=True).first()
        return person_from(row) if row else None

    async def is_owner_code(self, code: str) -> bool:
        return await OwnerCodeRow.exists(digest=_digest(code))

    async def make_owner(self, person: int, code: str, *also: Write) -> None:
        """Spend the code. The groups in which they have been seen may play from now on."""
        groups = [g for (g,) in await MemberRow.filter(person_id=person).values_list("group_id")]

        async def write() -> None:
            if not await OwnerCodeRow.filter(digest=_digest(code)).delete():
                raise Refusal("owner-code-spent")
            await PersonRow.filter(owner=True).update(owner=False)
            await PersonRow.filter(id=person).update(owner=True)
            await GroupRow.filter(id__in=groups).update(allowed=True)

        await transact(write, *also)

    async def require_owner(self, person: int) -> None:
        if not (self.policy.owner_decides and await PersonRow.exists(id=person, owner=True)):
            raise Refusal("owner-only")

    async def allow(self, group: int, by: int, *also: Write, allowed: bool = True) -> None:
        await self.require_owner(by)
        await transact(lambda: GroupRow.filter(id=group).update(allowed=allowed), *also)
        await self.close_lobbies()

    # Who may play

    async def groups(self) -> Collection[int]:
        """Those that may play on a private bot, newest first."""
        if self.policy.listed:
            return await self.policy.listed()
        return [g for (g,) in await GroupRow.filter(allowed=True).order_by("-id").values_list("id")]

    async def permits(self, group: int | None, person: int | None) -> bool:
        """Whether this group may open tables; or with no group, this person alone."""
        if self.policy.public:
            return True
        if self.policy.listed:
            listed = list(await self.policy.listed())
            if group:
                return group in listed
            return await MemberRow.exists(person_id=person or 0, group_id__in=listed)
        if group:
            return await GroupRow.exists(id=group, allowed=True)
        welcome = Q(owner=True) | Q(allowed=True) | Q(memberships__group__allowed=True)
        return await PersonRow.exists(welcome, id=person or 0)

    async def require(self, group: int | None, person: int) -> None:
        if not await self.permits(group, person):
            raise Refusal("group-not-permitted" if group else "person-not-permitted")

    async def is_playing(self, group: int | None, person: int) -> bool:
        """They sit at a game under way, in this group or anywhere. It goes on, permitted or not."""
        where = {"table__group_id": group} if group else {}
        under_way = [Stage.PLAYING.value, Stage.PAUSED.value]
        return await SeatRow.filter(person_id=person, table__stage__in=under_way, **where).exists()

    async def require_room(self) -> None:
        stages = [stage.value for stage in OPEN_STAGES]
        if await TableRow.filter(stage__in=stages).count() >= self.policy.most_tables:
            raise Refusal("bot-tables-too-many", most=self.policy.most_tables)

    async def close_lobbies(self) -> None:
        """Close the lobbies of the groups that may no longer play, so that none of them starts."""

        def close(table: Table) -> None:
            if table.stage is Stage.LOBBY:
                attendance.end(table)

        lobbies = TableRow.filter(stage=Stage.LOBBY.value, group_id__isnull=False)
        for table, group in await lobbies.values_list("id", "group_id"):
            if not await self.permits(group, None):
                await self._tables.change(table, close)
