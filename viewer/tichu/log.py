"""A round of Tichu as a log, and the cards of a move."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from core.games import Event, Move, Seat
from core.games.tichu import TichuView, notation
from core.games.tichu.cards import Cards
from core.games.tichu.combinations import Play
from core.games.tichu.events import Passed, Played, Scored
from core.games.tichu.recap import recap
from viewer import Entry


class TichuLog:
    def recent(self, view: TichuView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Event]:
        """The last round's end is among them, since the next deal follows it at once."""
        before = (*view.previous, view.sheet[view.round - 2]) if view.previous else ()
        kept = {view.moves, *stand_in_moves}
        return (*before, *(e for e in view.events if not isinstance(e, Passed) or e.move in kept))

    def entries(self, view: TichuView, stand_in_moves: Mapping[int, Seat]) -> Sequence[Entry]:
        opening = tuple(takewhile(lambda event: not isinstance(event, Played), view.events))
        tricks = recap(view.events[len(opening) :])
        score = tuple(event for event in view.events if isinstance(event, Scored))
        entries = Entry(opening), *(Entry(t.steps, str(t.number)) for t in tricks), Entry(score)
        return [entry for entry in entries if entry.events]

    def play_of(self, event: Event) -> Play | None:
        return event.play if isinstance(event, Played) else None

    def cards_of(self, move: Move) -> tuple[Cards, Play | None]:
        """The cards that a move lays down or gives, and the combination if they make one."""
        if move.verb == "give":
            return tuple(map(notation.read_card, move.words)), None
        if move.verb != "play":
            return (), None
        written = notation.read_play(move.words)
        # A single Phoenix's rank depends on the trick, which a move does not know.
        play = written.on(None) if len(written.cards) > 1 else None
        return tuple(play.laid_out) if play else written.cards, play

    def wish_of(self, move: Move) -> int:
        return notation.read_play(move.words).wish if move.verb == "play" else 0
