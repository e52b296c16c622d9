"""Kuhhandel in the chat."""

from collections.abc import Sequence

from core.games import Refusal
from telegram_bot.screens.kuhhandel import bidding, history, picking, questions, table
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.kuhhandel.typed import readings
from telegram_bot.screens.parts import Button, Screen, lines, paragraphs
from telegram_bot.screens.protocol import CallbackData, GameScreens, TapResult


def board(ctx: KuhhandelContext) -> Screen:
    rows = bidding.shared_rows(ctx) or questions.shared_rows(ctx)
    return Screen(lines(table.overview(ctx), table.in_private(ctx)), rows)


def hand(ctx: KuhhandelContext) -> Screen:
    question, rows = _question(ctx)
    return Screen(paragraphs(table.overview(ctx), lines(*table.secrets(ctx), question)), rows)


def _question(ctx: KuhhandelContext) -> Screen:
    return bidding.screen(ctx) or picking.screen(ctx) or questions.screen(ctx)


def peek(ctx: KuhhandelContext) -> str:
    return "\n".join(table.secrets(ctx))


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult:
    for part in (bidding, picking, questions):
        result: TapResult | None = part.tap(ctx, callback)
        if result:
            return result
    raise Refusal("button-unknown")


def typed(ctx: KuhhandelContext, text: str) -> Sequence[Button]:
    return readings(ctx, text, _question(ctx))


# A finished set is told with the sale or the trade, and is not worth a message of its own.
SCREENS = GameScreens(board, hand, peek, None, table.standings, tap, typed, history.log)
