"""The web pages: live tables, replays and groups. It reads the database, and never writes.

Each game's package exports its `LAYOUT` and holds its style sheets. Its folder under `templates`
has `table.html` and `scores.html`, whose macros read that layout, and its drawings in `art.svg`.
It also exports its `LOG`, whose lines `log.html` draws.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from core.games import Event, Seat, plugged_in


class Milestone(NamedTuple):
    """A point on the chart of a game."""

    move: int
    scores: Sequence[int]
    """By team."""
    label: str = ""
    drawing: str = ""
    """The id of one of the game's drawings, to show in place of a label."""


class GameLayout(Protocol):
    """How one game is laid out. It takes that game's view."""

    @property
    def clockwise(self) -> bool:
        """The direction of play."""

    def order(self, view: Any) -> Sequence[Seat]:
        """The seats, in the order of play."""

    def milestones(self, view: Any) -> Sequence[Milestone]:
        """Each time that the scores changed."""


class Entry(NamedTuple):
    """The events of one trick, sale or trade."""

    events: Sequence[Event]
    heading: str = ""
    """What the game's `heading` macro draws beside them: a trick's number, or an animal."""


class GameLog(Protocol):
    """What happened in one game, oldest first, with the passes folded away."""

    def recent(self, view: Any, stand_in_moves: Mapping[int, Seat]) -> Sequence[Event]:
        """For beside the table. The latest move is always told."""

    def entries(self, view: Any, stand_in_moves: Mapping[int, Seat]) -> Sequence[Entry]:
        """All since the last deal."""


def log_of(game: str) -> GameLog:
    log: GameLog = plugged_in("viewer", game, "LOG")
    return log


def layout_of(game: str) -> GameLayout:
    layout: GameLayout = plugged_in("viewer", game, "LAYOUT")
    return layout
