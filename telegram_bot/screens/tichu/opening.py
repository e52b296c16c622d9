"""A round's opening: Grand Tichu, and the exchange."""

from collections.abc import Sequence

from core.games import Prompt, Seat
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import RETRACT
from core.text.tichu.labels import card_label
from core.text.tichu.questions import draw_label, question
from telegram_bot.screens.parts import bold, lines
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import Panel, card_keys
from telegram_bot.screens.tichu.lines import awaited, seat_name


def opening(ctx: TichuContext) -> Panel:
    view, tr = ctx.view, ctx.tr
    if prompt := view.question:
        return (_grand if view.stage is RoundStage.DRAW else _exchange)(ctx, prompt)
    if not (view.may_retract and (chance := view.chance(RETRACT))):
        return Panel(lines(awaited(view, tr)))
    text = lines(*parcels(ctx, drafts.places_of(view.given, view.hand)), awaited(view, tr))
    retract = ctx.button(tr("tichu-retract"), chance, "retract")
    return Panel(text, (), [ctx.idle(tr("tichu-given")), retract])


def _grand(ctx: TichuContext, prompt: Prompt) -> Panel:
    view, tr = ctx.view, ctx.tr
    return Panel(bold(question(view, tr)), (), [ctx.button(draw_label(view, tr), prompt, "draw")])


def _exchange(ctx: TichuContext, prompt: Prompt) -> Panel:
    tr, places = ctx.tr, drafts.picks(ctx)
    ready = None not in places
    asked = tr("tichu-chat-give-ready") if ready else question(ctx.view, tr)
    label = tr("tichu-chat-give", picked=len(places) - places.count(None), count=len(places))
    send = ctx.button(label, prompt, "send", style="success" if ready else None)
    last = [send, ctx.button(tr("tichu-chat-clear"), prompt, "pick")]
    return Panel(lines(bold(asked), *parcels(ctx, places)), card_keys(ctx, prompt), last)


def parcels(ctx: TichuContext, places: Sequence[int | None]) -> list[str]:
    """The exchange so far: a line for each recipient, with a finger on the next."""
    view, tr = ctx.view, ctx.tr
    cards = ["…" if place is None else card_label(view.hand[place], tr) for place in places]
    if None in places:
        cards[places.index(None)] = "👈"
    parcels: dict[Seat, list[str]] = {}
    for to, card in zip(view.recipients, cards, strict=True):
        parcels.setdefault(to, []).append(card)
    return [f"→ {seat_name(view, to, tr)}: {' '.join(parcel)}" for to, parcel in parcels.items()]
