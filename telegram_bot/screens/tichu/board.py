"""The group's board."""

from markupsafe import Markup

from core.games import Seat
from core.games.tichu.tricks import RoundStage
from core.text.tichu.labels import TEAM_SIGNS, team_label
from telegram_bot.screens.parts import Row, Screen, bold, italic, lines, paragraphs
from telegram_bot.screens.tichu import history
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.lines import (
    awaited,
    in_teams,
    number,
    on_the_table,
    progress,
    seat_line,
)
from telegram_bot.screens.widths import with_name


def board(ctx: TichuContext) -> Screen:
    view, tr = ctx.view, ctx.tr
    scores = (
        Markup("{} {} {}").format(sign, team_label(team, tr), bold(number(view.scores[team[0]])))
        for sign, team in zip(TEAM_SIGNS, view.teams if in_teams(view) else (), strict=False)
    )
    began = history.last_trick_began(view)
    dealt = view.events[0].move if view.events else 0
    text = paragraphs(
        lines(progress(view, tr), *scores),
        lines(*(_seat(ctx, seat) for seat in view.order)),
        lines(
            None if began else history.tributes(view, tr),
            history.stood_in(ctx, began or dealt),
            history.since(ctx, began),
            on_the_table(view, tr, history.passes(ctx)),
            history.counting(ctx),
        ),
        _awaited(ctx),
    )
    return Screen(text, _public_moves(ctx))


def _seat(ctx: TichuContext, seat: Seat) -> Markup:
    return seat_line(ctx.view, seat, ctx.tr) + (" 👈" if seat in ctx.view.asked else "")


def _awaited(ctx: TichuContext) -> Markup | None:
    view, tr = ctx.view, ctx.tr
    if view.stage is RoundStage.OVER:
        return None
    in_private = view.asked.keys() - ctx.computers and view.stage is not RoundStage.GIFT
    return lines(awaited(view, tr), italic(tr("tichu-chat-in-private")) if in_private else None)


def _public_moves(ctx: TichuContext) -> list[Row]:
    """Pass shows even if the wish forbids it, since whether it does is a secret."""
    view, tr = ctx.view, ctx.tr
    if not view.trick or not view.asked.keys() - ctx.computers:
        return []
    ((seat, prompt),) = view.asked.items()
    if view.stage is RoundStage.PLAY:
        label = with_name(lambda name: tr("tichu-chat-pass-for", name=name), tr.names[seat])
        return [[ctx.button(label, prompt, "pass")]]
    rivals = next(team for team in view.teams if seat not in team)
    labels = (with_name("🐉 → {}".format, tr.names[to], len(rivals)) for to in rivals)
    return [[ctx.button(a, prompt, "gift", to) for a, to in zip(labels, rivals, strict=True)]]
