"""What a player is asked, in the same words in the chat and in the app."""

from core.games.kuhhandel import KuhhandelView
from core.games.kuhhandel.assessment import cost
from core.text.kuhhandel.labels import animal_name
from core.text.translator import Translator


def question(view: KuhhandelView, tr: Translator) -> str:
    """Of a seat that is being waited for, or has passed and may still bid."""
    kind, auction = view.question.kind if view.question else "passed", view.auction
    if not auction:
        return tr(f"kuhhandel-ask-{'trade' if kind == 'turn' and not view.left else kind}")
    if kind == "bid":
        kind = "outbid" if not view.bids else "sealed" if view.sealed else "open"
    elif kind == "sale" and cost(view.money, auction.price) is None:
        kind = "sale-forced"
    return tr(f"kuhhandel-ask-{kind}", price=auction.price, animal=animal_name(auction.animal, tr))
