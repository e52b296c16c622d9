"""Moves as people type them: a word, a name, a button's label, or cards."""

import re
from collections.abc import Sequence

from core.games import Illegal, Move, Prompt, Refusal, Seat
from core.games.tichu.cards import MAH_JONG
from core.games.tichu.tricks import RoundStage
from core.games.tichu.view import CALL, RETRACT
from core.text.tichu import NARRATOR
from core.text.typed import answer_in, blunt, folded, split_at_names
from telegram_bot.screens.parts import Button
from telegram_bot.screens.tichu import drafts, typed_cards, typed_exchange
from telegram_bot.screens.tichu.confirming import held, warnings
from telegram_bot.screens.tichu.drafts import TichuContext
from telegram_bot.screens.tichu.hand import hand
from telegram_bot.screens.tichu.keyboards import back
from telegram_bot.screens.widths import with_name

_VERBS = {
    "draw": "draw take 받기 받을게",
    "grand": "grand grandtichu callgrandtichu 라지 라지티츄 라티",
    "tichu": "tichu calltichu smalltichu 티츄 티추 스몰 스몰티츄 스티",
    "retract": "retract undo takeback 되돌리기 무르기 무를게",
    "bomb": "bomb 폭탄 💣",
    "yes": "play give 내기 낼게 주기 줄게",
}
_PHRASED = "pass", "draw", "grand", "tichu", "retract"


def typed(ctx: TichuContext, text: str) -> Sequence[Button]:
    view, words = ctx.view, _bare(text)
    hints = {_bare(_phrase(ctx, verb)): verb for verb in _PHRASED}
    spelt = (verb for verb, spellings in _VERBS.items() if words in spellings.split())
    if verb := answer_in(text) or next(spelt, hints.get(words)):
        return _verb(ctx, verb)
    if view.question and view.stage is RoundStage.GIFT:
        return _gifts(ctx, view.question, text)
    try:
        return _cards(ctx, [text])
    except Refusal:
        if labelled := [key for key in _keys(ctx) if words and _bare(key.label) == words]:
            return labelled
        if len(pieces := _pieces(ctx, text)) == 1:
            raise
    return _cards(ctx, pieces)


def _cards(ctx: TichuContext, pieces: Sequence[str | Seat]) -> list[Button]:
    if ctx.view.question and ctx.view.stage is RoundStage.EXCHANGE:
        return [typed_exchange.button(ctx, pieces)]
    text = " ".join(piece for piece in pieces if isinstance(piece, str))
    return typed_cards.buttons(ctx, text, [to for to in pieces if not isinstance(to, str)])


def _keys(ctx: TichuContext) -> list[Button]:
    return [key for row in hand(ctx).rows for key in row if key.data.startswith("m:")]


def _bare(text: str) -> str:
    return re.sub(r"[\s,.!/‹✓📣💡\ufe0f]", "", blunt(text))


def _phrase(ctx: TichuContext, verb: str) -> str:
    return NARRATOR.phrase(Move(ctx.view.seat, verb), ctx.tr)


def _pieces(ctx: TichuContext, text: str) -> list[str | Seat]:
    others = {seat: name for seat, name in enumerate(ctx.tr.names) if seat != ctx.view.seat}
    return split_at_names(text, others)


def _gifts(ctx: TichuContext, prompt: Prompt, text: str) -> list[Button]:
    """A whole name, or how one begins. Anything else is asked about."""
    rivals, begun = ctx.view.opponents, re.compile(rf"(?<!\w){re.escape(folded(text).strip())}")
    named = [to for to in rivals if to in _pieces(ctx, text)]
    named = named or [to for to in rivals if begun.search(folded(ctx.tr.names[to]))]

    def label(to: Seat) -> str:
        return with_name(lambda name: ctx.tr("tichu-move-gift", to=name), ctx.tr.who(to))

    return [ctx.button(label(to), prompt, "gift", to) for to in named or rivals]


def _verb(ctx: TichuContext, verb: str) -> Sequence[Button]:
    view = ctx.view
    drawing = view.question if view.stage is RoundStage.DRAW else None
    if verb in ("yes", "no", "back"):
        return _answer(ctx, verb, drawing)
    if verb == "bomb":
        if bombs := [play for play in view.plays() if play.bomb]:
            return [typed_cards.button(ctx, bomb) for bomb in bombs]
        raise Refusal("tichu-chat-no-bomb")
    if verb == "pass" and view.question and not view.in_turn:
        if not drawing:
            raise typed_cards.not_now(view)
        verb = "draw"
    calling = view.chance(CALL) if view.seat in view.callers else None
    retracting = view.chance(RETRACT) if view.may_retract else None
    prompt, word, why_not = {
        "pass": (view.question, "pass", "tichu-out-of-turn"),
        "draw": (drawing, "draw", "tichu-already-drawn"),
        "grand": (drawing, "sure", "tichu-chat-no-grand"),
        "tichu": (calling, "sure", "tichu-call-early" if drawing else "tichu-chat-no-tichu"),
        "retract": (retracting, "retract", "tichu-no-retract"),
    }[verb]
    if not prompt:
        raise Illegal("tichu-no-calls" if word == "sure" and view.rounds else why_not)
    return [ctx.button(_phrase(ctx, verb), prompt, word)]


def _answer(ctx: TichuContext, answer: str, drawing: Prompt | None) -> Sequence[Button]:
    """To the question that the screen asks last."""
    view, tr, steps = ctx.view, ctx.tr, drafts.steps(ctx)
    calling = drawing or (view.chance(CALL) if view.seat in view.callers else None)
    if calling and "sure" in steps:
        call = "grand" if drawing else "tichu"
        if answer == "yes":
            return [ctx.button(_phrase(ctx, call), calling, call)]
        return [ctx.button(tr("tichu-chat-no-call"), calling, "back")]
    if drawing and answer != "back":
        return _verb(ctx, "grand" if answer == "yes" else "draw")
    if choice := held(ctx):
        prompt = drafts.prompt_for(view, choice.play)
        if answer == "yes":
            return [typed_cards.button(ctx, *choice)]
        if answer == "no" and MAH_JONG in choice.play.cards:
            no_wish = typed_cards.button(ctx, choice.play, 0)
            return [no_wish, back(ctx, prompt)] if any(warnings(ctx, choice)) else [no_wish]
        return [back(ctx, prompt)]
    if view.question and "pick" in steps and answer == "yes":
        return [ctx.button(tr("tichu-chat-play-picked"), view.question, "send")]
    if view.question and view.in_turn and steps and answer != "yes":
        return [back(ctx, view.question)]
    if view.may_retract and answer == "back":
        return _verb(ctx, "retract")
    if offered := [key for key in _keys(ctx) if key.data.endswith(f":pass {answer}")]:
        return offered
    raise Refusal("tichu-chat-nothing-to-confirm")
