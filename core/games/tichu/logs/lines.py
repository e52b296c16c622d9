"""The lines of a Brettspielwelt log."""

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
_RANK = "(?:[2-9bdka]|10)"
_CARD = rf"\b(?:[gsbr]{_RANK}|ma|hu|ph|dr)\b"
_GIVEN = rf": ?({_CARD})(?: ?-|$)"
# The site leaves out the name of a player who was replaced.
_PLAYER = r"\((?P<seat>[0-3])\)(?P<name>.*?)"
_PATTERNS = {
    "pass": rf"{_PLAYER}passt\.?",
    "give": rf"{_PLAYER}gibt ?:(?P<cards>(?>.*?{_GIVEN}){{3}})",
    "play": rf"{_PLAYER}:(?P<cards>(?: ?{_CARD})+)",
    "hand": rf"{_PLAYER}(?P<cards>(?: ?{_CARD}){{8}}(?:(?: {_CARD}){{6}})?)",
    "heading": r"-* ?Gr\. ?Tichukarten ?-*",
    "aside": r"-* ?(Startkarten|Rundenverlauf) ?-*|Schupfen ?:|BOMBE ?:.*",
    "grand": rf"Gro(?:ss|ß)es Tichu ?: ?{_PLAYER}",
    "tichu": rf"Tichu ?: ?{_PLAYER}",
    "gift": rf"Drache an ?: ?{_PLAYER}",
    "wish": rf"Wunsch ?: ?({_RANK})",
    "score": r"Ergebnis ?: ?(-?\d{1,4}) ?- ?(-?\d{1,4})",
    # Not the site's: what people put between the logs that they join.
    "separator": r"[-=*#_~/ ]{3,}|\W*(?:(?:end|end of|new|next) game|(?:game|spiel) ?(?:over|ende?)"
    r"|(?:game|spiel) #?\d+(?:\W.*)?)\W*|.*\.tch\W*",
}
_KINDS = {kind: re.compile(text, re.IGNORECASE | re.ASCII) for kind, text in _PATTERNS.items()}
_LINE = re.compile(r"(\S.{0,299}).*")
# Joining a file that has no last line break leaves the next heading at the end of a line.
_RUN_ON = re.compile(r"(?<=[^- ]) ?(?=-{3,} ?Gr\. ?Tichukarten)", re.IGNORECASE)
_DEAL = re.compile(r"(?im)^(?:-|[^\S\n])*+(?:Gr\.\s?Tichukarten|Startkarten)")


class Line(NamedTuple):
    number: int
    kind: str
    text: str
    seat: Seat = 0
    name: str = ""
    words: tuple[str, ...] = ()
    """Its cards or its rank in our notation, or its two scores."""

    @property
    def foreign(self) -> bool:
        return self.kind in ("unreadable", "separator")


def is_log(text: str) -> bool:
    return bool(_DEAL.search(text))


def read_lines(text: str) -> Iterator[Line]:
    """All but the blank lines, and those that tell nothing."""
    number, counted = 1, 0
    for found in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        for part in _RUN_ON.split(" ".join(found[1].split()), maxsplit=1):
            if (line := _read(number, part)).kind != "aside":
                yield line


def _read(number: int, text: str) -> Line:
    for kind, pattern in _KINDS.items():
        if match := pattern.fullmatch(text):
            named = match.groupdict()
            seat, name = int(named.get("seat", 0)), named.get("name", "").strip()
            return Line(number, kind, text, seat, name, _words(kind, match))
    return Line(number, "unreadable", text)


def _words(kind: str, match: re.Match[str]) -> tuple[str, ...]:
    match kind:
        case "give":
            # The recipients are in the order of play, which holds even where their names do not.
            given = re.findall(_GIVEN, match["cards"].lower(), re.ASCII)
            return tuple(_CARDS[card] for card in given)
        case "play" | "hand":
            return tuple(_CARDS[card] for card in match["cards"].lower().split())
        case "wish":
            return (_RANKS[match[1].lower()],)
    return match.groups() if kind == "score" else ()
