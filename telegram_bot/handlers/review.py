"""Asking for a review, and being sent one's own part of it."""

import asyncio
from functools import partial

from core.history.review_queue import in_round
from core.history.stored_review import Review
from core.players.review import MOST_FLAGGED
from core.tables.public.menu import bar_to_review
from core.tables.public.seats import Player, part_of
from core.tables.public.views import TableView
from telegram_bot.handlers.context import Services, UpdateContext
from telegram_bot.handlers.find_table import find_table, look_up, open_here
from telegram_bot.screens.review import Found, own_review

_FIRST_RESULTS = 3.5
"""Seconds after which whoever is still waiting is sent what has been found so far."""


async def review(ctx: UpdateContext) -> None:
    """With a number, of that round only."""
    table, round_, services = await _table_to_review(ctx), ctx.number, ctx.services
    player = part_of(table.seats, ctx.person.id) if ctx.person.reachable else None

    async def ask() -> None:
        waiting = await services.reviewer.ask(table.id, player, ctx.person.id, round_)
        if player is None:
            ctx.say(ctx.toast_tr("review-on-page"))
            return
        if ctx.group:
            ctx.say(ctx.toast_tr("review-in-private"))
        ctx.answer(ctx.toast_tr("review-begun") if waiting else "")
        ctx.afterwards.append(partial(send, player, waiting=waiting))

    async def send(player: Player, *, waiting: bool) -> None:
        if waiting:
            await asyncio.sleep(_FIRST_RESULTS)
        found = await found_for(services, table.id, player, round_)
        # If it was finished meanwhile, they have been sent it.
        if not waiting or found.summary.pending:
            await _send(services, table.id, player, found)

    ctx.effects.append(ask)


async def _table_to_review(ctx: UpdateContext) -> TableView:
    """A game in play once it has a round to review, and otherwise the last one that was played."""

    def has_rounds(table: TableView) -> bool:
        return bool(table.view and table.view.news and not bar_to_review(table))

    def took_part(table: TableView) -> bool:
        return bool(part_of(table.seats, ctx.person.id))

    if not any(word.startswith("#") for word in ctx.line):
        in_play = [await look_up(ctx, table) for table in await open_here(ctx)]
        if not any(map(has_rounds, in_play)) and (last := await _last_played(ctx)):
            return await look_up(ctx, last)
    return await find_table(ctx, has_rounds, took_part, or_last=True)


async def _last_played(ctx: UpdateContext) -> int | None:
    group = ctx.group and ctx.group.id
    own = await ctx.tables.people.last_game(ctx.person.id, group, handed_over=True)
    return own or (await ctx.tables.groups.last_game(group) if group else None)


async def send_review(services: Services, table: int, player: Player, round_: int | None) -> None:
    """The `Reviewer` calls it when a player's decisions are done."""
    await _send(services, table, player, await found_for(services, table, player, round_))


async def found_for(services: Services, table: int, player: Player, round_: int | None) -> Found:
    replay = await services.reviewer.replay(table)
    held = in_round(replay, player, round_).held
    summary, costliest = (replay.review or Review(())).summary(player.seat, held), []
    for verdict in summary.costliest[:MOST_FLAGGED]:
        await replay.prepare(verdict.move)
        costliest.append((verdict, replay.at(verdict.move, player.seat)))
    return Found(round_, summary, costliest)


async def _send(services: Services, table_id: int, player: Player, found: Found) -> None:
    # Read afresh, since they may have been forgotten while they waited.
    person = player.person and await services.tables.people.with_id(player.person.id)
    if not (person and person.account):
        return
    table = await services.tables.look(table_id, person.id)
    screen = own_review(table, found, table.translator(person.language), services.links)
    services.delivery.send(person.account, None, screen)
