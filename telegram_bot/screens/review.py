"""A player's own part of a review, for their private chat."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from core.games import View
from core.history.stored_review import Summary
from core.players.review import Verdict
from core.tables.public.views import TableView
from core.text import Translator
from core.text.advice import advised, why
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import title
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen, bold, italic, lines, link, paragraphs, quote
from telegram_bot.screens.protocol import ScreenContext


def own_review(
    table: TableView,
    summary: Summary,
    costliest: Sequence[tuple[Verdict, View]],
    tr: Translator,
    links: Links,
) -> Screen:
    """`costliest` has each decision to show, with the reader's view when they made it."""
    total = summary.decisions
    if summary.pending:
        outcome = tr("review-so-far", done=total - summary.pending, total=total)
    else:
        outcome = tr("review-lost" if costliest else "review-clean", total=total, loss=summary.loss)
    page = links.table(table.key) if table.result else links.table(table.key, 1)
    return Screen(
        paragraphs(
            lines(italic(title(table, tr)), bold(tr("review-yours")), outcome),
            *(_decision(table, verdict, view, tr, links) for verdict, view in costliest),
            link(tr("review-everyone"), page),
        )
    )


def _decision(
    table: TableView, verdict: Verdict, view: View, tr: Translator, links: Links
) -> Markup:
    tr = replace(tr, names=tr.at(verdict.move + 1).names, me=verdict.seat)

    screens, ctx = screens_of(table.game), ScreenContext(table.id, view, tr)
    cost = tr("review-cost", round=verdict.round, loss=round(verdict.loss))
    replay = links.table(table.key, verdict.move, verdict.seat)
    return lines(
        bold(link(cost, replay)),
        quote(lines(*list(screens.log(ctx))[-1:])),
        screens.peek(ctx) if screens.peek else None,
        f"✗ {tr('review-played')}: {advised(table.game, tr, verdict.played)}",
        f"✓ {tr('review-better')}: {advised(table.game, tr, verdict.best, verdict.then)}",
        italic(why(verdict.reason, tr.at(verdict.move))) if verdict.reason else "",
    )
