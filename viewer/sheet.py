"""Any game's score sheet in the viewer."""

from collections.abc import Mapping, Sequence

from core.games import Event, Seat
from core.games.sheet import SheetView
from viewer import Entry, GameLayout, GameLog, Milestone


class SheetLayout:
    clockwise = True

    def order(self, view: SheetView) -> Sequence[Seat]:
        return range(len(view.scores))

    def milestones(self, view: SheetView) -> Sequence[Milestone]:
        return [Milestone(line.move, line.totals, str(line.round)) for line in view.lines]


class SheetLog:
    def recent(self, view: SheetView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Event]:
        return view.events

    def entries(self, view: SheetView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Entry]:
        return [Entry([event]) for event in view.events]


LAYOUT: GameLayout = SheetLayout()
LOG: GameLog = SheetLog()
