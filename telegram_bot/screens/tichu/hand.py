"""A player's private screen."""

from markupsafe import Markup

from core.games import Seat
from core.games.tichu import TichuView, events
from core.games.tichu.plays import whole_bombs
from core.games.tichu.tricks import RoundStage
from core.text import Translator
from core.text.tichu.labels import card_label, play_label
from telegram_bot.screens.parts import Screen, bold, dotted, lines, paragraphs
from telegram_bot.screens.tichu import history
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import WAITING, Panel, is_deciding
from telegram_bot.screens.tichu.lines import (
    in_teams,
    number,
    on_the_table,
    progress,
    seat_line,
    team_line,
    wrapped,
)
from telegram_bot.screens.tichu.opening import opening
from telegram_bot.screens.tichu.out_of_turn import auto_pass, bombing, calling
from telegram_bot.screens.tichu.turn import gift, turn

_OPENING = RoundStage.DRAW, RoundStage.EXCHANGE


def hand(ctx: TichuContext) -> Screen:
    view, tr = ctx.view, ctx.tr
    assert view.seat is not None
    panel, call, bomb = _panel(ctx), calling(ctx), bombing(ctx)
    text = paragraphs(
        lines(_score(view, view.seat, tr), _seats(view, tr)),
        None if _has_played(ctx) else history.exchanged(view, tr),
        lines(
            history.stood_in(ctx, ctx.last_move),
            history.since(ctx, ctx.last_move),
            # Passes only in one's turn, since each would otherwise cost a message.
            on_the_table(view, tr, history.passes(ctx) if is_deciding(ctx) else None),
            history.counting(ctx),
        ),
        bold(_cards(view, tr)) if view.hand else None,
        panel.text,
        tr("tichu-chat-sent-at-time-out")
        if ctx.last_call and ctx.draft and ctx.draft.move
        else None,
        call.text,
    )
    unasked = [*call.last, *bomb.last] or auto_pass(ctx)
    last = [*(panel.last or ([ctx.idle(WAITING)] if unasked else ())), *unasked]
    return Screen(text, [row for row in (*panel.rows, *call.rows, *bomb.rows, last) if row])


def peek(ctx: TichuContext) -> str:
    return _cards(ctx.view, ctx.tr).unescape() or ctx.tr("tichu-chat-no-cards")


def _has_played(ctx: TichuContext) -> bool:
    """A stand-in's play does not count until the reader has made a move since."""
    plays = (e for e in ctx.view.events if isinstance(e, events.Played))
    return any(e.seat == ctx.view.seat and e.move <= ctx.last_move for e in plays)


def _panel(ctx: TichuContext) -> Panel:
    view = ctx.view
    if view.stage is RoundStage.OVER:
        return Panel(lines())
    if view.stage in _OPENING:
        return opening(ctx)
    return (
        gift(ctx, view.question) if view.stage is RoundStage.GIFT and view.question else turn(ctx)
    )


def _score(view: TichuView, seat: Seat, tr: Translator) -> Markup:
    if not in_teams(view):
        return lines(progress(view, tr))
    us, them = (number(view.scores[side]) for side in (seat, view.opponents[0]))
    return wrapped([bold(tr("tichu-chat-us-them", us=us, them=them)), progress(view, tr)], " · ")


def _seats(view: TichuView, tr: Translator) -> Markup:
    """A line to a team until they have cards to count, to leave the last round's sum in sight."""
    if view.stage in _OPENING and in_teams(view):
        return lines(*(team_line(view, team, tr) for team in view.teams))
    return lines(*(seat_line(view, seat, tr) for seat in view.order))


def _cards(view: TichuView, tr: Translator) -> Markup:
    """The hand, and under it its bombs."""
    bombs = dotted(*(play_label(bomb, tr) for bomb in whole_bombs(view.hand)))
    return lines(wrapped(card_label(card, tr) for card in view.hand), bombs)
