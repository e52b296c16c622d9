"""Kuhhandel in the chat."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Event, Refusal
from core.games.kuhhandel import SET
from core.games.kuhhandel.events import Completed
from core.text.kuhhandel import NARRATOR
from core.text.kuhhandel.labels import EMOJI
from telegram_bot.screens.kuhhandel import bidding, picking, questions, table
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Button, Screen, lines, paragraphs
from telegram_bot.screens.protocol import CallbackData, GameScreens, TapResult


def board(ctx: KuhhandelContext) -> Screen:
    rows = bidding.shared_rows(ctx) or questions.shared_rows(ctx)
    return Screen(table.overview(ctx), rows)


def hand(ctx: KuhhandelContext) -> Screen:
    question, rows = bidding.screen(ctx) or picking.screen(ctx) or questions.screen(ctx)
    return Screen(paragraphs(table.overview(ctx), lines(*table.secrets(ctx), question)), rows)


def peek(ctx: KuhhandelContext) -> str:
    return "\n".join(table.secrets(ctx))


def news(ctx: KuhhandelContext, event: Event) -> Markup:
    assert isinstance(event, Completed)
    return lines(EMOJI[event.animal] * SET, NARRATOR.tell(event, ctx.tr))


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult:
    for part in (bidding, picking, questions):
        result: TapResult | None = part.tap(ctx, callback)
        if result:
            return result
    raise Refusal("button-unknown")


def typed(ctx: KuhhandelContext, text: str) -> Sequence[Button]:
    if buttons := bidding.typed(ctx, text) or picking.typed(ctx, text):
        return buttons
    raise Refusal("kuhhandel-typed-unasked")


SCREENS = GameScreens(board, hand, peek, news, table.standings, tap, typed)
