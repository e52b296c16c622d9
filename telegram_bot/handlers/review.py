"""Asking for a review, and being sent one's own part of it."""

import asyncio
from functools import partial

from core.games import Seat
from core.history.replay import Replay
from core.history.review_queue import replay_of
from core.history.stored_review import Review
from core.players.review import MOST_FLAGGED
from core.tables.public.menu import bar_to_review
from telegram_bot.handlers.context import Services, UpdateContext
from telegram_bot.handlers.find_table import find_table, seated
from telegram_bot.screens.review import own_review

_FIRST_RESULTS = 3.5
"""Seconds after which whoever is still waiting is sent what has been found so far."""


async def review(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, lambda table: not bar_to_review(table), or_last=True)
    services, seat = ctx.services, table.me if ctx.person.reachable else None

    async def ask() -> None:
        waiting = await services.reviewer.ask(table.id, seat)
        if seat is None:
            ctx.say(ctx.toast_tr("review-on-page"))
            return
        if ctx.group:
            ctx.say(ctx.toast_tr("review-in-private"))
        ctx.answer(ctx.toast_tr("review-begun") if waiting else "")
        ctx.afterwards.append(partial(send, seat, waiting=waiting))

    async def send(seat: Seat, *, waiting: bool) -> None:
        if waiting:
            await asyncio.sleep(_FIRST_RESULTS)
        replay = await replay_of(table.id)
        # If it was finished meanwhile, they have been sent it.
        if not waiting or (replay.review and seat in replay.review.pending):
            await _send(services, replay, seat)

    ctx.effects.append(ask)


async def send_review(services: Services, table: int, seat: Seat) -> None:
    """The `Reviewer` calls it when a player's decisions are done."""
    await _send(services, await replay_of(table), seat)


async def _send(services: Services, replay: Replay, seat: Seat) -> None:
    person = replay.public.seats[seat].person
    if not (person and person.account):
        return
    table = await services.tables.look(replay.public.id, person.id)
    tr = table.translator(person.language)
    since = max((holder.until for holder in table.seats[seat].earlier), default=0)
    summary = (replay.review or Review(())).summary(seat, since)
    costliest = []
    for verdict in summary.costliest[:MOST_FLAGGED]:
        await replay.prepare(verdict.move)
        costliest.append((verdict, replay.at(verdict.move, seat)))
    screen = own_review(table, summary, costliest, tr, services.links)
    services.delivery.send(person.account, None, screen)
