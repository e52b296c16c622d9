"""The group's board."""

from markupsafe import Markup

from core.games import Seat
from core.games.tichu.tricks import RoundStage
from core.text.tichu.labels import team_label
from telegram_bot.screens.parts import Row, Screen, bold, in_rows, lines, paragraphs
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.lines import (
    TEAM_SIGNS,
    in_teams,
    names,
    number,
    on_the_table,
    progress,
    recent,
    seat_line,
)

_RECENT = 4


def board(ctx: TichuContext) -> Screen:
    view, tr = ctx.view, ctx.tr
    scores = (
        Markup("{} {} {}").format(sign, team_label(team, tr), bold(number(view.scores[team[0]])))
        for sign, team in zip(TEAM_SIGNS, view.teams if in_teams(view) else (), strict=False)
    )
    text = paragraphs(
        lines(progress(view, tr), *scores),
        lines(*(_seat(ctx, seat) for seat in view.order)),
        recent(view.events, tr, _RECENT),
        lines(on_the_table(view, tr), _awaited(ctx)),
    )
    return Screen(text, _public_moves(ctx))


def _seat(ctx: TichuContext, seat: Seat) -> Markup:
    return seat_line(ctx.view, seat, ctx.tr) + (" 👈" if seat in ctx.view.asked else "")


def _awaited(ctx: TichuContext) -> str | None:
    view = ctx.view
    if view.stage is RoundStage.OVER:
        return None
    doing = "lead" if view.stage is RoundStage.PLAY and not view.trick else view.stage
    return ctx.tr(f"tichu-chat-awaited-{doing}", names=names(view.asked, ctx.tr))


def _public_moves(ctx: TichuContext) -> list[Row]:
    """Pass shows even if the wish forbids it, since whether it does is a secret."""
    view = ctx.view
    if view.stage is RoundStage.PLAY and view.trick:
        label = ctx.tr("tichu-chat-pass-for", name=ctx.tr.names[view.waiting[0]])
        return [[ctx.button(label, view.asked[view.waiting[0]], "pass")]]
    if view.stage is RoundStage.GIFT:
        ((giver, prompt),) = view.asked.items()
        rivals = next(team for team in view.teams if giver not in team)
        gifts = (ctx.button(f"🐉 → {ctx.tr.names[to]}", prompt, "gift", to) for to in rivals)
        return in_rows(gifts, 2)
    return []
