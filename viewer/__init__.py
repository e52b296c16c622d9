"""The web pages: live tables, replays and groups. It reads the database, and never writes.

Each game's package exports its `LAYOUT` and holds its style sheets. Its folder under `templates`
has `table.html` and `scores.html`, which are given that `layout`, and its drawings in `art.svg`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from core.games import Seat, plugged_in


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

    def order(self, view: Any) -> Sequence[Seat]:
        """The seats, round the table."""

    def milestones(self, view: Any) -> Sequence[Milestone]:
        """Each time that the scores changed."""


def layout_of(game: str) -> GameLayout:
    layout: GameLayout = plugged_in("viewer", game, "LAYOUT")
    return layout
