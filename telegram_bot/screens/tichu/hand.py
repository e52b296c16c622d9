"""A player's private screen."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Prompt, Seat
from core.games.tichu import RULES, TichuView, events
from core.games.tichu.plays import bombs
from core.games.tichu.tricks import RoundStage
from core.games.tichu.variants import hand_sizes
from core.games.tichu.view import CALL
from core.text import Translator
from core.text.tichu.labels import card_label, cards_label, play_label
from telegram_bot.screens.parts import Row, Screen, bold, dotted, in_rows, italic, lines, paragraphs
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.keyboards import card_keys, width
from telegram_bot.screens.tichu.lines import (
    in_teams,
    names,
    number,
    on_the_table,
    progress,
    recent,
    seat_line,
    seat_name,
)
from telegram_bot.screens.tichu.turn import turn

_RECENT = 2
_CARDS_ACROSS = 32


def hand(ctx: TichuContext) -> Screen:
    view, tr = ctx.view, ctx.tr
    assert view.seat is not None
    question, last = _question(ctx)
    confirming, call_rows = _calling(ctx)
    text = paragraphs(
        lines(_score(view, view.seat, tr), *(seat_line(view, s, tr) for s in view.order)),
        _exchanged(view, view.seat, tr),
        lines(_lately(view, tr), on_the_table(view, tr), _passes(ctx)),
        bold(_cards(view, tr)) if view.hand else None,
        question.text,
        confirming,
    )
    return Screen(text, [row for row in (*question.rows, *call_rows, last) if row])


def peek(ctx: TichuContext) -> str:
    return _cards(ctx.view, ctx.tr).unescape() or ctx.tr("tichu-chat-no-cards")


def _score(view: TichuView, seat: Seat, tr: Translator) -> Markup:
    if not in_teams(view):
        return lines(progress(view, tr))
    us, them = (number(view.scores[side]) for side in (seat, view.opponents[0]))
    return lines(progress(view, tr), bold(tr("tichu-chat-us-them", us=us, them=them)))


def _cards(view: TichuView, tr: Translator) -> Markup:
    """The hand, in lines that a phone need not break, and under it its bombs."""
    rows: list[str] = []
    for label in (card_label(card, tr) for card in view.hand):
        if rows and width(f"{rows[-1]} {label}") <= _CARDS_ACROSS:
            rows[-1] += f" {label}"
        else:
            rows.append(label)
    held = bombs(view.hand)
    whole = [bomb for bomb in held if not any({*bomb.cards} < {*other.cards} for other in held)]
    return lines(*rows, dotted(*(play_label(bomb, tr) for bomb in whole)))


def _lately(view: TichuView, tr: Translator) -> Markup:
    """What led up to the top play. Passes are left out, since each would cost a message."""
    told = events.Played | events.Took | events.Gifted | events.WentOut | events.Called
    past = [e for e in view.events if isinstance(e, told) and e not in view.trick[-1:]]
    return recent(past, tr, _RECENT)


def _passes(ctx: TichuContext) -> Markup | None:
    view = ctx.view
    if not (view.in_turn and view.trick) or RULES.ordered(view, ctx.orders):
        return None
    since = view.trick[-1].move
    passed = [e.seat for e in view.events if isinstance(e, events.Passed) and e.move > since]
    line = ctx.tr("tichu-chat-passed", names=names(passed, ctx.tr))
    return italic(line) if passed else None


def _exchanged(view: TichuView, me: Seat, tr: Translator) -> Markup | None:
    """Who gave you what, and what you gave them, until you have played."""
    if any(isinstance(e, events.Played) and e.seat == me for e in view.events):
        return None
    moved = {
        (event.seat, event.to): cards_label(event.cards, tr)
        for event in view.events
        if isinstance(event, events.Gave | events.Tribute) and event.cards
    }

    def with_(other: Seat) -> Markup | None:
        got, gave = moved.get((other, me)), moved.get((me, other))
        both = dotted(
            got and tr("tichu-chat-got", cards=got),
            gave and tr("tichu-chat-gave", cards=gave),
        )
        return Markup("{}: {}").format(tr.names[other], both) if both else None

    return lines(*map(with_, view.order))


def _question(ctx: TichuContext) -> tuple[Screen, Row]:
    """What is asked with its buttons, and the row that goes last."""
    view, tr, prompt = ctx.view, ctx.tr, ctx.view.question
    match view.stage:
        case RoundStage.OVER:
            return Screen(lines()), []
        case RoundStage.DRAW if prompt:
            assert view.seat is not None
            count = hand_sizes(view.rules, view.order, view.round)[view.seat] - len(view.hand)
            draw = ctx.button(tr("tichu-chat-draw", count=count), prompt, "draw")
            return Screen(bold(tr("tichu-chat-grand-question"))), [draw]
        case RoundStage.EXCHANGE if prompt:
            return _exchange(ctx, prompt)
        case RoundStage.DRAW | RoundStage.EXCHANGE:
            awaited = tr(f"tichu-chat-awaited-{view.stage}", names=names(view.asked, tr))
            chosen = [view.hand.index(card) for card in view.given]
            return Screen(lines(*(parcels(ctx, chosen) if chosen else ()), awaited)), []
        case RoundStage.GIFT if prompt:
            gifts = [
                ctx.button(seat_line(view, to, tr).striptags(), prompt, "gift", to)
                for to in view.opponents
            ]
            return Screen(bold(tr("tichu-chat-gift-to")), in_rows(gifts, 1)), []
    return turn(ctx)


def parcels(ctx: TichuContext, places: Sequence[int | None]) -> list[str]:
    """The exchange so far: a line for each recipient, with a finger on the next."""
    view, tr = ctx.view, ctx.tr
    cards = ["…" if place is None else card_label(view.hand[place], tr) for place in places]
    if None in places:
        cards[places.index(None)] = "👈"
    return [
        f"→ {seat_name(view, to, tr)}: {card}"
        for to, card in zip(view.recipients, cards, strict=True)
    ]


def _exchange(ctx: TichuContext, prompt: Prompt) -> tuple[Screen, Row]:
    tr, places = ctx.tr, drafts.picks(ctx)
    ready = None not in places
    question = tr("tichu-chat-give-ready" if ready else "tichu-chat-give-pick", count=len(places))
    label = tr("tichu-chat-give", picked=len(places) - places.count(None), count=len(places))
    send = ctx.button(label, prompt, "send", style="success" if ready else None)
    return Screen(lines(bold(question), *parcels(ctx, places)), card_keys(ctx, prompt)), [send]


def _calling(ctx: TichuContext) -> tuple[Markup | None, list[Row]]:
    """A call takes two taps in different places: a second in the same place takes it back."""
    view, tr = ctx.view, ctx.tr
    if view.stage is RoundStage.DRAW and view.question:
        prompt, verb = view.question, "grand"
    elif view.seat in view.callers and (chance := view.chance(CALL)):
        prompt, verb = chance, "tichu"
    else:
        return None, []
    if drafts.drafted(ctx, prompt)[:1] != ("sure",):
        return None, [[ctx.button(tr(f"tichu-chat-{verb}"), prompt, "sure")]]
    yes = ctx.button(tr(f"tichu-chat-{verb}-yes"), prompt, verb, style="danger")
    back = ctx.button(tr("tichu-chat-no-call"), prompt, "back")
    return bold(tr(f"tichu-chat-{verb}-sure")), [[yes], [back]]
