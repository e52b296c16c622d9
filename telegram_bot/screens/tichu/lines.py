"""The lines of text that the board and the private screens share."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from core.games import Event, Seat
from core.games.tichu import TichuView
from core.games.tichu.scoring import GRAND_TICHU
from core.games.tichu.tricks import Stage
from core.text import Voice
from core.text.tichu import NARRATOR, play_label, rank_label
from telegram_bot.screens.parts import bold, dotted, italic, lines

TEAM_SIGNS = ("🔷", "🔴")


def names(seats: Iterable[Seat], voice: Voice) -> str:
    return ", ".join(voice.names[seat] for seat in seats)


def number(points: int) -> str:
    return f"{points:,}".replace("-", "−")


def in_teams(view: TichuView) -> bool:
    return len(view.teams) < len(view.order)


def progress(view: TichuView, voice: Voice) -> str:
    if view.rounds:
        return voice("tichu-chat-round-of", round=max(view.round, 1), rounds=view.rounds)
    return voice("tichu-chat-round-to", round=max(view.round, 1), target=view.target)


def seat_name(view: TichuView, seat: Seat, voice: Voice) -> str:
    if seat == view.seat:
        return voice("tichu-chat-you")
    name = voice.names[seat]
    return voice("tichu-chat-partner", name=name) if seat in view.partners else name


def seat_line(view: TichuView, seat: Seat, voice: Voice) -> Markup:
    """A seat's team or rank, its cards, and its call or its own score."""
    if in_teams(view):
        sign, score = TEAM_SIGNS[seat % 2], None
    else:
        place = view.order.index(seat) + 1
        sign = "👑" if place == 1 and view.round > 1 else f"{place}."
        score = voice("tichu-chat-points", points=view.scores[seat]) if view.sheet else None
    cards = None
    if seat in view.out:
        cards = voice("tichu-chat-out", place=view.out.index(seat) + 1)
    elif view.stage not in (Stage.DRAW, Stage.EXCHANGE):
        cards = voice("tichu-chat-cards", count=view.counts[seat])
    call = None
    if stake := view.calls[seat]:
        call = bold("📣 " + voice("tichu-grand" if stake == GRAND_TICHU else "tichu-tichu"))
    who = f"{sign} {seat_name(view, seat, voice)}"
    return dotted(bold(who) if seat == view.seat else who, cards, call, score)


def recent(events: Sequence[Event], voice: Voice, most: int) -> Markup:
    return lines(*(italic(NARRATOR.tell(event, voice)) for event in events[-most:]))


def on_the_table(view: TichuView, voice: Voice) -> Markup:
    """The play to beat, what the trick is worth, and the wish."""
    if view.stage is Stage.OVER:
        return lines()
    top = None
    if view.top:
        shown = voice("tichu-chat-on-table", play=play_label(view.top, voice))
        top = dotted(bold(shown), seat_name(view, view.trick[-1].seat, voice))
    worth = voice("tichu-chat-pot", points=number(view.pot)) if view.pot else None
    wish = bold(voice("tichu-chat-wish", wish=rank_label(view.wish))) if view.wish else None
    return lines(top, dotted(wish, worth))
