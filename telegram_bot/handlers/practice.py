"""Starting a lesson, and trying a decision again. Both happen in the private chat."""

from functools import partial

from core.games import GAMES, Refusal
from telegram_bot.handlers.access import require_permitted
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table
from telegram_bot.screens.menus import game_named
from telegram_bot.screens.practice import which_lesson


async def learn(ctx: UpdateContext) -> None:
    await require_permitted(ctx)
    game = game_named(ctx.words)
    if ctx.words and not game:
        raise Refusal("game-unknown", game=ctx.words[0][:30], allowed=", ".join(GAMES))
    if ctx.group or not game:
        ctx.reply(which_lesson(ctx.tr, ctx.services.links, private=not ctx.group))
        return
    place = partial(ctx.services.delivery.place, topic=None)
    table, new = await ctx.tables.learn(ctx.actor, game, place)
    if not new:
        await ctx.bring_down(table)


async def try_again(ctx: UpdateContext) -> None:
    """Its word is a move of the table's. Without one, a practice table starts afresh."""
    if ctx.group:
        raise Refusal("private-only")
    await require_permitted(ctx)
    old, word = await find_table(ctx), "".join(ctx.words)
    if word and not (word.isdecimal() and len(word) < 8):
        raise Refusal("button-unknown")
    place = partial(ctx.services.delivery.place, topic=None)
    table, new = await ctx.tables.try_again(old.id, ctx.actor, int(word) if word else None, place)
    if not new:
        await ctx.bring_down(table)
