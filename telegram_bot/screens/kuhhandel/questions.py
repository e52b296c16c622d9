"""The questions that take one tap: the turn, the sale and the cheapest payment."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Move, Prompt
from core.games.kuhhandel import SET, WORTH
from core.games.kuhhandel.assessment import cost
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import cheapest, exact_ways
from core.games.kuhhandel.notation import write
from core.games.kuhhandel.view import AuctionView
from core.text.kuhhandel.labels import EMOJI, pile
from core.text.kuhhandel.questions import question
from telegram_bot.screens.kuhhandel.selection import Selection, blanks
from telegram_bot.screens.kuhhandel.table import KuhhandelContext, title
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.protocol import CallbackData, TapResult
from telegram_bot.screens.widths import with_name

_MOST_IN_ONE_COLUMN = 4


def shared_rows(ctx: KuhhandelContext) -> Sequence[Row]:
    """The board's buttons. The buy option is there whether or not the auctioneer can afford it."""
    match [prompt for seat, prompt in ctx.view.asked.items() if seat not in ctx.computers]:
        case [Prompt(kind="turn") as prompt] if ctx.view.left:
            return [[auction_button(ctx, prompt)]]
        case [Prompt(kind="sale") as prompt]:
            return [[sale_button(ctx, prompt, verb) for verb in ("sell", "buy")]]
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
    possible = blanks(ctx)
    across = 1 if len(possible) <= _MOST_IN_ONE_COLUMN else 2
    trades = in_rows((challenge_button(blank, across) for blank in possible), across)
    auction = [[auction_button(ctx, prompt)]] if ctx.view.left else []
    return Screen(bold(question(ctx.view, ctx.tr)), [*auction, *trades])


def auction_button(ctx: KuhhandelContext, prompt: Prompt) -> Button:
    return ctx.button(ctx.tr("kuhhandel-auction"), prompt, "auction", style="primary")


def challenge_button(blank: Selection, across: int) -> Button:
    """It says what the set is worth, and is green if the trade would finish it."""
    assert blank.challenge
    view, tr = blank.ctx.view, blank.ctx.tr
    rival, animal, stake = blank.challenge
    what = f"{title(animal, tr)} ({WORTH[animal]:,})" if across == 1 else WORTH[animal]
    prize = f"{EMOJI[animal] * stake} {what}"
    label = with_name(lambda name: f"{prize} · {name}", tr.names[rival], across)
    finishes = view.herds[view.turn][animal] + stake == SET
    return blank.opener(label, style="success" if finishes else None)


def sale_button(ctx: KuhhandelContext, prompt: Prompt, verb: str) -> Button:
    assert ctx.view.auction
    return ctx.button(ctx.tr(f"kuhhandel-{verb}", price=ctx.view.auction.price), prompt, verb)


def _sale(ctx: KuhhandelContext, prompt: Prompt, auction: AuctionView) -> Screen:
    tr, price = ctx.tr, auction.price
    sell, buy = (sale_button(ctx, prompt, verb) for verb in ("sell", "buy"))
    asked = bold(question(ctx.view, tr))
    if (due := cost(ctx.view.money, price)) is None:
        return Screen(asked, [[sell]])
    change = tr("kuhhandel-buy-inexact", cost=due) if due > price else ""
    return Screen(lines(asked, change), [[sell, buy]])


def pay_button(ctx: KuhhandelContext, prompt: Prompt) -> Button:
    assert ctx.view.auction
    total = sum(cheapest(ctx.view.money, ctx.view.auction.price))
    return ctx.button(
        ctx.tr("kuhhandel-send-pay", total=total), prompt, "cheapest", style="primary"
    )


def _payment(ctx: KuhhandelContext, prompt: Prompt, auction: AuctionView) -> Screen:
    """It is asked even where there is one way to pay, or the table would learn that there is."""
    tr, price, money = ctx.tr, auction.price, ctx.view.money
    cards = cheapest(money, price)
    way = tr("kuhhandel-change-lost", cards=pile(Pile.of(cards, True), tr), lost=sum(cards) - price)
    rows = [[pay_button(ctx, prompt)]]
    if exact_ways(money, price) != 1:
        rows.append([Selection(ctx, prompt).opener(tr("kuhhandel-other-cards"))])
    return Screen(lines(bold(question(ctx.view, tr)), way), rows)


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
