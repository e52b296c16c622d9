"""Bidding: the likely amounts, pages of every amount, and the bluff's one question.

The buttons are `bid AMOUNT`, `bluff AMOUNT`, `amounts FROM` and `pass MOVES`.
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
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, Draft, TapResult

_PAGE = 200
_LEAP = 1000
_RAISES = (10, 20, 50, 100)


def shared_rows(ctx: KuhhandelContext) -> Sequence[Row]:
    """The board's buttons, which cannot depend on anyone's money."""
    view = ctx.view
    if not (view.auction and (prompt := bid_prompt(view))):
        return ()
    raised = () if view.sealed else (view.auction.price + step for step in _RAISES)
    amounts = [amount for amount in raised if amount <= all_money(len(view.herds))]
    bids = [ctx.button(str(amount), prompt, "bid", amount) for amount in amounts]
    passes = [pass_button(ctx, prompt)] if view.asked.keys() - ctx.computers else []
    return [*in_rows(bids, len(_RAISES)), *in_rows(passes, 1)]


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
    last = []
    if view.bids:
        last.append(ctx.button(tr("kuhhandel-other-amount"), prompt, "amounts", view.bids[0]))
    if view.question:
        last.append(pass_button(ctx, prompt))
    ties = tr("kuhhandel-tie-order") if view.sealed else ""
    return Screen(
        lines(bold(question(view, tr)), _limit(ctx) or ties),
        [*in_rows(_bids(ctx, prompt, likely_bids(view)), 4), last],
    )


def _limit(ctx: KuhhandelContext) -> str:
    view = ctx.view
    assert view.auction and view.seat is not None
    limit = view.auction.limits[view.seat]
    shown = limit < all_money(len(view.herds))
    return ctx.tr("kuhhandel-bid-above-shown", limit=limit) if shown else ""


def _every_amount(ctx: KuhhandelContext, prompt: Prompt, start: int) -> Screen:
    legal = ctx.view.bids
    start = min(max(start, legal[0]), legal[-1])
    page = [amount for amount in range(start, start + _PAGE, STEP) if amount in legal]
    turns: dict[int, str] = {}
    for step, label in ((-_LEAP, "« {}"), (-_PAGE, "‹ {}"), (_PAGE, "{} ›"), (_LEAP, "{} »")):
        to = max(start + step, legal[0])
        if to != start and to in legal:
            turns[to] = label.format(to)
    bluffs = ctx.tr("kuhhandel-bluff-above", cash=sum(ctx.view.money))
    last = [ctx.button(ctx.tr("kuhhandel-back"), prompt, "back")]
    return Screen(
        lines(bold(ctx.tr("kuhhandel-ask-amount")), _limit(ctx) or bluffs),
        [
            *in_rows(_bids(ctx, prompt, page), 5),
            *in_rows((ctx.button(text, prompt, "amounts", to) for to, text in turns.items()), 4),
            [*last, pass_button(ctx, prompt)] if ctx.view.question else last,
        ],
    )


def _bluff(ctx: KuhhandelContext, prompt: Prompt, amount: int) -> Screen:
    tr = ctx.tr
    confirm = tr("kuhhandel-bluff-button", amount=amount)
    risks = (NARRATOR.explain(warning, tr) for warning in _warnings(ctx.view, amount))
    return Screen(
        lines(bold(tr("kuhhandel-ask-bluff", amount=amount)), *risks),
        [
            [
                ctx.button(tr("kuhhandel-back"), prompt, "back"),
                ctx.button(confirm, prompt, "bluff", amount, style="danger"),
            ]
        ],
    )


def _bids(ctx: KuhhandelContext, prompt: Prompt, amounts: Iterable[int]) -> list[Button]:
    view = ctx.view
    return [
        ctx.button(str(a), prompt, "bid", a, style="danger" if _warnings(view, a) else None)
        for a in amounts
    ]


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
