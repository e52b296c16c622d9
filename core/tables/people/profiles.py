"""People: who they are, their tables, and forgetting them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from msgspec import json
from msgspec.structs import replace
from tortoise.expressions import F

from core.games import Refusal
from core.storage.models import HandoverRow, PersonRow, PlayerRow, SeatRow, TableRow
from core.storage.transactions import BrokenConstraint, Write, scrub, transact
from core.tables.actions import attendance
from core.tables.model.stored_state import SeatState
from core.tables.people.members import Members
from core.tables.public.views import OPEN_STAGES, Person
from core.tables.saving.repository import TableRepository
from core.tables.saving.rows import (
    group_labels,
    last_game_id,
    last_table_id,
    open_table_ids,
    person_from,
)

MOST_TABLES = 20
"""Open tables for one person, and for one group."""


class People:
    def __init__(self, tables: TableRepository, members: Members) -> None:
        self._tables, self._members = tables, members
        self._rows = LRUCache[int, PersonRow](5000)

    async def meet(self, account: int, name: str, language: str | None, *, reached: bool) -> Person:
        """The person with this account, brought up to date with what their app says now."""
        if not (row := self._rows.get(account) or await PersonRow.get_or_none(account=account)):
            fresh = partial(PersonRow.get_or_create, account=account)
            with suppress(BrokenConstraint):  # Another of their updates came first.
                await transact(partial(fresh, defaults={"name": name}))
            row = await PersonRow.get(account=account)
        self._rows[account] = row
        seen = {
            "name": name,
            "app_language": language or row.app_language,
            "reachable": reached or row.reachable,
        }
        if news := {field: value for field, value in seen.items() if getattr(row, field) != value}:
            await self.update(account, **news)
            row = self._rows[account] = await PersonRow.get(id=row.id)
        return person_from(row)

    async def update(self, account: int, /, *also: Write, **fields: object) -> None:
        """Change a person, if they are known, at all their tables."""
        if not (row := await PersonRow.get_or_none(account=account)):
            return

        async def write() -> None:
            await PersonRow.filter(id=row.id).update(**fields)
            await TableRow.filter(id__in=tables).update(revision=F("revision") + 1)

        held = SeatRow.filter(person_id=row.id), HandoverRow.filter(person_id=row.id)
        tables = [table for rows in held for (table,) in await rows.values_list("table_id")]
        groups = [g for (g,) in await PlayerRow.filter(person_id=row.id).values_list("group_id")]
        if "name" in fields:  # A namesake's label may change with it.
            tables += await open_table_ids(group_id__in=groups)
        await transact(write, *also)
        self._rows.pop(account, None)
        await self._tables.reload(tables)
        for group in groups:
            await self._tables.announce_group(group)

    async def with_id(self, person: int) -> Person:
        return person_from(await PersonRow.get(id=person))

    async def as_known_in(self, person: int, group: int | None) -> Person:
        """With the label that they have, or would get, at this group's tables."""
        found = await self.with_id(person)
        labels = await group_labels(group, found) if group else {}
        return replace(found, label=labels.get(person, ""))

    async def with_account(self, account: int) -> Person | None:
        """Unlike `meet`, this stores nothing."""
        row = self._rows.get(account) or await PersonRow.get_or_none(account=account)
        return person_from(row) if row else None

    async def add_preferences(self, person: int, preferences: Mapping[str, str]) -> None:
        """As part of the caller's transaction."""
        if preferences:
            known = await self.with_id(person)
            text = json.encode({**known.preferences, **preferences}).decode()
            await PersonRow.filter(id=person).update(habits=text)
            self._rows.pop(known.account or 0, None)

    async def open_tables(self, person: int, *, left: bool = False) -> list[int]:
        """With `left`, also those where a seat that they gave up is still free."""
        seats = SeatRow.filter(person_id=person, table__stage__in=[s.value for s in OPEN_STAGES])
        rows = await seats.order_by("table_id").values_list("table_id", "sitter")
        return [table for table, seat in rows if left or not json.decode(seat, type=SeatState).left]

    async def last_table(self, person: int) -> int | None:
        """The newest at which they have held a seat."""
        held = [await last_table_id(**{f"{r}__person_id": person}) for r in ("seats", "handovers")]
        return max(filter(None, held), default=None)

    async def last_game(
        self, person: int, group: int | None, *, handed_over: bool = False
    ) -> int | None:
        """The newest real game of theirs that is over: in this group, or with `None` anywhere.

        With `handed_over`, it may be one in which they gave their seat to somebody else.
        """
        where = {"group_id": group} if group else {}
        roles = ("seats", "handovers") if handed_over else ("seats",)
        held = [await last_game_id(**{f"{role}__person_id": person}, **where) for role in roles]
        return max(filter(None, held), default=None)

    async def require_room(self, person: int) -> None:
        if len(await self.open_tables(person)) >= MOST_TABLES:
            raise Refusal("tables-too-many", most=MOST_TABLES)

    async def forget(self, person: Person) -> None:
        """They leave their tables and groups. Their seats stay, with no name and no account."""
        assert person.account is not None
        for table in await self.open_tables(person.id):
            with suppress(Refusal):  # It has ended meanwhile.
                await self._tables.change(table, partial(attendance.leave_unseen, person=person.id))
        for group in await self._members.groups_of(person.id):
            await self._members.remove(group, person.id)
        await self.update(
            person.account,
            account=None,
            name="",
            reachable=False,
            habits="{}",
            app_language="en",
            chosen_language="",
            owner=False,
            allowed=False,
        )
        await scrub()
