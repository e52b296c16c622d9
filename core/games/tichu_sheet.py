"""Tichu's score sheet: `* round cards 65 made 3 tichu`, or `* round double 1`."""

import re
from collections.abc import Mapping, Sequence

from core.games.errors import Illegal, Unreadable
from core.games.moves import Seat
from core.games.options import Option, Options
from core.games.sheet import Entry, Line, SheetRules
from core.games.tichu.scoring import GRAND_TICHU, TICHU, Call
from core.games.tichu.variants import CLASSIC

SIDES = ((0, 2), (1, 3))
ALL_CARDS = 100
CARD_POINTS = range(-25, 126, 5)
"""From the Phoenix alone, to everything but the Phoenix."""

_STAKES = {"tichu": TICHU, "grand": GRAND_TICHU}
_CALL = re.compile(r" (made|failed) ([0-3]) (tichu|grand)")
_ROUND = re.compile(rf"(?:cards ([-+]?[0-9]{{1,9}})|double ([01]))((?:{_CALL.pattern})*)")


class Round(Entry, frozen=True):
    cards: tuple[int, ...]
    """By side; empty after a double victory, when cards are not counted."""
    double: int | None
    calls: tuple[Call, ...]

    def tallies(self, seat: Seat) -> Mapping[str, int]:
        tallies = {"rounds": 1}
        for call in (call for call in self.calls if call.seat == seat):
            name = "grand" if call.grand else "tichu"
            tallies |= {f"{name}-called": 1, f"{name}-made": int(call.made)}
        return tallies


def _check_calls(calls: Sequence[Call], double: int | None) -> None:
    """A call is made by going out first, which exactly one player does."""
    callers = [call.seat for call in calls]
    for seat in set(callers):
        if callers.count(seat) > 1:
            raise Illegal("tichu_sheet-called-twice", seat=seat)
    made = [call.seat for call in calls if call.made]
    may_be_first = range(4) if double is None else SIDES[double]
    if len(made) > 1:
        raise Illegal("tichu_sheet-two-made")
    if made and made[0] not in may_be_first:
        raise Illegal("tichu_sheet-made-against-double", seat=made[0])
    if not made and set(may_be_first) <= set(callers):
        raise Illegal("tichu_sheet-all-failed" if double is None else "tichu_sheet-both-failed")


def _cards(points: int) -> tuple[int, int]:
    if not CARD_POINTS[0] <= points <= CARD_POINTS[-1]:
        raise Illegal("tichu_sheet-cards-range", points=points)
    if points not in CARD_POINTS:
        raise Illegal("tichu_sheet-cards-fives", points=points)
    return points, ALL_CARDS - points


class TichuSheetRules(SheetRules):
    name, verb = "tichu_sheet", "round"
    options = (Option("target", (300, 500, 1000), default=1000, numbers=range(1, 10_001)),)

    def seats(self, options: Options) -> range:
        return CLASSIC.seats

    def teams(self, options: Options, seats: int) -> Sequence[Sequence[Seat]]:
        return SIDES

    def minutes(self, options: Options, seats: int) -> int:
        return CLASSIC.minutes(options, seats)

    def ends(self, line: Line, options: Options) -> bool:
        return CLASSIC.ends(line.totals, line.round, options)

    def examples(self, seats: int) -> Sequence[str]:
        return "cards 65", "cards 35 made 1 tichu", "double 0", "double 1"

    def read(self, words: Sequence[str], seats: int) -> Round:
        if not (match := _ROUND.fullmatch(text := " ".join(words))):
            raise Unreadable("tichu_sheet-unreadable", text=text[:60])
        cards = _cards(int(match[1])) if match[1] else ()
        double = int(match[2]) if match[2] else None
        calls = tuple(
            Call(int(seat), _STAKES[name] * (1 if outcome == "made" else -1))
            for outcome, seat, name in _CALL.findall(match[3])
        )
        _check_calls(calls, double)
        points = tuple(
            (cards[side] if cards else CLASSIC.sweep_bonus * (side == double))
            + sum(call.points for call in calls if call.seat in SIDES[side])
            for side in range(2)
        )
        written = (words[0], str(cards[0] if cards else double), *words[2:])
        return Round(written, points, cards, double, calls)


RULES = TichuSheetRules()
