"""A round of Tichu on a score sheet: in words, and as the keys that enter it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from core.games import Seat
from core.games.sheet import SheetView
from core.games.tichu_sheet import ALL_CARDS, CARD_POINTS, SIDES, Round
from core.text.sheet import Fields, Key, Keys, SheetNarrator, number
from core.text.tichu.labels import TEAM_SIGNS
from core.text.translator import Translator

_CARDS = re.compile(r"cards(-?[0-9]{1,3})")
_DOUBLE = re.compile(r"double([01])")
_CALL = re.compile(r"call([0-3])(?:(made|failed)(tichu|grand))?")
_MARKS = {"made": "✓", "failed": "✗"}
_ACROSS = 8

_Calls = Mapping[Seat, tuple[str, str]]
"""Each caller's outcome and call, in the sheet's notation."""


def _read(picks: Sequence[str]) -> tuple[int | None, int | None, _Calls]:
    """Side 0's card points, the side with a double victory, and the calls."""
    cards, double, calls = None, None, {}
    for pick in picks:
        if match := _CARDS.fullmatch(pick):
            cards, double = int(match[1]), None
        elif match := _DOUBLE.fullmatch(pick):
            cards, double = None, int(match[1])
        elif match := _CALL.fullmatch(pick):
            calls[int(match[1])] = match[2], match[3]
    return cards, double, {seat: calls[seat] for seat in sorted(calls) if calls[seat][0]}


def _call_name(outcome: str, call: str, tr: Translator) -> str:
    return tr(f"tichu_sheet-{outcome}-{call}")


def _of_side(side: int, points: int) -> int:
    """Turns side 0's card points into this side's, and back."""
    return ALL_CARDS - points if side else points


def _point_keys(side: int, cards: int | None) -> Keys:
    keys = [
        Key(number(own), f"cards{_of_side(side, own)}", _of_side(side, own) == cards)
        for own in CARD_POINTS
    ]
    return [keys[n : n + _ACROSS] for n in range(0, len(keys), _ACROSS)]


def _call_keys(seat: Seat, tr: Translator) -> Keys:
    rows = [
        [Key(_call_name(outcome, call, tr), f"call{seat}{outcome}{call}") for outcome in _MARKS]
        for call in ("tichu", "grand")
    ]
    return [*rows, [Key(tr("tichu_sheet-no-call"), f"call{seat}")]]


class TichuSheetNarrator(SheetNarrator):
    signs = TEAM_SIGNS

    def describe(self, entry: Round, tr: Translator) -> Sequence[str]:
        parts: list[list[str]] = [[], []]
        for side, points in enumerate(entry.cards):
            parts[side].append(tr("tichu_sheet-cards", points=number(points)))
        if entry.double is not None:
            parts[entry.double].append(tr("tichu_sheet-double"))
        for call in entry.calls:
            outcome, name = "made" if call.made else "failed", "grand" if call.grand else "tichu"
            parts[call.seat % 2].append(f"{tr.names[call.seat]} {_call_name(outcome, name, tr)}")
        return [" · ".join(own) for own in parts]

    def picks_of(self, entry: Round) -> Iterator[str]:
        yield "".join(entry.words[:2])
        for outcome, seat, call in zip(*(entry.words[n::3] for n in (2, 3, 4)), strict=True):
            yield f"call{seat}{outcome}{call}"

    def fields(self, view: SheetView, picks: Sequence[str], tr: Translator) -> Fields:
        (cards, double, calls), last = _read(picks), "".join(picks[-1:])
        fields = Fields(
            self._keys(cards, double, calls, tr),
            question=tr("tichu_sheet-ask"),
            so_far=[f"{tr.names[seat]} {_call_name(*call, tr)}" for seat, call in calls.items()],
        )
        for side, seats in enumerate(SIDES):
            if last == f"side{side}":
                question = tr("tichu_sheet-ask-cards", team=self.team(view, side, tr))
                return fields._replace(question=question, answers=_point_keys(side, cards))
            for seat in (seat for seat in seats if last == f"seat{seat}"):
                question = tr("tichu_sheet-ask-call", name=tr.names[seat])
                return fields._replace(question=question, answers=_call_keys(seat, tr))
        if cards is None and double is None:
            return fields
        result = ("double", str(double)) if cards is None else ("cards", str(cards))
        called = (word for seat, (how, call) in calls.items() for word in (how, str(seat), call))
        return fields._replace(words=(*result, *called))

    def _keys(self, cards: int | None, double: int | None, calls: _Calls, tr: Translator) -> Keys:
        """Each side has a column, with its players at the foot."""

        def points(side: int) -> str:
            if cards is None:
                return tr("tichu_sheet-card-points")
            return tr("tichu_sheet-cards", points=number(_of_side(side, cards)))

        def player(seat: Seat) -> Key:
            mark, name = _MARKS[calls[seat][0]] if seat in calls else "", tr.names[seat]
            return Key(f"{mark}{name}", f"seat{seat}", about=name)

        signs = list(enumerate(self.signs))
        return [
            [Key(f"{sign} {points(n)}", f"side{n}", cards is not None) for n, sign in signs],
            [
                Key(f"{sign} {tr('tichu_sheet-double')}", f"double{n}", n == double)
                for n, sign in signs
            ],
            [player(seat) for seats in SIDES for seat in seats],
        ]


NARRATOR = TichuSheetNarrator()
