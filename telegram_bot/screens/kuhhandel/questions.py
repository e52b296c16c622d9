"""The questions that take one tap: the turn, the sale and the cheapest payment."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Move, Prompt
from core.games.kuhhandel import SET
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import cheapest
from core.games.kuhhandel.notation import write
from core.games.kuhhandel.view import AuctionView
from core.text.kuhhandel.labels import EMOJI, animal_name, pile
from telegram_bot.screens.kuhhandel.picking import Selection, blanks
from telegram_bot.screens.kuhhandel.table import KuhhandelContext, title
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, TapResult

_LONGEST_NAME = 8


def shared_rows(ctx: KuhhandelContext) -> Sequence[Row]:
    """The board's buttons. The buy option is there whether or not the auctioneer can afford it."""
    view = ctx.view
    match list(view.asked.values()):
        case [Prompt(kind="turn") as prompt] if view.left:
            return [[_auction(ctx, prompt)]]
        case [Prompt(kind="sale") as prompt] if view.auction:
            return [_sell_or_buy(ctx, prompt, view.auction)]
    return ()


def screen(ctx: KuhhandelContext) -> Screen:
    auction = ctx.view.auction
    match ctx.view.question:
        case Prompt(kind="turn") as prompt:
            return _turn(ctx, prompt)
        case Prompt(kind="sale") as prompt if auction:
            return _sale(ctx, prompt, auction)
        case Prompt(kind="pay") as prompt if auction:
            return _payment(ctx, prompt, auction)
    return Screen(Markup())


def _turn(ctx: KuhhandelContext, prompt: Prompt) -> Screen:
    trades = in_rows(map(_challenge, blanks(ctx)), 2)
    if not ctx.view.left:
        return Screen(bold(ctx.tr("kuhhandel-ask-trade")), trades)
    return Screen(bold(ctx.tr("kuhhandel-ask-turn")), [[_auction(ctx, prompt)], *trades])


def _auction(ctx: KuhhandelContext, prompt: Prompt) -> Button:
    return ctx.button(ctx.tr("kuhhandel-auction"), prompt, "auction", style="primary")


def _challenge(blank: Selection) -> Button:
    assert blank.challenge
    view, tr = blank.ctx.view, blank.ctx.tr
    rival, animal, stake = blank.challenge
    name = tr.names[rival]
    if len(name) > _LONGEST_NAME:
        # Namesakes differ at the end.
        name = f"{name[: _LONGEST_NAME - 4]}…{name[-3:]}"
    finishes = view.herds[view.turn][animal] + stake == SET
    label = f"{EMOJI[animal] * stake} {title(animal, tr)} · {name}"
    return blank.opener(label, style="success" if finishes else None)


def _sell_or_buy(ctx: KuhhandelContext, prompt: Prompt, auction: AuctionView) -> list[Button]:
    return [
        ctx.button(ctx.tr(f"kuhhandel-{verb}", price=auction.price), prompt, verb)
        for verb in ("sell", "buy")
    ]


def _sale(ctx: KuhhandelContext, prompt: Prompt, auction: AuctionView) -> Screen:
    tr, price = ctx.tr, auction.price
    sell, buy = _sell_or_buy(ctx, prompt, auction)
    cost = sum(cheapest(ctx.view.money, price))
    if cost < price:
        return Screen(bold(tr("kuhhandel-ask-sale-forced")), [[sell]])
    question = tr("kuhhandel-ask-sale", animal=animal_name(auction.animal, tr))
    change = tr("kuhhandel-buy-inexact", cost=cost) if cost > price else ""
    return Screen(lines(bold(question), change), [[sell, buy]])


def _payment(ctx: KuhhandelContext, prompt: Prompt, auction: AuctionView) -> Screen:
    tr, price = ctx.tr, auction.price
    cards = cheapest(ctx.view.money, price)
    pay = tr("kuhhandel-send-pay", total=sum(cards))
    return Screen(
        lines(
            bold(tr("kuhhandel-ask-pay", price=price)),
            tr(
                "kuhhandel-change-lost",
                cards=pile(Pile.of(cards, True), tr),
                lost=sum(cards) - price,
            ),
        ),
        [
            [ctx.button(pay, prompt, "cheapest", style="primary")],
            [Selection(ctx, prompt).opener(tr("kuhhandel-other-cards"))],
        ],
    )


def tap(ctx: KuhhandelContext, callback: CallbackData) -> TapResult | None:
    view = ctx.view
    match callback.words:
        case [("auction" | "sell" | "buy" | "accept") as verb]:
            return TapResult(Move(view.seat, verb))
        case ["cheapest"] if view.auction:
            return TapResult(write(view.seat, "pay", *cheapest(view.money, view.auction.price)))
        case ["back"]:
            return TapResult()
    return None
