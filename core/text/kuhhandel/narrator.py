"""Kuhhandel's events, moves and refusals as sentences. A message is named after what it tells."""

from collections.abc import Mapping

from msgspec.structs import asdict

from core.games import Event, Illegal, Move, MoveWarning, View
from core.games.kuhhandel import events, notation
from core.games.kuhhandel.animals import Animal
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import together
from core.games.kuhhandel.recap import Bidding
from core.text.kuhhandel.labels import animal_name, animals, pile
from core.text.kuhhandel.moments import moments
from core.text.translator import Translator

_SEATS = {"seat", "rival", "buyer", "leader", "payee", "winner", "loser", "victim"}


def _worded(facts: Mapping[str, object], tr: Translator) -> dict[str, object]:
    """The facts as a message's arguments. Secrets that the reader was not told are left out."""
    words: dict[str, object] = {}
    for name, fact in facts.items():
        match fact:
            case Animal():
                words[name] = animal_name(fact, tr)
                words["animals"] = tr(f"kuhhandel-animals-{fact}")
                if isinstance(count := facts.get("stake"), int):
                    words["prize"] = animals(fact, count, tr)
            case Pile():
                words[name] = pile(fact, tr)
            case int() if name in _SEATS:
                words[name] = tr.who(fact)
            case bool():
                words[name] = int(fact)
            case int() | str():
                words[name] = fact
    return words


def _total(offer: Pile) -> Pile | int:
    return offer if offer.cards is None else sum(offer.cards)


def _variant(event: Event, tr: Translator) -> tuple[str, Mapping[str, object]]:
    """Which of an event's sentences to use, and what that needs besides the event's fields."""
    match event:
        case events.Dealt(animals=dealt):
            return "", {"dealt": ", ".join(animal_name(animal, tr) for animal in dealt)}
        case events.Bid(amount=amount, cash=int(cash)) if cash < amount:
            return "-bluff", {}
        case Bidding(bids=bids):
            told = (f"{tr.at(bid.move).name(bid.seat)} {bid.amount:,}" for bid in bids)
            return "", {"bids": " › ".join(told)}
        case events.Exposed(cards=cards):
            return "", {"shown": Pile(len(cards), cards)}
        case events.Paid(price=price, payment=Pile(cards=tuple(cards))):
            return "-over" if sum(cards) > price else "-exact", {"total": sum(cards)}
        case events.Offered(tied=True):
            return "-again", {}
        case events.Traded(counter=None):
            return "-accepted", {}
        case events.Traded(equal=True, winner=winner):
            return "-tie" if winner is None else "-tie-again", {}
        case events.Traded(counter=Pile() as counter):
            sides = [(event.seat, event.offer), (event.rival, counter)]
            (_, high), (loser, low) = sides if event.winner == event.seat else sides[::-1]
            return "", {"loser": loser, "high": _total(high), "low": _total(low)}
    return "", {}


class KuhhandelNarrator:
    moments = staticmethod(moments)

    def tell(self, event: Event, tr: Translator) -> str:
        tr = tr.at(event.move)
        variant, more = _variant(event, tr)
        key = f"kuhhandel-{type(event).__name__.lower()}{variant}"
        return tr(key, **_worded({**asdict(event), **more}, tr))

    def phrase(self, move: Move, tr: Translator, view: View | None = None) -> str:
        facts: dict[str, object] = {}
        match move.verb, notation.read(move):
            case "bid", [amount]:
                facts = {"amount": amount}
            case verb, arguments:
                if verb == "trade":
                    facts = {"rival": arguments[0], "animal": arguments[1]}
                cards = together(map(int, arguments[len(facts) :]))
                facts["cards"] = Pile(len(cards), cards)
        return tr(f"kuhhandel-move-{move.verb}", **_worded(facts, tr))

    def explain(self, why: Illegal | MoveWarning, tr: Translator) -> str:
        return tr(why.reason, **_worded(why.details, tr))
