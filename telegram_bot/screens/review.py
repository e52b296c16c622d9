"""A player's own part of a review, for their private chat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from core.games import View
from core.history.stored_review import Summary
from core.players.review import Verdict
from core.tables.public.views import TableView
from core.text import Translator
from core.text.advice import advised, why
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import at, title
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Screen, bold, italic, lines, link, paragraphs, quote
from telegram_bot.screens.protocol import ScreenContext


class Found(NamedTuple):
    """One player's review, as far as it has come."""

    round: int | None
    """`None` for the whole game."""
    summary: Summary
    costliest: Sequence[tuple[Verdict, View]]
    """Each decision to show, with their view when they made it."""

    def heading(self, tr: Translator) -> str:
        return tr("review-yours-round", round=self.round) if self.round else tr("review-yours")

    def outcome(self, tr: Translator) -> str:
        """Once nothing is pending."""
        lost = "review-lost-round" if self.round else "review-lost"
        clean = "review-clean" if self.summary.decisions else "review-summary-none"
        key = lost if self.costliest else clean
        return tr(key, total=self.summary.decisions, loss=self.summary.loss)


def own_review(table: TableView, found: Found, tr: Translator, links: Links) -> Screen:
    total, pending = found.summary.decisions, found.summary.pending
    so_far = tr("review-so-far", done=total - pending, total=total)
    page = links.table(table.key) if table.result else links.table(table.key, 1)
    numbered = list(enumerate(found.costliest, 1))
    text = paragraphs(
        lines(italic(title(table, tr)), bold(found.heading(tr))),
        so_far if pending else found.outcome(tr),
        *(_decision(table, n, verdict, view, tr, links) for n, (verdict, view) in numbered),
        link(tr("review-everyone"), page),
    )
    again = (
        at(table, tr("button-again-numbered", number=n), "again", verdict.move)
        for n, (verdict, _) in numbered
    )
    return Screen(text, [[button] for button in again])


def _decision(
    table: TableView, number: int, verdict: Verdict, view: View, tr: Translator, links: Links
) -> Markup:
    tr = replace(tr, names=tr.at(verdict.move + 1).names, me=verdict.seat)

    screens, ctx = screens_of(table.game), ScreenContext(table.id, view, tr)
    cost = tr("review-cost", round=verdict.round, loss=round(verdict.loss))
    # The anchor scrolls a phone until the hand is clear of the replay's controls.
    replay = f"{links.table(table.key, verdict.move, verdict.seat)}#seat-{verdict.seat}"
    return lines(
        bold(link(f"{number}. {cost}", replay)),
        quote(lines(*list(screens.log(ctx))[-1:])),
        screens.peek(ctx) if screens.peek else None,
        f"✗ {tr('review-played')}: {advised(table.game, tr, verdict.played)}",
        f"✓ {tr('review-better')}: {advised(table.game, tr, verdict.best, verdict.then)}",
        italic(why(verdict.reason, tr.at(verdict.move))) if verdict.reason else "",
    )
