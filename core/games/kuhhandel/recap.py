"""A game's events, without the steps that their outcomes make plain."""

from collections.abc import Iterable, Iterator, Mapping

from core.games.kuhhandel import events
from core.games.kuhhandel.animals import Animal
from core.games.moves import Seat
from core.games.views import Event

Outcome = (
    events.Dealt
    | events.DonkeyPaid
    | events.Unsold
    | events.TieLost
    | events.Exposed
    | events.Paid
    | events.Traded
    | events.Completed
)
_Answer = events.Bid | events.Passed | events.Answered
_Step = _Answer | events.Turned | events.Sold | events.Kept | events.Offered


class Bidding(Event, frozen=True):
    """An open auction's bids, in order."""

    animal: Animal
    bids: tuple[events.Bid, ...]


def recap(
    witnessed: Iterable[Event], stand_in_moves: Mapping[int, Seat] = {}, *, with_bids: bool = False
) -> list[Event]:
    """Every outcome, and every step that a stand-in took; of its bids, each auction's last.

    `with_bids` is for open auctions, and tells all of each one's bids as one `Bidding`.
    """
    told: list[Event] = []
    answers: dict[Seat, Event] = {}
    for event in _bids_together(witnessed) if with_bids else witnessed:
        if isinstance(event, Outcome | Bidding):
            told.append(event)
            answers = {}
        elif isinstance(event, _Step) and stand_in_moves.get(event.move) == event.seat:
            if isinstance(event, _Answer):
                if event.seat in answers:
                    told.remove(answers[event.seat])
                answers[event.seat] = event
            told.append(event)
    return told


def _bids_together(witnessed: Iterable[Event]) -> Iterator[Event]:
    """The bids come when they are closed, or last if they are still being taken."""
    bids: list[events.Bid] = []
    for event in witnessed:
        match event:
            case events.Turned():
                animal = event.animal
            case events.Bid():
                bids.append(event)
                continue
            case events.Closed():
                yield Bidding(event.move, animal, tuple(bids))
                bids = []
        yield event
    if bids:
        yield Bidding(bids[-1].move, animal, tuple(bids))
