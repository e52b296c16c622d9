"""Finds the JSON values in a file: one a line, indented, or in an array. Some may be broken."""

import json
import re
from collections.abc import Iterator

from core.games import Unreadable

MOST_CHARACTERS = 1_000_000
MOST_DEPTH = 32

_DECODER = json.JSONDecoder()
_GAP = re.compile(r"[\s,]*")
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*(?=\{)")
_NEXT_ELEMENT = re.compile(r"(?<=\})\s*(?:,\s*(?=\{)|(?=\]\s*\Z))")
_INDENTED = re.compile(r"[{\[] *\n|.*\n[ \t]+\"")


def split(text: str) -> Iterator[tuple[int, object]]:
    """Each value, or the `Unreadable` that stands in its place, with the line where it starts."""
    at, counted, line, in_array = 0, 0, 1, False
    value: object = None
    while (at := _skip(_GAP, text, at)) < len(text):
        line, counted = line + text.count("\n", counted, at), at
        if not in_array and _ARRAY_OF_OBJECTS.match(text, at):
            at, in_array = at + 1, True
        elif in_array and text[at] == "]":
            at, in_array = at + 1, False
        else:
            value, at = _value(text, at, line, in_array)
            yield line, value
    if in_array and not isinstance(value, Unreadable):
        yield line, Unreadable("record-array-open")


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _value(text: str, start: int, line: int, in_array: bool) -> tuple[object, int]:
    """The value at `start`, and where to go on reading."""
    try:
        value, length = _DECODER.raw_decode(text[start : start + MOST_CHARACTERS])
    except (ValueError, RecursionError) as error:
        end = _end_of_broken(text, start, in_array)
        return _cause(error, end - start, line, _column(text, start)), end
    end = start + length
    if _too_deep(value):
        return Unreadable("record-too-deep", most=MOST_DEPTH), end
    if isinstance(value, dict) or in_array:
        return value, end
    return value, max(end, _end_of_line(text, start))


def _too_deep(value: object, levels: int = MOST_DEPTH) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(item, levels - 1) for item in items)


def _end_of_line(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _end_of_broken(text: str, start: int, in_array: bool) -> int:
    """Where the next record probably starts, to judge by the layout."""
    element = _NEXT_ELEMENT.search(text, start) if in_array else None
    limit = element.end() if element else len(text)
    if not _INDENTED.match(text, start, limit):
        return min(limit, _end_of_line(text, start))
    sibling = re.compile(rf"\n[ \t]{{0,{_column(text, start)}}}\{{").search(text, start, limit)
    return sibling.start() if sibling else limit


def _cause(error: Exception, length: int, line: int, column: int) -> Unreadable:
    """Why the record of this `length`, which starts at that `line` and `column`, is no JSON."""
    if isinstance(error, RecursionError):
        return Unreadable("record-too-deep", most=MOST_DEPTH)
    if length > MOST_CHARACTERS:
        return Unreadable("record-too-long", most=MOST_CHARACTERS)
    if not isinstance(error, json.JSONDecodeError):
        return Unreadable("record-number-too-long")
    rest = error.doc[error.pos : min(length, error.pos + 20)].partition("\n")[0]
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return Unreadable("record-cut-short")
    line, column = line + error.lineno - 1, error.colno + column * (error.lineno == 1)
    return Unreadable("record-not-json", line=str(line), column=str(column), text=rest)
