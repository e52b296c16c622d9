"""What each button does."""

from collections.abc import Sequence

from core.games import Illegal, Move, Prompt, Refusal
from core.games.tichu.cards import ACE, DOG, MAH_JONG, RANKS, Cards
from core.games.tichu.combinations import Kind
from core.games.tichu.notation import give_move, play_move
from core.games.tichu.rules import PASS_FORCED, PASS_TRICK
from telegram_bot.screens.protocol import CallbackData, Draft, TapResult
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.drafts import TichuContext, read_number
from telegram_bot.screens.tichu.hand import parcels
from telegram_bot.screens.tichu.turn import selection

_TOAST = 200
_AS_WRITTEN = {
    ("draw", "draw", 0),
    ("draw", "grand", 0),
    ("call", "tichu", 0),
    ("play", "pass", 0),
    ("gift", "gift", 1),
}
"""Buttons that are moves of the notation: a prompt's kind, a verb and its number of words."""


def tap(ctx: TichuContext, callback: CallbackData) -> TapResult:
    prompt, exchange = callback.prompt, drafts.exchange_so_far(ctx)
    match prompt.kind, *callback.words:
        case _, "back":
            return TapResult(draft=exchange)
        case "call", "sure" if ctx.view.seat not in ctx.view.callers:
            raise Refusal("tichu-chat-no-tichu")
        case "draw" | "call", "sure":
            picked = exchange.words[1:] if exchange else ()
            return TapResult(draft=Draft(prompt, ("sure", *picked)))
        case kind, verb, *words if (kind, verb, len(words)) in _AS_WRITTEN:
            return TapResult(Move(ctx.view.seat, verb, tuple(words)), exchange)
        case "play" | "trick", "play", cards, phoenix, *then:
            numbers = [read_number(word, ACE + 1) for word in (phoenix, *then)]
            return _play(ctx, prompt, drafts.read_cards(cards), *numbers[:2])
        case "play", "more", kind if kind in list(Kind):
            return TapResult(draft=Draft(prompt, ("more", kind)))
        case "play" | "exchange", "pick" | "take" | "drop" | "send", *_:
            return _picking(ctx, prompt, callback.words)
    return _in_advance(ctx, prompt, callback.words)


def _in_advance(ctx: TichuContext, prompt: Prompt, words: Sequence[str]) -> TapResult:
    match prompt.kind, *words:
        case "trick", "sit", "yes" | "no" as answer:
            return TapResult(orders={PASS_TRICK: str(prompt.since) if answer == "yes" else ""})
        case "play" | "trick", "auto" | "pass" as verb, "yes" | "no" as answer:
            return TapResult(
                Move(ctx.view.seat, "pass") if verb == "pass" else None,
                habits={PASS_FORCED: answer},
                toast=ctx.tr(f"tichu-chat-auto-set-{answer}"),
            )
    raise Refusal("button-unknown")


def _play(
    ctx: TichuContext, prompt: Prompt, cards: Cards, phoenix: int = 0, then: int | None = None
) -> TapResult:
    """Play the cards, once nothing is left to ask. `then` is the wish, or the Dog's partner."""
    view = ctx.view
    assert view.seat is not None
    plays = [play for play in drafts.playable(view, cards) if phoenix in (0, play.phoenix)]
    if not plays:
        raise Illegal("tichu-no-combination")
    if len(plays) > 1:
        return TapResult(draft=Draft(prompt, ("phoenix", drafts.spell(cards))))
    (play,) = plays
    wishes, chooses = MAH_JONG in cards, DOG in cards and len(view.partners) > 1
    if not (wishes or chooses):
        return TapResult(play_move(view.seat, play))
    if then is None:
        return TapResult(draft=Draft(prompt, ("then", drafts.spell(cards), str(play.phoenix))))
    if chooses:
        return TapResult(play_move(view.seat, play, partner=then))
    return TapResult(play_move(view.seat, play, then if then in RANKS else 0))


def _picking(ctx: TichuContext, prompt: Prompt, words: Sequence[str]) -> TapResult:
    """Taps outrun the screen, so `send` means the cards picked so far, not the cards shown."""
    view, places = ctx.view, drafts.picks(ctx)
    assert view.seat is not None
    exchanging = prompt.kind == "exchange"
    verb, *rest = words
    named = dict.fromkeys(read_number(word, len(view.hand)) for word in rest)
    if verb == "send":
        cards = drafts.picked(view, places)
        if exchanging:
            return TapResult(give_move(view.seat, cards))
        return _play(ctx, prompt, tuple(sorted(cards)))
    dropped = places if verb == "pick" else named if verb == "drop" else ()
    places = [None if place in dropped else place for place in places]
    for place in named if verb != "drop" else ():
        if place in places:
            continue
        if None in places:
            places[places.index(None)] = place
        elif exchanging:
            raise Refusal("tichu-chat-give-full", count=len(places))
        else:
            places.append(place)
    if exchanging:
        toast = "\n".join(parcels(ctx, places))
    else:
        toast = selection(ctx, tuple(sorted(drafts.picked(view, places))))
    return TapResult(draft=drafts.picks_draft(prompt, places), toast=toast[:_TOAST])
