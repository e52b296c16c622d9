"""What has happened, a line to a trick: `Bo 7 7 › Cy 9 9 (wins +10)`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from core.games import Event, Seat
from core.games.tichu import TichuView, events
from core.games.tichu.cards import QUEEN, SUITED, rank_of
from core.games.tichu.recap import Step, Trick, recap, still_out
from core.games.tichu.tricks import RoundStage
from core.text import Translator
from core.text.tichu import NARRATOR, questions
from core.text.tichu.labels import card_sign, cards_label, play_label, rank_label, signed
from telegram_bot.screens.parts import bold, italic, lines, quote, units
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.lines import wrapped

_INDENT = 26
"""The pixels that a quote and its bullet take from a line."""
_LONGEST = 2600
"""In UTF-16 units, with tags. Only somebody who sat out most of a large round has missed more."""


def since(ctx: TichuContext, move: int) -> Markup:
    """The trick on the table, and each that has gone on since that move, from its lead."""
    view = ctx.view
    move = min(move, view.trick[0].move - 1) if view.trick else move
    tricks = _tricks_after(view.events, move)
    # The seats' lines show calls, and the play on the table has a line of its own.
    shown = [s for trick in tricks for s in trick.steps if not isinstance(s, events.Called)]
    return quote(_lines(tricks, ctx.tr)) if shown and shown != [*view.trick[-1:]] else Markup()


def _tricks_after(happened: Iterable[Event], move: int) -> list[Trick]:
    return [trick for trick in recap(happened) if trick.steps[-1].move > move]


def last_trick_began(view: TichuView) -> int:
    """The move before the last trick that is over."""
    tricks = recap(view.events)[: -1 if view.trick else None]
    return tricks[-1].steps[0].move - 1 if tricks else 0


def ending(ctx: TichuContext, number: int) -> Markup:
    """A round's last trick. For a player, also what they missed before it, folded."""
    happened = ctx.view.events_of(number)
    missed = _tricks_after(happened, ctx.last_move)[:-1] if ctx.view.seat is not None else []
    folded = Markup("<blockquote expandable>{}</blockquote>").format(_lines(missed, ctx.tr))
    return lines(folded if missed else None, quote(_lines(recap(happened)[-1:], ctx.tr)))


def log(ctx: TichuContext) -> Iterator[str]:
    view, tr = ctx.view, ctx.tr
    if view.previous:
        yield bold(tr("tichu-round", round=view.round - 1))
        yield from _numbered(recap(view.previous), tr)
        yield Markup(" ")
    yield bold(tr("tichu-round", round=view.round))
    yield from filter(None, (tributes(view, tr), exchanged(view, tr)))
    yield from _numbered(recap(view.events), tr)
    if counted := counting(ctx, lowest=2):
        yield italic(counted)


def _numbered(tricks: Iterable[Trick], tr: Translator) -> Iterator[Markup]:
    return (Markup("{}. {}").format(trick.number, _line(trick, tr)) for trick in tricks)


def _lines(tricks: Sequence[Trick], tr: Translator) -> Markup:
    told = [_line(trick, tr) for trick in tricks]
    while len(told) > 1 and sum(map(units, told)) > _LONGEST:
        del told[0]
    earlier = tr("tichu-chat-earlier") if len(told) < len(tricks) else None
    return lines(earlier, *("• " + line for line in told))


def _line(trick: Trick, tr: Translator) -> Markup:
    """Going out and taking the trick are told with the play that did it."""
    parts: list[Markup] = []
    top = 0
    for step in trick.steps:
        told = escape(_step(step, tr.at(step.move)))
        if isinstance(step, events.WentOut | events.Took):
            parts[top] += " " + told
        else:
            top = len(parts) if isinstance(step, events.Played) else top
            parts.append("› " + told if parts else told)
    return wrapped(parts, indent=_INDENT)


@lru_cache(maxsize=4096)
def _step(step: Step, tr: Translator) -> str:
    match step:
        case events.Played(_, seat, play, wish, to):
            notes = [tr("tichu-chat-wished", wish=rank_label(wish))] if wish else []
            notes += [] if to is None else [tr("tichu-chat-dog-leads", to=tr.who(to))]
            return Markup(" ").join([tr.name(seat), bold(play_label(play, tr)), *notes])
        case events.Called(_, seat, grand):
            return f"{tr.name(seat)} 📣 {tr('tichu-grand' if grand else 'tichu-tichu')}"
        case events.WentOut(_, _, place):
            return tr("tichu-chat-out", place=place)
        case events.Took(_, _, points):
            return tr("tichu-chat-took", points=points, worth=signed(points))
        case events.Gifted(_, seat, to, points):
            who = {"seat": tr.who(seat), "to": tr.who(to)}
            return tr("tichu-chat-gifted", **who, points=points, worth=signed(points))


def passes(ctx: TichuContext) -> Markup | None:
    """Who has passed the play on the table."""
    view, tr = ctx.view, ctx.tr
    top = view.trick[-1].move if view.trick else view.moves
    passed = [e for e in view.events if isinstance(e, events.Passed) and e.move > top]
    who = ", ".join(tr.at(event.move).name(event.seat) for event in passed)
    return italic(tr("tichu-chat-passed", names=who)) if passed else None


def stood_in(ctx: TichuContext, move: int) -> Markup:
    """What computers have done for people after that move, where no trick's line shows it."""
    view, tr = ctx.view, ctx.tr
    if not (made := {n: seat for n, seat in tr.stand_in_moves.items() if n > move}):
        return Markup()
    shown = {step.move for step in (*view.previous, *view.events) if isinstance(step, Step)}
    passed = {event.move for event in view.events if isinstance(event, events.Passed)}
    dealt = view.events[0].move if view.events else 0
    done: dict[Seat, dict[str, None]] = {}
    for number, seat in made.items():
        if number not in shown:
            opening = "give" if 0 < view.drawn_at < number else "draw"
            what = "pass" if number in passed or number < dealt else opening
            done.setdefault(seat, {})[tr(f"tichu-chat-stood-in-{what}")] = None
    told = (
        tr("tichu-chat-stood-in", who=tr.who(seat), what=", ".join(moves))
        for seat, moves in done.items()
    )
    return lines(*told)


def counting(ctx: TichuContext, lowest: int = QUEEN) -> str | None:
    """The high cards that others may still hold."""
    view, wanted = ctx.view, ctx.display.get("counting")
    if not wanted or view.stage in (RoundStage.DRAW, RoundStage.EXCHANGE, RoundStage.OVER):
        return None
    out = still_out(view)[::-1]
    specials = [card_sign(card) for card in out if card not in SUITED]
    ranks = Counter(rank_of(card) for card in out if card in SUITED and rank_of(card) >= lowest)
    cards = " ".join([*specials, *(f"{rank_label(rank)}×{n}" for rank, n in ranks.items())])
    # A player's own cards are left out, so these are not all that have yet to be played.
    heading = ctx.tr("tichu-chat-unplayed" if view.seat is None else "tichu-others-hold")
    return f"{heading}: {cards}" if cards else ctx.tr("tichu-chat-none-out")


def tributes(view: TichuView, tr: Translator) -> Markup:
    """Those between other players."""
    paid = (tribute for tribute in questions.tributes(view) if not tribute.cards)
    return lines(*(NARRATOR.tell(tribute, tr) for tribute in paid))


def exchanged(view: TichuView, tr: Translator) -> Markup:
    """What the reader gave to each player, and got from them."""
    moved = [e for e in view.events if isinstance(e, events.Gave | events.Tribute) and e.cards]

    def with_(other: Seat) -> str | None:
        both = [event for event in moved if other in (event.seat, event.to)]
        if other == view.seat or not both:
            return None
        key = "swapped"
        if isinstance(both[0], events.Tribute):
            key = "tribute-" + ("paid" if both[0].to == other else "got") + "-back" * len(both[1:])
        cards = {"gave" if e.to == other else "got": cards_label(e.cards, tr) for e in both}
        name = tr.at(both[-1].move).who(other)
        return tr(f"tichu-chat-{key}", name=name, count=len(both[0].cards), **cards)

    why = italic(tr("tichu-tribute-why")) if questions.tributes(view) else None
    return lines(why, *map(with_, view.order))
