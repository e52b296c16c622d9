"""The lines of text that the board and the private screens share."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from core.games import Seat
from core.games.tichu import TichuView
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import RoundStage
from core.text import Translator
from core.text.tichu.labels import TEAM_SIGNS, play_label, rank_label
from core.text.tichu.questions import tributes
from telegram_bot.screens.parts import bold, dotted, lines
from telegram_bot.screens.widths import LINE, width

_NARROW = LINE * 7 // 8
"""A line on a narrower phone or in a larger font, where a full one would leave a word over."""
_ALONE = RoundStage.PLAY, RoundStage.GIFT


def names(seats: Iterable[Seat], tr: Translator) -> str:
    return ", ".join(map(tr.name, seats))


def number(points: int) -> str:
    return f"{points:,}".replace("-", "−")


def wrapped(parts: Iterable[str], joint: str = " ", indent: int = 0) -> Markup:
    """In lines that a phone need not break, so that it splits no card, name or play."""
    return _wrapped(tuple(map(escape, parts)), joint, _NARROW - indent)


# Each of a table's screens repeats most of the last one's lines.
@lru_cache(maxsize=4096)
def _wrapped(parts: tuple[Markup, ...], joint: str, pixels: int) -> Markup:
    rows: list[Markup] = []
    for part in parts:
        if rows and width((longer := rows[-1] + joint + part).striptags()) <= pixels:
            rows[-1] = longer
        else:
            rows.append(part)
    return lines(*rows)


def in_teams(view: TichuView) -> bool:
    return len(view.teams) < len(view.order)


def progress(view: TichuView, tr: Translator) -> str:
    if view.rounds:
        return tr("tichu-chat-round-of", round=max(view.round, 1), rounds=view.rounds)
    return tr("tichu-chat-round-to", round=max(view.round, 1), target=view.target)


def seat_name(view: TichuView, seat: Seat, tr: Translator) -> str:
    name = tr.name(seat)
    return tr("tichu-chat-partner", name=name) if seat in view.partners else name


def seat_line(view: TichuView, seat: Seat, tr: Translator) -> Markup:
    """A seat's team or rank, its cards, and its call or its own score."""
    if in_teams(view):
        sign, score = TEAM_SIGNS[seat % 2], None
    else:
        place = view.order.index(seat) + 1
        sign = "👑" if place == 1 and view.round > 1 else f"{place}."
        score = tr("tichu-chat-points", points=view.scores[seat]) if view.sheet else None
    cards = None
    if seat in view.out:
        cards = tr("tichu-chat-out", place=view.out.index(seat) + 1)
    elif view.stage not in (RoundStage.DRAW, RoundStage.EXCHANGE):
        cards = tr("tichu-chat-cards", count=view.counts[seat])
    who = f"{sign} {seat_name(view, seat, tr)}"
    return dotted(bold(who) if seat == view.seat else who, cards, _call(view, seat, tr), score)


def team_line(view: TichuView, team: Iterable[Seat], tr: Translator) -> Markup:
    """Its players, the reader first, with their calls."""
    seats = sorted(team, key=lambda seat: seat != view.seat)
    players = (Markup(" ").join(filter(None, (tr.name(s), _call(view, s, tr)))) for s in seats)
    return f"{TEAM_SIGNS[seats[0] % 2]} " + escape(" & ").join(players)


def _call(view: TichuView, seat: Seat, tr: Translator) -> Markup | None:
    stake = view.calls[seat]
    call = tr("tichu-grand" if stake == GRAND_TICHU else "tichu-tichu")
    return bold(f"📣 {call}") if stake else None


def awaited(view: TichuView, tr: Translator) -> str:
    doing = "lead" if view.stage is RoundStage.PLAY and not view.trick else view.stage
    doing = "give-back" if view.stage is RoundStage.EXCHANGE and tributes(view) else doing
    who = tr.who(*view.asked) if len(view.asked) == 1 and view.stage in _ALONE else None
    return tr(f"tichu-chat-awaited-{doing}", name=who, names=who or names(view.asked, tr))


def on_the_table(view: TichuView, tr: Translator, passes: str | None) -> Markup:
    """The play to beat, what the trick is worth, who has passed, and the wish."""
    if view.stage is RoundStage.OVER:
        return lines()
    top = []
    if view.top:
        shown = tr("tichu-chat-on-table", play=play_label(view.top, tr))
        top = [bold(shown), seat_name(view, view.trick[-1].seat, tr.at(view.trick[-1].move))]
    worth = tr("tichu-chat-pot", points=number(view.pot)) if view.pot else None
    wish = bold(tr("tichu-chat-wish", wish=rank_label(view.wish))) if view.wish else None
    return lines(wrapped(filter(None, (*top, worth)), " · "), passes, wish)
