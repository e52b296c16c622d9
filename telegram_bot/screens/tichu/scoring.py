"""A round's sum in full, and the standings."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from core.games import Event
from core.games.tichu import TichuView
from core.games.tichu.events import Scored
from core.games.tichu.scoring import Sum
from core.text import Translator
from core.text.tichu.labels import TEAM_SIGNS, signed, team_label
from telegram_bot.screens.parts import bold, lines
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.history import ending
from telegram_bot.screens.tichu.lines import in_teams, names, number, wrapped

_TERMS = 20


def news(ctx: TichuContext, event: Event) -> Markup:
    assert isinstance(event, Scored)
    # The names are those of that round, but its sum is nobody's move.
    tr = replace(ctx.tr.at(event.move), stood_in_for=None)
    title = lines(ending(ctx, event.round), bold(tr("tichu-round-over", round=event.round)))
    if not in_teams(ctx.view):
        return lines(title, *_ranks(event, tr))
    teams = (
        lines(
            bold(f"{sign} {team_label(own.team, tr)} {signed(own.points)} → {number(total)}"),
            wrapped(_parts(own, tr), " · "),
        )
        for sign, own, total in zip(TEAM_SIGNS, event.sums, event.totals, strict=True)
    )
    went_out = tr("tichu-chat-order-out", names=names(event.out, tr))
    return lines(title, went_out, *teams)


def _parts(own: Sum, tr: Translator) -> Iterator[str]:
    """Without those that add nothing."""
    if own.sweep:
        yield tr("tichu-chat-sum-sweep", size=len(own.team), points=signed(own.sweep))
    if own.tricks:
        yield tr("tichu-chat-sum-cards", points=signed(own.tricks))
    for handed in own.handed:
        if handed.points:
            giver = tr.who(handed.giver)
            yield tr(f"tichu-chat-sum-{handed.what}", name=giver, points=signed(handed.points))
    for call in own.calls:
        yield tr(
            "tichu-chat-sum-made" if call.made else "tichu-chat-sum-failed",
            name=tr.who(call.seat),
            call=tr("tichu-grand" if call.grand else "tichu-tichu"),
            points=signed(call.points),
        )


def _ranks(line: Scored, tr: Translator) -> Iterator[str]:
    ranked = sorted(zip(line.sums, line.totals, strict=True), key=lambda both: -both[0].points)
    titles = {1: "tichu-great-lord", len(ranked): "tichu-wretch"}
    for place, (own, total) in enumerate(ranked, 1):
        title = f" · {tr(titles[place])}" if place in titles else ""
        yield f"{place}. {team_label(own.team, tr)} {signed(own.points)} → {total}{title}"


def standings(ctx: TichuContext) -> Markup:
    view, tr = ctx.view, ctx.tr
    rows = []
    for side in sorted(range(len(ctx.places)), key=ctx.places.__getitem__):
        team, place = view.teams[side], 1 + ctx.places[side]
        row, score = Markup("{}. {} {}{}"), bold(number(view.scores[team[0]]))
        rows.append(row.format(place, team_label(team, tr), score, _sum(view, side)))
    return lines(*rows)


def _sum(view: TichuView, side: int) -> str:
    """Round by round; of a very long game, the early rounds as one."""
    terms = [line.sums[side].points for line in view.sheet]
    if len(terms) < 2:
        return ""
    first, later = sum(terms[:-_TERMS] or terms[:1]), terms[1:][-_TERMS:]
    rest = "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in later)
    return f" = {number(first)}{rest}"
