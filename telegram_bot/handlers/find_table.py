"""Which table a command is about."""

from collections.abc import Callable, Sequence

from core.games import GAMES, Refusal
from core.tables.public.views import TableView
from telegram_bot.handlers.context import Anonymous, UpdateContext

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
        return await look_up(ctx, int(named))
    ids = await open_here(ctx) or (await _last_here(ctx) if or_last else [])
    tables = [await look_up(ctx, table) for table in ids]
    for prefer in (lambda table: table.stage.is_open, *preferences):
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
    person, tables = ctx.person.id, ctx.tables
    views = [await tables.look(table, person) for table in await tables.people.open_tables(person)]
    # Loading ends a game that no longer replays.
    return [table for table in views if table.stage.is_open]


async def look_up(ctx: UpdateContext, table: int) -> TableView:
    person, group = ctx.sender.id if ctx.sender else None, ctx.group.id if ctx.group else None
    ctx.table = (await ctx.tables.look_up(table, person, group)).in_language(ctx.tr.language)
    return ctx.table


async def open_here(ctx: UpdateContext) -> list[int]:
    """This chat's open tables; in a topic that has any, only its own."""
    if not ctx.group:
        return await ctx.tables.people.open_tables(ctx.person.id)
    ids = await ctx.tables.groups.open_tables(ctx.group.id)
    topics = await ctx.services.delivery.topics(ids)
    return [table for table in ids if topics.get(table) == ctx.topic] or ids


async def _last_here(ctx: UpdateContext) -> list[int]:
    people, groups = ctx.tables.people, ctx.tables.groups
    last = await (
        groups.last_table(ctx.group.id) if ctx.group else people.last_table(ctx.person.id)
    )
    return [last] if last else []
