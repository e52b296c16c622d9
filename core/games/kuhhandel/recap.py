"""A game's events, without the steps that their outcomes make plain."""

from collections.abc import Iterable, Mapping

from core.games.kuhhandel import events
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


def recap(witnessed: Iterable[Event], stand_in_moves: Mapping[int, Seat] = {}) -> list[Event]:
    """Every outcome, and every step that a stand-in took; of its bids, each auction's last."""
    told: list[Event] = []
    answers: dict[Seat, Event] = {}
    for event in witnessed:
        if isinstance(event, Outcome):
            told.append(event)
            answers = {}
        elif isinstance(event, _Step) and stand_in_moves.get(event.move) == event.seat:
            if isinstance(event, _Answer):
                if event.seat in answers:
                    told.remove(answers[event.seat])
                answers[event.seat] = event
            told.append(event)
    return told
