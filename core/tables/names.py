"""Names that are visible, short, and different from each other at one table."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, cycle

LONGEST = 16

_COMPUTERS = (
    "Bori", "Dubu", "Mandu", "Hodu", "Yuja", "Nabi", "Maru", "Kimchi", "Jadu", "Pogi", "Goguma",
    "Gamja",
)  # fmt: skip
# Letters and signs that draw nothing, and piles of accents that spill over other lines.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5]")
_PILES = re.compile("([\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]{2})[\u0300-\u036f]+")
_HIDDEN = ("Cc", "Cf", "Cs")
_JOINER = "\u200d"


@lru_cache(maxsize=1024)
def legible(name: str, longest: int = LONGEST) -> str:
    """The name without control characters; empty if nothing of it can be seen."""
    text = _PILES.sub(r"\1", _BLANKS.sub(" ", unicodedata.normalize("NFC", name)))
    kept = (
        c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in _HIDDEN
    )
    text = " ".join("".join(kept).split()).strip(_JOINER + " ")
    if not _look(text):
        return ""
    if len(text) > longest:
        text = text[: longest - 1].rstrip(_JOINER + " ") + "…"
    # Isolated, a right-to-left name cannot turn the rest of its line around.
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def _look(name: str) -> str:
    """What is left to tell two names apart at a glance."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c) not in ("Cf", "Mn", "Zs"))


def distinct(names: Iterable[str | None]) -> tuple[str, ...]:
    """Names for a table's seats. `None` is a computer player."""
    computers = cycle(_COMPUTERS)
    taken: dict[str, str] = {}
    for seat, name in enumerate(names):
        first = f"🤖{next(computers)}" if name is None else legible(name) or f"#{seat + 1}"
        tries = (first if n == 1 else f"{first} ({n})" for n in count(1))
        free = next(attempt for attempt in tries if _look(attempt) not in taken)
        taken[_look(free)] = free
    return tuple(taken.values())
