"""What the seat's templates and script read from a view of Kuhhandel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.games import Event, MoveWarning, Prompt
from core.games.kuhhandel import Animal, KuhhandelView, events
from core.games.kuhhandel.assessment import assess, bid_prompt, cost
from core.games.kuhhandel.likely_moves import likely_bids
from core.games.kuhhandel.money import cheapest, exact_amounts
from core.games.kuhhandel.notation import write
from core.games.kuhhandel.recap import recap
from core.games.kuhhandel.view import Challenge, challenges
from core.tables.public.views import TableView
from core.text import Translator
from core.text.kuhhandel.questions import question
from viewer.kuhhandel.layout import KuhhandelLayout

_LAYOUT = KuhhandelLayout()
_ON_THE_PAD = {
    "uneven": "app-uneven",
    "low": "app-too-low",
    "high": "app-too-high",
    "bluff": "ask-bluff",
    "yes": "bluff-button",
}
_ON_THE_FELT = (events.Bid, events.Passed, events.Answered, events.Turned)


class Row(NamedTuple):
    """What a player owns, as the table shows it."""

    herd: Mapping[Animal, int]
    money_cards: int
    score: int
    at_stake: Animal | None
    open: list[Animal]
    """What the reader may challenge them for."""
    gained: bool


class KuhhandelControls:
    presets: Mapping[str, bool] = {}
    likely_bids = staticmethod(likely_bids)
    cost = staticmethod(cost)
    question = staticmethod(question)

    def panels(self, table: TableView) -> Sequence[str]:
        return ("log", "scores")

    def script_data(self, view: KuhhandelView, tr: Translator) -> object:
        owed = view.auction.price if view.auction and view.question else 0
        paying = view.question and view.question.kind == "pay"
        counts = range(len(view.money) + 1) if view.question and not view.bids else ()
        least, most = view.bids.start, view.bids.stop - 1
        return {
            "money": view.money,
            "counted": [tr("kuhhandel-cards", count=count) for count in counts],
            "suggested": cheapest(view.money, owed) if paying else (),
            "payable": list(exact_amounts(view.money)) if view.bids else (),
            "bids": {"least": least, "most": most, "step": view.bids.step},
            "empty": ["empty"] if self.empty_offer(view) else [],
            "said": {
                name: tr(f"kuhhandel-{key}", least=least, most=most, amount="%")
                for name, key in (_ON_THE_PAD.items() if view.bids else ())
            },
        }

    def story(self, view: KuhhandelView, tr: Translator) -> Sequence[Event]:
        return recap(view.events, tr.stand_in_moves, with_bids=not view.sealed)

    def latest(self, view: KuhhandelView) -> list[Event]:
        """The last things that happened, but for those that the felt shows anyway."""
        told = [event for event in view.events[-20:] if not isinstance(event, _ON_THE_FELT)]
        # A bluff that is called needs all the room, and undoes the sale before it.
        room = 1 if told and isinstance(told[-1], events.Exposed) else 2
        return [event for event in told[-room:] if event.move == told[-1].move]

    def challenges(self, view: KuhhandelView) -> list[Challenge]:
        assert view.seat is not None
        choosing = view.question and view.question.kind == "turn"
        possible, me = challenges(view.herds, view.seat) if choosing else (), view.seat
        # In the order of the felt's rows.
        return sorted(possible, key=lambda challenge: (challenge.rival - me) % len(view.herds))

    def rows(self, view: KuhhandelView) -> list[Row]:
        lot = dealing.animal if (dealing := view.auction or view.trade) else None
        trades = self.challenges(view)
        return [
            Row(
                herd,
                view.purses[seat].count,
                view.scores[seat],
                lot if lot in herd else None,
                [trade.animal for trade in trades if trade.rival == seat],
                _LAYOUT.gained(view, seat),
            )
            for seat, herd in enumerate(view.herds)
        ]

    def bidding(self, view: KuhhandelView) -> Prompt | None:
        """The prompt that a bid would answer, if this seat may make one."""
        return bid_prompt(view) if view.bids else None

    def picking(self, view: KuhhandelView) -> bool:
        """This seat is to choose some of its money cards."""
        asked = view.question and view.question.kind
        return asked in ("pay", "answer", "offer") or bool(self.challenges(view))

    def bluffs(self, view: KuhhandelView) -> dict[int, MoveWarning]:
        """Of the bids on buttons, and the highest that can be typed."""
        usual, raises = likely_bids(view) if view.bids else ((), ())
        amounts = [a for a in (*usual, *raises, *view.bids[-1:]) if a in view.bids]
        assessed = {amount: assess(view, write(view.seat, "bid", amount)) for amount in amounts}
        return {amount: warning for amount, bid in assessed.items() for warning in bid.warnings}

    def empty_offer(self, view: KuhhandelView) -> Sequence[MoveWarning]:
        """Against sending the picker with nothing picked."""
        choices = view.choices() if self.picking(view) else ()
        offers = (move for move in choices if move.verb in ("trade", "counter", "offer"))
        emptiest = min(offers, key=lambda move: len(move.words), default=None)
        return assess(view, emptiest).warnings if emptiest else ()
