"""Groups: their last options, and their addresses."""

from msgspec import json
from tortoise.expressions import F

from core.games import Refusal
from core.storage.models import GroupRow, TableRow, new_key
from core.storage.transactions import transact
from core.tables.people import MOST_TABLES
from core.tables.service import TableService
from core.tables.settings import Settings, usual_settings
from core.tables.store import open_table_ids


async def last_settings(group: int, game: str) -> Settings:
    row = await TableRow.filter(group_id=group, game=game).order_by("-id").first()
    return json.decode(row.settings, type=Settings) if row else usual_settings(game)


async def require_room_in(group: int) -> None:
    if len(await open_table_ids(group_id=group)) >= MOST_TABLES:
        raise Refusal("group-tables-too-many", most=MOST_TABLES)


async def renew_addresses(tables: TableService, group: int) -> None:
    """Every link to the group's pages and tables that is out there stops working."""
    ids = [table for (table,) in await TableRow.filter(group_id=group).values_list("id")]

    async def write() -> None:
        await GroupRow.filter(id=group).update(key=new_key())
        for table in ids:
            await TableRow.filter(id=table).update(key=new_key(), revision=F("revision") + 1)

    await transact(write)
    await tables.reload(ids)
