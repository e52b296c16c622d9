"""Names that are visible, short, and different from each other at one table."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from core.text import LANGUAGES, Translator

LONGEST = 16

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


@lru_cache(maxsize=1024)
def _look(name: str) -> str:
    """What is left to tell two names apart at a glance."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c) not in ("Cf", "Mn", "Zs"))


def computer_name(number: int, language: str | None = None) -> str:
    """For a table's first computer player, its second, and so on."""
    names = Translator(language or LANGUAGES[0])("computer-names").split()
    return f"🤖{names[number % len(names)]}"


def guest_name(seat: int, language: str | None = None) -> str:
    return Translator(language or LANGUAGES[0])("sheet-guest-name", number=seat + 1)


def nameless(seat: int, language: str | None = None) -> str:
    """For a person who was forgotten. Records and JSON, which have no language, give the seat."""
    return Translator(language)("name-unknown") if language else f"#{seat + 1}"


def numbered(names: Iterable[str]) -> tuple[str, ...]:
    """Of names that look alike, all but the first get a number."""
    taken: dict[str, str] = {}
    for name in names:
        tries = (name if n == 1 else f"{name} ({n})" for n in count(1))
        free = next(attempt for attempt in tries if _look(attempt) not in taken)
        taken[_look(free)] = free
    return tuple(taken.values())
