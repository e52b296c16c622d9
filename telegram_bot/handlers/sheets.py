"""Score sheets for real cards: opening one, its guests, and confirming its result."""

from functools import partial

from core.games import SHEETS, Refusal, is_sheet
from core.tables.public.views import TableView
from core.text import LANGUAGES, Translator
from telegram_bot.handlers.access import require_permitted
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table, seated
from telegram_bot.handlers.lobby import in_lobby
from telegram_bot.screens.menus import which_sheet


def _a_sheet(table: TableView) -> bool:
    return is_sheet(table.game)


async def score(ctx: UpdateContext) -> None:
    """`/score GAME [words]`. With no game it asks which."""
    await require_permitted(ctx)
    if not ctx.words:
        ctx.reply(which_sheet(ctx.tr))
        return
    names = {Translator(code)(f"{g}-name").lower(): g for g in SHEETS for code in LANGUAGES}
    word, *words = ctx.words
    if not (sheet := SHEETS.get(names.get(word.lower(), word.lower()))):
        raise Refusal("sheet-game-unknown", word=word[:30])
    group, place = ctx.group and ctx.group.id, partial(ctx.services.delivery.place, topic=ctx.topic)
    await ctx.tables.open(ctx.actor, sheet, words, group=group, attach=place)


async def name_guests(ctx: UpdateContext) -> None:
    """Commas separate the names, or spaces where there is no comma."""
    table, text = await find_table(ctx, _a_sheet, seated, in_lobby), " ".join(ctx.words)
    await ctx.tables.name_guests(table.id, ctx.actor, text.split("," if "," in text else None))
    await ctx.bring_down(table.id)


async def seat_guests(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _a_sheet, seated, in_lobby)
    await ctx.tables.seat_guests(table.id, ctx.actor, ctx.number or 0)


async def confirm(ctx: UpdateContext) -> None:
    """The button carries the number of moves that its reader saw."""
    table, moves = await find_table(ctx, _a_sheet, seated), "".join(ctx.words)
    if not (moves.isdecimal() and len(moves) < 8):
        raise Refusal("button-unknown")
    data, delivery = ctx.query and ctx.query.data, ctx.services.delivery
    if data and await delivery.holds_back(table.id, ctx.reader, data):
        raise Refusal("button-changed")
    await ctx.tables.confirm(table.id, ctx.actor, int(moves))
