"""What the templates read from a view of Kuhhandel."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from core.games import Event, Seat
from core.games.kuhhandel import SET, WORTH, Animal, KuhhandelView, events
from core.games.kuhhandel.animals import sets
from core.games.kuhhandel.money import DONKEY_MONEY, Money
from core.text.kuhhandel.labels import score_sum
from viewer import Milestone

Deal = events.Paid | events.Unsold | events.Traded


class KuhhandelLayout:
    SET, WORTH, DONKEY_MONEY = SET, WORTH, DONKEY_MONEY
    clockwise = True
    sets = staticmethod(sets)
    score_sum = staticmethod(score_sum)

    def order(self, view: KuhhandelView) -> Sequence[Seat]:
        return range(len(view.herds))

    def milestones(self, view: KuhhandelView) -> Sequence[Milestone]:
        scores, milestones = [0] * len(view.herds), []
        for event in view.news:
            assert isinstance(event, events.Completed)
            scores[event.seat] = event.score
            milestones.append(Milestone(event.move, tuple(scores), drawing=event.animal))
        return milestones

    def answers(self, view: KuhhandelView) -> dict[Seat, int | None]:
        """Each answer that stands in this auction: a bid, 0 for a pass, or `None` if sealed."""
        answers: dict[Seat, int | None] = {}
        for event in _since(view, events.Turned, events.Exposed) if view.auction else ():
            match event:
                case events.Bid(seat=seat, amount=amount) | events.Closed(seat=seat, price=amount):
                    answers.setdefault(seat, amount)
                case events.Passed(seat=seat):
                    answers.setdefault(seat, 0)
                case events.Answered(seat=seat):
                    answers.setdefault(seat, None)
        asked_again = view.asked if view.auction and view.auction.bidding else ()
        return {seat: answer for seat, answer in answers.items() if seat not in asked_again}

    def last_deal(self, view: KuhhandelView) -> Deal | None:
        """The auction or the trade that last changed a herd, or tied."""
        return next((event for event in reversed(view.events) if isinstance(event, Deal)), None)

    def turned_over(self, view: KuhhandelView) -> events.Traded | None:
        """The last trade, whose offers lie on the table until the next card is at stake."""
        deal = None if view.auction or view.trade else self.last_deal(view)
        return deal if isinstance(deal, events.Traded) else None

    def gained(self, view: KuhhandelView, seat: Seat) -> bool:
        """The seat's new cards came from the middle: it did not lose the last trade."""
        deal = self.last_deal(view)
        return not isinstance(deal, events.Traded) or deal.winner == seat

    def holders(self, view: KuhhandelView, animal: Animal) -> list[Seat]:
        """The owner of each card of this animal."""
        return [seat for seat, herd in enumerate(view.herds) for _ in range(herd.get(animal, 0))]

    def notes(self, cards: Money) -> list[tuple[int, int]]:
        """Each value, and how many there are of it."""
        return [(value, len(list(run))) for value, run in groupby(cards)]


def _since(view: KuhhandelView, *kinds: type[Event]) -> list[Event]:
    """What has happened since the last event of these kinds, newest first."""
    return list(takewhile(lambda event: not isinstance(event, kinds), reversed(view.events)))
