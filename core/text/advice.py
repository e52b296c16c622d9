"""A hint's or a review's advice in words: the better move, and why."""

from collections.abc import Mapping
from typing import Protocol

from core.games import Move, Seat, View
from core.text import narrator_of
from core.text.translator import Translator


class Measured(Protocol):
    """A `core.players.Reason`."""

    @property
    def message(self) -> str: ...
    @property
    def seat(self) -> Seat | None: ...
    @property
    def better(self) -> float: ...
    @property
    def worse(self) -> float: ...
    @property
    def points(self) -> int: ...
    @property
    def figures(self) -> Mapping[str, int]: ...


def why(reason: Measured, tr: Translator) -> str:
    """Shares are told in tenths, or in hundredths where tenths would hide their difference."""
    better, worse, seat = reason.better, reason.worse, reason.seat
    out_of = 100 if better != worse and round(10 * better) == round(10 * worse) else 10
    return tr(
        reason.message,
        who="" if seat is None else tr.who(seat),
        me=int(seat == tr.me),
        better=round(out_of * better),
        worse=round(out_of * worse),
        of=out_of,
        points=reason.points,
        seats=len(tr.names),
        **reason.figures,
    )


def advised(
    game: str,
    tr: Translator,
    move: Move | str | None,
    then: Move | str | None = None,
    view: View | None = None,
) -> str:
    """A move, and `then` the play that goes with a call. `None` is to wait."""
    if not move:
        return tr("review-wait")
    phrase = narrator_of(game).phrase
    first, *more = (phrase(Move.parse(str(each)), tr, view) for each in (move, then) if each)
    return tr("hint-then", move=first, then=more[0]) if more else first
