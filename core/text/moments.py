"""What a table announces, shows and sounds. The app, the viewer and the television share it."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import force_setattr

from core.games import Seat


class Size(StrEnum):
    """Small moments are small, so that the big ones stand out."""

    BRIEF = "brief"
    """Only heard, as `PLAIN` is, and taken in at a glance."""
    PLAIN = "plain"
    SMALL = "small"
    BIG = "big"
    HUGE = "huge"
    """It takes the middle of the table, so there must be nothing there to decide by."""


_SECONDS = {Size.BRIEF: 0.4, Size.PLAIN: 0.8, Size.SMALL: 1.2, Size.BIG: 1.9, Size.HUGE: 2.4}


class Moment(Struct, frozen=True, omit_defaults=True):
    """Only its `detail` may hold a secret: a sound or a pause would be noticed across a room."""

    move: int
    kind: str
    """Names its sound, its haptic and its effects, in viewer/static/sounds.js and effects.js."""
    size: Size
    title: str = ""
    detail: str = ""
    drawing: str = ""
    """The id of a picture."""
    seats: tuple[Seat, ...] = ()
    """Whom it is about."""
    gain: str = ""
    """What it won or cost them, such as "+100". This flies to their score."""
    seconds: float = 0
    """How long a player needs to take it in. It follows from the size."""

    def __post_init__(self) -> None:
        force_setattr(self, "seconds", _SECONDS[self.size])


def win(moves: int, winners: Sequence[Seat], me: Seat | None) -> Moment:
    """The end of a game, after its last move. The final scores have the words."""
    cheered = me in winners if me is not None else bool(winners)
    return Moment(moves + 1, "win" if cheered else "end", Size.PLAIN, seats=tuple(winners))


def seconds_for(moments: Sequence[Moment]) -> float:
    """Those with words are shown one after another, and the rest at once."""
    worded = sum(moment.seconds for moment in moments if moment.title)
    return worded or max((moment.seconds for moment in moments), default=0)
