"""Asking for a review, and being sent one's own part of it."""

import asyncio
from functools import partial

from core.games import View
from core.history.replay import Replay
from core.history.review_queue import replay_of
from core.history.stored_review import Review, Summary
from core.players.review import MOST_FLAGGED, Verdict
from core.tables.public.menu import bar_to_review
from core.tables.public.seats import Player, part_of
from core.tables.public.views import TableView
from telegram_bot.handlers.context import Services, UpdateContext
from telegram_bot.handlers.find_table import find_table
from telegram_bot.screens.review import own_review

_FIRST_RESULTS = 3.5
"""Seconds after which whoever is still waiting is sent what has been found so far."""


async def review(ctx: UpdateContext) -> None:
    def own_part(table: TableView) -> Player | None:
        return part_of(table.seats, ctx.person.id)

    preferences = (lambda table: bool(own_part(table))), (lambda table: not bar_to_review(table))
    table = await find_table(ctx, *preferences, or_last=True)
    services, player = ctx.services, own_part(table) if ctx.person.reachable else None

    async def ask() -> None:
        waiting = await services.reviewer.ask(table.id, player)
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
        replay = await replay_of(table.id)
        # If it was finished meanwhile, they have been sent it.
        if not waiting or _summary(replay, player).pending:
            await _send(services, replay, player)

    ctx.effects.append(ask)


async def send_review(services: Services, table: int, player: Player) -> None:
    """The `Reviewer` calls it when a player's decisions are done."""
    await _send(services, await replay_of(table), player)


def _summary(replay: Replay, player: Player) -> Summary:
    return (replay.review or Review(())).summary(player.seat, player.held)


async def found_for(replay: Replay, player: Player) -> tuple[Summary, list[tuple[Verdict, View]]]:
    """With their costliest decisions, and what they saw when they made each."""
    summary, costliest = _summary(replay, player), []
    for verdict in summary.costliest[:MOST_FLAGGED]:
        await replay.prepare(verdict.move)
        costliest.append((verdict, replay.at(verdict.move, player.seat)))
    return summary, costliest


async def _send(services: Services, replay: Replay, player: Player) -> None:
    # Read afresh, since they may have been forgotten while they waited.
    person = player.person and await services.tables.people.with_id(player.person.id)
    if not (person and person.account):
        return
    table = await services.tables.look(replay.public.id, person.id)
    summary, costliest = await found_for(replay, player)
    screen = own_review(
        table, summary, costliest, table.translator(person.language), services.links
    )
    services.delivery.send(person.account, None, screen)
