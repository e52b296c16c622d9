"""The questions that take one tap: the turn, the sale and the cheapest payment."""

from collections.abc import Sequence

from markupsafe import Markup

from core.games import Move, Prompt
from core.games.kuhhandel import SET
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import cheapest
from core.games.kuhhandel.notation import write
from core.games.kuhhandel.view import AuctionView
from core.text.kuhhandel import EMOJI, animal_name, pile
from telegram_bot.screens.kuhhandel.picking import Selection, blanks
from telegram_bot.screens.kuhhandel.table import KuhhandelScene, title
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines
from telegram_bot.screens.scene import Meaning, Reaction

_LONGEST_NAME = 8


def shared_rows(scene: KuhhandelScene) -> Sequence[Row]:
    """The board's buttons. The buy option is there whether or not the auctioneer can afford it."""
    view = scene.view
    match list(view.asked.values()):
        case [Prompt(kind="turn") as prompt] if view.left:
            return [[_auction(scene, prompt)]]
        case [Prompt(kind="sale") as prompt] if view.auction:
            return [_sell_or_buy(scene, prompt, view.auction)]
    return ()


def screen(scene: KuhhandelScene) -> Screen:
    auction = scene.view.auction
    match scene.view.question:
        case Prompt(kind="turn") as prompt:
            return _turn(scene, prompt)
        case Prompt(kind="sale") as prompt if auction:
            return _sale(scene, prompt, auction)
        case Prompt(kind="pay") as prompt if auction:
            return _payment(scene, prompt, auction)
    return Screen(Markup())


def _turn(scene: KuhhandelScene, prompt: Prompt) -> Screen:
    trades = in_rows(map(_challenge, blanks(scene)), 2)
    if not scene.view.left:
        return Screen(bold(scene.tr("kuhhandel-ask-trade")), trades)
    return Screen(bold(scene.tr("kuhhandel-ask-turn")), [[_auction(scene, prompt)], *trades])


def _auction(scene: KuhhandelScene, prompt: Prompt) -> Button:
    return scene.button(scene.tr("kuhhandel-auction"), prompt, "auction", style="primary")


def _challenge(blank: Selection) -> Button:
    assert blank.challenge
    view, tr = blank.scene.view, blank.scene.tr
    rival, animal, stake = blank.challenge
    name = tr.names[rival]
    if len(name) > _LONGEST_NAME:
        # Namesakes differ at the end.
        name = f"{name[: _LONGEST_NAME - 4]}…{name[-3:]}"
    finishes = view.herds[view.turn][animal] + stake == SET
    label = f"{EMOJI[animal] * stake} {title(animal, tr)} · {name}"
    return blank.opener(label, style="success" if finishes else None)


def _sell_or_buy(scene: KuhhandelScene, prompt: Prompt, auction: AuctionView) -> list[Button]:
    return [
        scene.button(scene.tr(f"kuhhandel-{verb}", price=auction.price), prompt, verb)
        for verb in ("sell", "buy")
    ]


def _sale(scene: KuhhandelScene, prompt: Prompt, auction: AuctionView) -> Screen:
    tr, price = scene.tr, auction.price
    sell, buy = _sell_or_buy(scene, prompt, auction)
    cost = sum(cheapest(scene.view.money, price))
    if cost < price:
        return Screen(bold(tr("kuhhandel-ask-sale-forced")), [[sell]])
    question = tr("kuhhandel-ask-sale", animal=animal_name(auction.animal, tr))
    change = tr("kuhhandel-buy-inexact", cost=cost) if cost > price else ""
    return Screen(lines(bold(question), change), [[sell, buy]])


def _payment(scene: KuhhandelScene, prompt: Prompt, auction: AuctionView) -> Screen:
    tr, price = scene.tr, auction.price
    cards = cheapest(scene.view.money, price)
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
            [scene.button(pay, prompt, "cheapest", style="primary")],
            [Selection(scene, prompt).opener(tr("kuhhandel-other-cards"))],
        ],
    )


def tap(scene: KuhhandelScene, meaning: Meaning) -> Reaction | None:
    view = scene.view
    match meaning.words:
        case [("auction" | "sell" | "buy" | "accept") as verb]:
            return Reaction(Move(view.seat, verb))
        case ["cheapest"] if view.auction:
            return Reaction(write(view.seat, "pay", *cheapest(view.money, view.auction.price)))
        case ["back"]:
            return Reaction()
    return None
