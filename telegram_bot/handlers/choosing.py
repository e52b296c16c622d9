"""Which table a command is about."""

from collections.abc import Callable, Sequence

from core.games import GAMES, Refusal
from core.storage.models import TableRow
from core.tables.people import open_tables_of
from core.tables.store import open_table_ids
from core.tables.views import TableView
from telegram_bot.handlers.visit import Anonymous, Visit
from telegram_bot.models import RoomRow

Fits = Callable[[TableView], bool]


class WhichTable(Exception):
    """Several tables fit, so the sender has to say."""

    def __init__(self, tables: Sequence[TableView]) -> None:
        self.tables = tables


def seated(table: TableView) -> bool:
    return table.me is not None


async def table_for(visit: Visit, *wishes: Fits, or_last: bool = False) -> TableView:
    """The table that the command names, or the only one here; `wishes` narrow down several."""
    named = next((word[1:] for word in visit.line if word.startswith("#")), None)
    if named is not None:
        if not (named.isdecimal() and len(named) < 10):
            raise Refusal("table-unknown")
        return await look_at(visit, int(named))
    ids = await _open_here(visit) or (await _last_here(visit) if or_last else [])
    tables = [await look_at(visit, table) for table in ids]
    for wish in wishes:
        tables = [table for table in tables if wish(table)] or tables
    if not tables:
        start = visit.services.links.command if visit.group else "/{}".format
        raise Refusal("no-table", commands=", ".join(map(start, GAMES)))
    if len(tables) > 1:
        raise WhichTable(tables)
    visit.table = tables[0]
    return visit.table


async def own_table(visit: Visit, *wishes: Fits) -> TableView:
    """As `table_for`, for a command that only the table's players may give."""
    table = await table_for(visit, seated, *wishes)
    if not seated(table):
        raise Refusal("not-seated") if visit.sender else Anonymous
    return table


async def own_tables(visit: Visit) -> list[TableView]:
    """The sender's open tables, each as they see it."""
    person, tables = visit.person.id, visit.services.tables
    return [await tables.look(table, person) for table in await open_tables_of(person)]


async def look_at(visit: Visit, table_id: int) -> TableView:
    """A button can be forged, so a table is shown only to its group and its players."""
    table = await visit.services.tables.look(table_id, visit.sender.id if visit.sender else None)
    if not (seated(table) or (visit.group and visit.group.id == table.group)):
        raise Refusal("not-seated")
    visit.table = table
    return table


async def _open_here(visit: Visit) -> list[int]:
    if not visit.group:
        return await open_tables_of(visit.person.id)
    ids = await open_table_ids(group_id=visit.group.id)
    rooms = await RoomRow.filter(table_id__in=ids).order_by("table_id")
    return [room.table_id for room in rooms if room.topic == visit.topic] or ids


async def _last_here(visit: Visit) -> list[int]:
    here = {"group_id": visit.group.id} if visit.group else {"seats__person_id": visit.person.id}
    last = await TableRow.filter(**here).order_by("-id").first()
    return [last.id] if last else []
