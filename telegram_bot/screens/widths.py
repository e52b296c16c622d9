"""Labels that fit a phone 360 px wide. Telegram makes a row's buttons equal, and cuts a long label.

The widths were measured in Chromium, in Noto Sans at 15 px and semibold, and rounded up.
"""

from collections.abc import Callable, Iterable
from functools import cache
from unicodedata import category, east_asian_width

from telegram_bot.screens.parts import Button, Row

LINE = 296
"""The pixels in one line of a message's text."""
_ROW, _GAP, _PADDING = 318, 3, 6
_EMOJI = 19
_MEASURED = {
    4: " ",
    5: "ijl|',.:;I‹›’",
    6: "!()-[]f{}/\\",
    7: "rt",
    8: "*?szc–«»",
    9: '"FJLYEVZ_aegkvxy#$+0123456789<=>^~·−',
    10: "ABCKPRSTX`bdhnopqu",
    12: "DGHNOQU&✓",
    14: "MWw",
    15: "m%@…×→",
}
_KNOWN = {character: pixels for pixels, group in _MEASURED.items() for character in group}


@cache
def _character_width(character: str) -> int:
    if character in _KNOWN:
        return _KNOWN[character]
    kind = category(character)
    if kind in ("Mn", "Me", "Cf"):
        return 0
    if kind in ("So", "Sk", "Cn"):
        return _EMOJI
    if "가" <= character <= "힣":
        return 14
    return 15 if east_asian_width(character) in "WF" or kind != "Ll" else 13


def width(text: str) -> int:
    """In pixels.

    >>> width("ill"), width("WWW"), width("패스 🐄")
    (15, 42, 51)
    """
    return sum(map(_character_width, text))


def room(across: int) -> int:
    """The pixels for a label, in a row of `across` buttons."""
    return (_ROW + _GAP) // across - _GAP - _PADDING


def fits(row: Row) -> bool:
    return all(width(button.label) <= room(len(row)) for button in row)


def shortened(name: str, pixels: int) -> str:
    """The name, cut in the middle if it is too wide, since namesakes differ at the end.

    >>> shortened("Bartholomew (2)", 100)
    'Barthol…(2)'
    """
    head, tail = name[:-3], name[-3:]
    while width(name) > pixels and len(name) > 2:
        head, tail = (head[:-1], tail) if len(head) > len(tail) else (head, tail[1:])
        name = f"{head.rstrip()}…{tail.lstrip()}"
    return name


def with_name(label: Callable[[str], str], name: str, across: int = 1) -> str:
    """The label for a row of `across` buttons, with as much of the name as there is room for."""
    around = width(label(name)) - width(name)
    return label(shortened(name, room(across) - around))


def packed(buttons: Iterable[Button], most: int = 6) -> list[Row]:
    """In order, as many to a row as fit."""
    rows: list[Row] = []
    for button in buttons:
        if rows and len(rows[-1]) < most and fits([*rows[-1], button]):
            rows[-1] = [*rows[-1], button]
        else:
            rows.append([button])
    return rows
