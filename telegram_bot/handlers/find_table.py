"""Which table a command is about."""

from collections.abc import Callable, Sequence

from core.games import GAMES, Refusal
from core.storage.models import TableRow
from core.tables.people import open_tables_of
from core.tables.store import open_table_ids
from core.tables.views import TableView
from telegram_bot.handlers.context import Anonymous, UpdateContext
from telegram_bot.models import RoomRow

Preference = Callable[[TableView], bool]


class WhichTable(Exception):
    """Several tables fit, so the sender has to say."""

    def __init__(self, tables: Sequence[TableView]) -> None:
        self.tables = tables


def seated(table: TableView) -> bool:
    return table.me is not None


async def find_table(
    ctx: UpdateContext, *preferences: Preference, or_last: bool = False
) -> TableView:
    """The table that the command names, or the only one here; `preferences` narrow down several."""
    named = next((word[1:] for word in ctx.line if word.startswith("#")), None)
    if named is not None:
        if not (named.isdecimal() and len(named) < 10):
            raise Refusal("table-unknown")
        return await look_at(ctx, int(named))
    ids = await _open_here(ctx) or (await _last_here(ctx) if or_last else [])
    tables = [await look_at(ctx, table) for table in ids]
    for prefer in preferences:
        tables = [table for table in tables if prefer(table)] or tables
    if not tables:
        start = ctx.services.links.command if ctx.group else "/{}".format
        raise Refusal("no-table", commands=", ".join(map(start, GAMES)))
    if len(tables) > 1:
        raise WhichTable(tables)
    ctx.table = tables[0]
    return ctx.table


async def find_own_table(ctx: UpdateContext, *preferences: Preference) -> TableView:
    """As `find_table`, for a command that only the table's players may give."""
    table = await find_table(ctx, seated, *preferences)
    if not seated(table):
        raise Refusal("not-seated") if ctx.sender else Anonymous
    return table


async def own_tables(ctx: UpdateContext) -> list[TableView]:
    """The sender's open tables, each as they see it."""
    person, tables = ctx.person.id, ctx.services.tables
    return [await tables.look(table, person) for table in await open_tables_of(person)]


async def look_at(ctx: UpdateContext, table_id: int) -> TableView:
    """A button can be forged, so a table is shown only to its group and its players."""
    table = await ctx.services.tables.look(table_id, ctx.sender.id if ctx.sender else None)
    if not (seated(table) or (ctx.group and ctx.group.id == table.group)):
        raise Refusal("not-seated")
    ctx.table = table
    return table


async def _open_here(ctx: UpdateContext) -> list[int]:
    if not ctx.group:
        return await open_tables_of(ctx.person.id)
    ids = await open_table_ids(group_id=ctx.group.id)
    delivery = await RoomRow.filter(table_id__in=ids).order_by("table_id")
    return [messages.table_id for messages in delivery if messages.topic == ctx.topic] or ids


async def _last_here(ctx: UpdateContext) -> list[int]:
    here = {"group_id": ctx.group.id} if ctx.group else {"seats__person_id": ctx.person.id}
    last = await TableRow.filter(**here).order_by("-id").first()
    return [last.id] if last else []
