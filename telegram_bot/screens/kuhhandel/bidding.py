"""Bidding: the likely amounts, pages of every amount, and the bluff's one question.

The buttons are `bid AMOUNT`, `bluff AMOUNT`, `amounts FROM` and `pass MOVES`. A rival's bid moves
none of them: one that can no longer be used stays in its place, dead.
"""

from collections.abc import Iterable, Sequence

from core.games import Move, MoveWarning, Prompt, Refusal
from core.games.kuhhandel import KuhhandelView, events
from core.games.kuhhandel.assessment import assess, bid_prompt, cost
from core.games.kuhhandel.likely_moves import likely_bids
from core.games.kuhhandel.money import STEP, all_money
from core.games.kuhhandel.notation import read_number, write
from core.text.kuhhandel import NARRATOR
from core.text.kuhhandel.questions import question
from telegram_bot.screens.kuhhandel.table import KuhhandelContext
from telegram_bot.screens.parts import Button, Row, Screen, Style, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, Draft, TapResult

_PAGE = 200
_LEAP = 1000
_EMPTY = "·"


def shared_rows(ctx: KuhhandelContext) -> Sequence[Row]:
    """The board's buttons, which cannot depend on anyone's money."""
    view = ctx.view
    if not (view.auction and (prompt := bid_prompt(view))):
        return ()
    if not view.asked.keys() - ctx.computers:
        return () if view.sealed else [*_likely_rows(ctx, prompt), [ctx.idle(_EMPTY)]]
    return [*(() if view.sealed else _likely_rows(ctx, prompt)), [pass_button(ctx, prompt)]]


def screen(ctx: KuhhandelContext) -> Screen | None:
    view = ctx.view
    if not ((prompt := bid_prompt(view)) and (view.bids or view.question)):
        return None
    match ctx.draft:
        case Draft(words=("bluff", amount)) if int(amount) in view.bids:
            return _bluff(ctx, prompt, int(amount))
        case Draft(words=("amounts", start)) if view.bids:
            return _every_amount(ctx, prompt, int(start))
    return _likely_amounts(ctx, prompt)


def _likely_amounts(ctx: KuhhandelContext, prompt: Prompt) -> Screen:
    view, tr = ctx.view, ctx.tr
    other = ctx.idle(_EMPTY)
    if view.bids:
        other = ctx.button(tr("kuhhandel-other-amount"), prompt, "amounts", view.bids[0])
    ties = tr("kuhhandel-tie-order") if view.sealed else ""
    return Screen(
        lines(bold(question(view, tr)), _limit(ctx) or ties),
        [*_likely_rows(ctx, prompt), [other, _pass_place(ctx, prompt)]],
    )


def _likely_rows(ctx: KuhhandelContext, prompt: Prompt) -> list[Row]:
    """The raises come on top, where there was nothing."""
    usual, raises = likely_bids(ctx.view)
    top = [_bids(ctx, prompt, raises)] if any(raises) else []
    return [*top, *in_rows(_bids(ctx, prompt, usual), 4)]


def _pass_place(ctx: KuhhandelContext, prompt: Prompt) -> Button:
    if ctx.view.question:
        return pass_button(ctx, prompt)
    return ctx.idle(f"✓ {ctx.tr('kuhhandel-move-pass')}")


def _limit(ctx: KuhhandelContext) -> str:
    view = ctx.view
    assert view.auction and view.seat is not None
    limit = view.auction.limits[view.seat]
    shown = limit < all_money(len(view.herds))
    return ctx.tr("kuhhandel-bid-above-shown", limit=limit) if shown else ""


def _every_amount(ctx: KuhhandelContext, prompt: Prompt, start: int) -> Screen:
    legal = ctx.view.bids
    start = min(max(start, STEP), legal[-1])
    page = range(start, min(start + _PAGE, legal.stop), STEP)
    turns: dict[int, str] = {}
    for step, label in ((-_LEAP, "« {}"), (-_PAGE, "‹ {}"), (_PAGE, "{} ›"), (_LEAP, "{} »")):
        to = max(start + step, STEP)
        if to != start and to < legal.stop:
            turns[to] = label.format(to)
    bluffs = ctx.tr("kuhhandel-bluff-above", cash=sum(ctx.view.money))
    # The question heads this too, since a rival's bid asks again of somebody who had passed.
    asked = bold(question(ctx.view, ctx.tr))
    return Screen(
        lines(asked, ctx.tr("kuhhandel-ask-amount"), _limit(ctx) or bluffs),
        [
            *in_rows(_bids(ctx, prompt, page), 5),
            *in_rows((ctx.button(text, prompt, "amounts", to) for to, text in turns.items()), 4),
            [ctx.button(ctx.tr("kuhhandel-back"), prompt, "back"), _pass_place(ctx, prompt)],
        ],
    )


def _bluff(ctx: KuhhandelContext, prompt: Prompt, amount: int) -> Screen:
    tr = ctx.tr
    confirm = tr("kuhhandel-bluff-button", amount=amount)
    risks = (NARRATOR.explain(warning, tr) for warning in _warnings(ctx.view, amount))
    return Screen(
        lines(question(ctx.view, tr), bold(tr("kuhhandel-ask-bluff", amount=amount)), *risks),
        [
            [
                ctx.button(tr("kuhhandel-back"), prompt, "back"),
                ctx.button(confirm, prompt, "bluff", amount, style="danger"),
            ]
        ],
    )


def _bids(ctx: KuhhandelContext, prompt: Prompt, amounts: Iterable[int]) -> list[Button]:
    return [_bid_button(ctx, prompt, amount) for amount in amounts]


def _bid_button(ctx: KuhhandelContext, prompt: Prompt, amount: int) -> Button:
    view = ctx.view
    assert view.auction
    if not amount:
        return ctx.idle(_EMPTY)
    if amount <= view.auction.price:
        return ctx.idle(f"✕{amount}", "outbid", amount)
    style: Style | None = None
    if view.seat is not None and _warnings(view, amount):
        style = "danger"
    elif amount == view.auction.price + STEP and not view.sealed:
        style = "primary"
    return ctx.button(str(amount), prompt, "bid", amount, style=style)


def _warnings(view: KuhhandelView, amount: int) -> Sequence[MoveWarning]:
    return assess(view, write(view.seat, "bid", amount)).warnings


def pass_button(ctx: KuhhandelContext, prompt: Prompt) -> Button:
    return ctx.button(ctx.tr("kuhhandel-move-pass"), prompt, "pass", ctx.view.moves)


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult | None:
    view, prompt = ctx.view, callback.prompt
    if not bid_prompt(view):
        return None
    match callback.words:
        case ("bid" | "bluff") as verb, word:
            amount = read_number(word)
            if verb == "bid" and _warnings(view, amount):
                toast = ctx.tr("kuhhandel-bluff-toast", amount=amount, cash=sum(view.money))
                return TapResult(draft=Draft(prompt, ("bluff", str(amount))), toast=toast)
            return _bid(ctx, amount)
        case "amounts", word:
            start = read_number(word) // STEP * STEP
            return TapResult(draft=Draft(prompt, ("amounts", str(start))))
        case "pass", word:
            _check_unspent(view, drawn=read_number(word))
            return TapResult(Move(view.seat, "pass"), toast=ctx.tr("kuhhandel-pass-toast"))
    return None


def _check_unspent(view: KuhhandelView, drawn: int) -> None:
    """A Pass button outlives others' bids, but not an answer of the tapper's own."""
    for event in reversed(view.events):
        if event.move <= drawn:
            return
        if isinstance(event, events.Bid | events.Passed) and event.seat == view.seat:
            raise Refusal("kuhhandel-pass-spent")


def _bid(ctx: KuhhandelContext, amount: int) -> TapResult:
    due = cost(ctx.view.money, amount) or amount
    key = "kuhhandel-bid-toast-inexact" if due > amount else "kuhhandel-bid-toast"
    toast = ctx.tr(key, amount=amount, cost=due)
    return TapResult(write(ctx.view.seat, "bid", amount), toast=toast)
