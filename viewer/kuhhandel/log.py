"""A game of Kuhhandel as a log of its sales and trades."""

from collections.abc import Mapping, Sequence

from core.games import Event, Seat
from core.games.kuhhandel import KuhhandelView, events
from core.games.kuhhandel.recap import recap
from viewer import Entry


class KuhhandelLog:
    def recent(self, view: KuhhandelView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Event]:
        """Each step is told until its sale or trade is over."""
        ends = events.Paid, events.Unsold, events.Traded
        since = max((event.move for event in view.events if isinstance(event, ends)), default=0)
        done = recap((event for event in view.events if event.move <= since), stand_in_moves)
        return [*done, *(event for event in view.events if event.move > since)]

    def entries(self, view: KuhhandelView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Entry]:
        turns: list[tuple[str, list[Event]]] = [("", [])]
        for event in view.events:
            match event:
                case events.Turned(animal=animal) | events.Offered(animal=animal, tied=False):
                    turns.append((animal, []))
            turns[-1][1].append(event)
        entries = (Entry(recap(turn, stand_in_moves), animal) for animal, turn in turns)
        return [entry for entry in entries if entry.events]
