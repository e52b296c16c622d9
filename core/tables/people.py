"""People: meeting them, their tables, and forgetting them."""

from functools import partial

from msgspec import json
from tortoise.expressions import F

from core.games import Refusal
from core.recent import Recent
from core.storage.erasure import scrub
from core.storage.models import PersonRow, SeatRow, TableRow
from core.storage.transactions import Write, transact
from core.tables import attendance
from core.tables.seats import Person, SeatState
from core.tables.service import TableService
from core.tables.store import person_from
from core.tables.views import OPEN_STAGES

MOST_TABLES = 20
"""Open tables for one person, and for one group."""


async def open_tables_of(person: int) -> list[int]:
    seats = SeatRow.filter(person_id=person, table__stage__in=[s.value for s in OPEN_STAGES])
    rows = await seats.order_by("table_id").values_list("table_id", "sitter")
    return [table for table, sitter in rows if not json.decode(sitter, type=SeatState).left]


async def require_room_for(person: int) -> None:
    if len(await open_tables_of(person)) >= MOST_TABLES:
        raise Refusal("tables-too-many", most=MOST_TABLES)


class People:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._rows = Recent[int, PersonRow](tables.clock, most=5000)

    async def meet(self, account: int, name: str, language: str | None, *, reached: bool) -> Person:
        """The person with this account, brought up to date with what their app says now."""
        if not (row := self._rows.get(account) or await PersonRow.get_or_none(account=account)):
            fresh = partial(PersonRow.get_or_create, account=account)
            await transact(partial(fresh, defaults={"name": name}))
            row = await PersonRow.get(account=account)
        self._rows.put(account, row)
        seen = {
            "name": name,
            "app_language": language or row.app_language,
            "reachable": reached or row.reachable,
        }
        if news := {field: value for field, value in seen.items() if getattr(row, field) != value}:
            await self.update(account, **news)
            row = self._rows.put(account, await PersonRow.get(id=row.id))
        return person_from(row)

    async def update(self, account: int, /, *also: Write, **fields: object) -> None:
        """Change a person, if they are known, at all their tables."""
        if not (row := await PersonRow.get_or_none(account=account)):
            return

        async def write() -> None:
            await PersonRow.filter(id=row.id).update(**fields)
            await TableRow.filter(id__in=tables).update(revision=F("revision") + 1)

        tables = [t for (t,) in await SeatRow.filter(person_id=row.id).values_list("table_id")]
        await transact(write, *also)
        self._rows.drop(account)
        await self._tables.reload(tables)

    async def remember(self, person: Person, habits: dict[str, str]) -> None:
        """Add to their habits, as part of a transaction."""
        if habits:
            text = json.encode(person.habits | habits).decode()
            await PersonRow.filter(id=person.id).update(habits=text)
            self._rows.drop(person.account or 0)

    async def with_id(self, person: int) -> Person:
        return person_from(await PersonRow.get(id=person))

    async def forget(self, person: Person) -> None:
        """They leave their tables. Their seats stay in the games, with no name and no account."""
        assert person.account is not None
        for table in await open_tables_of(person.id):
            await self._tables.change(table, partial(attendance.leave, person=person.id))
        await self.update(
            person.account,
            account=None,
            name="",
            reachable=False,
            habits="{}",
            app_language="en",
            chosen_language="",
        )
        await scrub()
