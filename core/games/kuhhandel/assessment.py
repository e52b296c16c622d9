"""What a move of Kuhhandel answers, leaves to be chosen, risks and costs."""

from core.games.assessment import Assessment, MoveWarning
from core.games.kuhhandel.money import Money, cheapest
from core.games.kuhhandel.notation import read
from core.games.kuhhandel.view import KuhhandelView
from core.games.moves import Move
from core.games.views import Prompt

CARDS = "cards"
"""What is left to choose of a payment that falls short."""


def assess(view: KuhhandelView, move: Move) -> Assessment:
    price = view.auction.price if view.auction else 0
    match move.verb, read(move):
        case "bid", [int(amount)]:
            return Assessment(move, bid_prompt(view), (), _bluff(view, amount), deliberate=True)
        case "pay", cards if sum(map(int, cards)) < price:
            return Assessment(move, view.question, (CARDS,), deliberate=True)
        # An offer of nothing is legal, but is also how every pick, and every challenge, begins.
        case ("trade", [_, _]) | ("counter" | "offer", []) if view.money or move.verb == "trade":
            return Assessment(move, view.question, warnings=(MoveWarning("kuhhandel-warn-empty"),))
    return Assessment(move, view.question)


def bid_prompt(view: KuhhandelView) -> Prompt | None:
    """What a bid answers: the whole of an open auction, or the question put to all bidders."""
    if not (view.auction and view.auction.bidding):
        return None
    return next(iter(view.chances or view.asked.values()), None)


def cost(money: Money, price: int) -> int | None:
    """What it takes to pay the price, with no change given. `None` if the money is too little.

    >>> cost((10, 50), 20), cost((10, 50), 70)
    (50, None)
    """
    return sum(cheapest(money, price)) if price <= sum(money) else None


def _bluff(view: KuhhandelView, amount: int) -> tuple[MoveWarning, ...]:
    """A bid that is not allowed is the auction's to refuse, with no question first."""
    if amount not in view.bids or cost(view.money, amount) is not None:
        return ()
    return (MoveWarning("kuhhandel-warn-bluff", {"cash": sum(view.money)}),)
