"""What each button does."""

from collections.abc import Sequence
from dataclasses import replace

from core.games import Move, Prompt, Refusal
from core.games.tichu.assessment import WISH
from core.games.tichu.cards import ACE, Cards, lacking
from core.games.tichu.combinations import Kind
from core.games.tichu.notation import give_move, write_cards
from core.games.tichu.rules import BOMB_TRICK, PASS_FORCED, PASS_TRICK
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import CALL
from core.text.tichu import NARRATOR
from telegram_bot.screens.protocol import CallbackData, Draft, TapResult
from telegram_bot.screens.tichu import drafts
from telegram_bot.screens.tichu.confirming import assess_cards, choice_of, held
from telegram_bot.screens.tichu.drafts import EMPTY, TichuContext, draft_of, read_number, with_call
from telegram_bot.screens.tichu.opening import parcels
from telegram_bot.screens.tichu.turn import selection

_AS_WRITTEN = {("draw", "draw", 0), ("draw", "grand", 0), ("play", "pass", 0), ("gift", "gift", 1)}
"""Buttons that are moves of the notation: a prompt's kind, a verb and its number of words."""
_FOR_A_TRICK = {"sit": PASS_TRICK, "set": BOMB_TRICK}


def tap(ctx: TichuContext, callback: CallbackData) -> TapResult:
    """The question of a call outlasts other drafting, or the rows would move under the thumb."""
    result, call = _tap(ctx, callback), ctx.view.chance(CALL)
    if result.move or not call or callback.prompt == call or ctx.view.seat not in ctx.view.callers:
        return result
    asking = "sure" in drafts.steps(ctx)
    return replace(result, draft=with_call(replace(ctx, draft=result.draft), call, asking=asking))


def _tap(ctx: TichuContext, callback: CallbackData) -> TapResult:
    view, prompt = ctx.view, callback.prompt
    match prompt.kind, *callback.words:
        case kind, verb, *words if (kind, verb, len(words)) in _AS_WRITTEN:
            return TapResult(Move(view.seat, verb, tuple(words)))
        case "call", "sure" if view.seat not in view.callers:
            raise Refusal("tichu-chat-no-tichu")
        case "draw" | "call", "sure" | "back" as verb:
            return TapResult(draft=with_call(ctx, prompt, asking=verb == "sure"))
        case "call", "tichu":
            return TapResult(Move(view.seat, "tichu"), with_call(ctx, prompt, asking=False))
        case "retract", "retract":
            return _retract(ctx, prompt)
        case "play" | "trick", "back", *closes:
            return _back(ctx) if closes == ["then"] else TapResult()
        case "play" | "trick", "play" | "hold" as verb, cards, phoenix, *then:
            numbers = [read_number(word, ACE + 1) for word in (phoenix, *then)]
            return (_play if verb == "play" else _hold)(ctx, drafts.read_cards(cards), *numbers[:2])
        case "play" | "trick", "yes":
            if not (choice := held(ctx)):
                raise Refusal("tichu-chat-nothing-to-confirm")
            return TapResult(choice.move(view))
        case "play", "more", kind if kind in list(Kind):
            return TapResult(draft=Draft(prompt, ("more", kind)))
        case "play" | "exchange", "pick" | "take" | "drop" | "send", *_:
            return _picking(ctx, prompt, callback.words)
    return _in_advance(ctx, prompt, callback.words)


def _in_advance(ctx: TichuContext, prompt: Prompt, words: Sequence[str]) -> TapResult:
    match prompt.kind, *words:
        case "trick", verb, "yes" | "no" as answer if verb in _FOR_A_TRICK:
            preset = {_FOR_A_TRICK[verb]: str(prompt.since) if answer == "yes" else ""}
            return TapResult(draft=ctx.draft, presets=preset)
        case "play" | "trick", "auto" | "pass" as verb, "yes" | "no" as answer:
            return TapResult(
                Move(ctx.view.seat, "pass") if verb == "pass" else None,
                None if verb == "pass" else ctx.draft,
                preferences={PASS_FORCED: answer},
                toast=ctx.tr(f"tichu-chat-auto-set-{answer}"),
            )
    raise Refusal("button-unknown")


def _retract(ctx: TichuContext, prompt: Prompt) -> TapResult:
    """The cards come back still picked, so that one of them is quickly changed."""
    view = ctx.view
    if view.question:
        return TapResult(draft=ctx.draft)
    places = drafts.places_of(view.given, view.hand)
    again = _picks_draft(ctx, prompt._replace(kind=str(RoundStage.EXCHANGE)), places)
    return TapResult(Move(view.seat, "retract"), again)


def _back(ctx: TichuContext) -> TapResult:
    """From a question to where it was asked."""
    steps, question = drafts.steps(ctx), ctx.view.question
    steps.pop("then", None)
    if not question:
        return TapResult()
    if "pick" in steps:
        return TapResult(draft=_picks_draft(ctx, question, drafts.picks(ctx)))
    return TapResult(draft=draft_of(question, steps))


def _play(ctx: TichuContext, cards: Cards, phoenix: int = 0, then: int | None = None) -> TapResult:
    """Play the cards, unless there is something to ask first."""
    view = ctx.view
    mine = (played.play.cards for played in view.trick if played.seat == view.seat)
    if cards in mine and lacking(view.hand, cards) is not None:
        raise Refusal("tichu-chat-already-played")
    asked = held(ctx)
    answers = then is not None and asked is not None and asked.play.cards == cards
    assessed = assess_cards(view, cards, phoenix, then)
    # The notation cannot say "no wish", as a `then` of 0 does.
    unsaid = {*assessed.to_choose} - ({WISH} if then is not None else set())
    if answers or not (unsaid or assessed.warnings):
        return TapResult(assessed.move)
    return _hold(ctx, cards, phoenix, then)


def _hold(ctx: TichuContext, cards: Cards, phoenix: int = 0, then: int | None = None) -> TapResult:
    view = ctx.view
    play, then = choice = choice_of(view, cards, phoenix, then)
    prompt, move = drafts.prompt_for(view, play), choice.move(view)
    below = drafts.steps(ctx) if ctx.draft and ctx.draft.prompt == prompt else {}
    steps = {**below, "then": (drafts.spell(cards), play.phoenix, then)}
    draft = draft_of(prompt, steps, move)
    return TapResult(draft=draft, toast=NARRATOR.phrase(move, ctx.tr))


def _picking(ctx: TichuContext, prompt: Prompt, words: Sequence[str]) -> TapResult:
    """Taps outrun the screen, so `send` means the cards picked so far, not the cards shown."""
    view, places = ctx.view, drafts.picks(ctx)
    assert view.seat is not None
    exchanging = prompt.kind == "exchange"
    verb, *rest = words
    slots = [None if word == EMPTY else read_number(word, len(view.hand)) for word in rest]
    named = dict.fromkeys(place for place in slots if place is not None)
    if verb == "send":
        cards = drafts.picked(view, places)
        if exchanging:
            return TapResult(give_move(view.seat, cards))
        if not cards:
            raise Refusal("tichu-chat-none-picked")
        return _play(ctx, tuple(sorted(cards)))
    dropped = places if verb == "pick" else named if verb == "drop" else ()
    places = [None if place in dropped else place for place in places]
    for place in named if verb != "drop" else ():
        if place in places:
            continue
        first = slots.index(place) if verb == "pick" else 0  # A typed exchange may have gaps.
        if None in places[first:]:
            places[places.index(None, first)] = place
        elif exchanging:
            raise Refusal("tichu-give-full", count=len(places))
        else:
            places.append(place)
    if exchanging:
        toast = "\n".join(parcels(ctx, places))
    else:
        toast = selection(ctx, tuple(sorted(drafts.picked(view, places))))
    return TapResult(draft=_picks_draft(ctx, prompt, places), toast=toast)


def _picks_draft(ctx: TichuContext, prompt: Prompt, places: Sequence[int | None]) -> Draft | None:
    cards = write_cards(drafts.picked(ctx.view, places))
    move = Move(ctx.view.seat, "give" if prompt.kind == "exchange" else "play", cards)
    return draft_of(prompt, {"pick": [EMPTY if at is None else at for at in places]}, move)
