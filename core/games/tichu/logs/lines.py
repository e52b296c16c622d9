"""The lines of a Brettspielwelt log, round by round."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.games.moves import Seat

SEATS = range(4)

_RANKS = dict(zip([*"23456789", "10", *"bdka"], "23456789TJQKA", strict=True))
_SUITS = {"g": "g", "s": "k", "b": "b", "r": "r"}
_CARDS = {"ma": "MAH", "hu": "DOG", "ph": "PHX", "dr": "DRG"} | {
    suit + rank: _RANKS[rank] + _SUITS[suit] for suit in _SUITS for rank in _RANKS
}
_CARD = f"(?:{'|'.join(_CARDS)})"
_PLAYER = r"\((?P<seat>[0-3])\) ?(?P<name>.*?)"
_PATTERNS = {
    "heading": r"-* ?Gr\. ?Tichukarten ?-*",
    "aside": r"|-* ?(Startkarten|Rundenverlauf) ?-*|Schupfen ?:|BOMBE ?:.*",
    "give": rf"{_PLAYER} gibt:(?P<cards>(?: [^:]*: {_CARD}(?: -|$)){{3}})",
    "play": rf"{_PLAYER}:(?P<cards>(?: {_CARD})+)",
    "hand": rf"{_PLAYER}(?P<cards>(?: {_CARD}){{8}}(?:(?: {_CARD}){{6}})?)",
    "pass": rf"{_PLAYER} passt\.?",
    "grand": rf"Gro(?:ss|ß)es Tichu: ?{_PLAYER}",
    "tichu": rf"Tichu: ?{_PLAYER}",
    "gift": rf"Drache an: ?{_PLAYER}",
    "wish": rf"Wunsch: ?({'|'.join(_RANKS)})",
    "score": r"Ergebnis: ?(-?\d{1,4}) ?- ?(-?\d{1,4})",
}
_KINDS = {kind: re.compile(text, re.IGNORECASE | re.ASCII) for kind, text in _PATTERNS.items()}
_LONGEST_LINE = 300


class Line(NamedTuple):
    number: int
    kind: str
    text: str
    seat: Seat = 0
    name: str = ""
    words: tuple[str, ...] = ()
    """Its cards or its rank in our notation, or its two scores."""


class Lines(list[Line]):
    """One round."""

    def of(self, kind: str) -> list[Line]:
        return [line for line in self if line.kind == kind]

    @property
    def players(self) -> tuple[str, ...]:
        names = {line.seat: line.name for line in reversed(self.of("hand"))}
        return tuple(names.get(seat, "") for seat in SEATS)

    @property
    def score(self) -> tuple[int, ...] | None:
        return next((tuple(map(int, line.words)) for line in self.of("score")), None)


def is_log(text: str) -> bool:
    return bool(re.search(r"(?im)^[- \t]*Gr\. ?Tichukarten", text))


def rounds(text: str) -> Iterator[Lines]:
    """A round ends with its score, or where the next one begins."""
    lines = Lines()
    for number, raw in enumerate(text.split("\n"), 1):
        line = _read(number, " ".join(raw.split())[:_LONGEST_LINE])
        if line.kind == "aside":
            continue
        if lines and (line.kind == "heading" or lines[-1].kind == "score"):
            yield lines
            lines = Lines()
        lines.append(line)
    if lines:
        yield lines


def _read(number: int, text: str) -> Line:
    for kind, pattern in _KINDS.items():
        if match := pattern.fullmatch(text):
            seat, name = (match.groupdict().get(part) for part in ("seat", "name"))
            return Line(number, kind, text, int(seat or 0), name or "", _words(kind, match))
    return Line(number, "unreadable", text)


def _words(kind: str, match: re.Match[str]) -> tuple[str, ...]:
    match kind:
        case "give":
            # The recipients are in the order of play, which holds even where their names do not.
            return tuple(_CARDS[card] for card in re.findall(r": (\w+)", match["cards"].lower()))
        case "play" | "hand":
            return tuple(_CARDS[card] for card in match["cards"].lower().split())
        case "wish":
            return (_RANKS[match[1].lower()],)
    return match.groups() if kind == "score" else ()
