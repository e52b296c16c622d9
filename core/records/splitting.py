"""Finds the JSON values in a file: one a line, indented, or in an array. Some may be broken."""

import json
import re
from collections.abc import Iterator

from core.games import Unreadable

MOST_CHARACTERS = 1_000_000
MOST_DEPTH = 32

_DECODER = json.JSONDecoder()
_WINDOWS = (4096, 65_536, MOST_CHARACTERS)
_MOST_READINGS = 8
"""A record that is left open is read on into the next ones, which are then read again."""
_AFTER_GAP = re.compile(r"[^\s,]")
_ARRAY_OF_OBJECTS = re.compile(r"\[\s*+(?=\{)")
_NEXT_ELEMENT = r"\}\s*+(?:,\s*+(?=\{)|(?=\]\s*+\Z))"
_INDENTED = re.compile(r"[{\[] *+\n|.*+\n[ \t]++\"")


def split(text: str) -> Iterator[tuple[int, object]]:
    """Each value, or the `Unreadable` that stands in its place, with the line where it starts."""
    at, counted, line, in_array, wasted = 0, 0, 1, False, 0
    value: object = None
    while found := _AFTER_GAP.search(text, at):
        at = found.start()
        line, counted = line + text.count("\n", counted, at), at
        if not in_array and _ARRAY_OF_OBJECTS.match(text, at):
            at, in_array = at + 1, True
        elif in_array and text[at] == "]":
            at, in_array = at + 1, False
        elif wasted > _MOST_READINGS * len(text):
            yield line, Unreadable("record-too-damaged")
            return
        else:
            value, length = _parse(text, at)
            if isinstance(value, Exception):
                end, wasted = _end_of_broken(text, at, in_array), wasted + length
                value, at = _cause(value, end - at, line, _column(text, at)), end
            elif isinstance(value, dict) or in_array:
                at += length
            else:
                at = max(at + length, _end_of_line(text, at))
            yield (
                line,
                Unreadable("record-too-deep", most=MOST_DEPTH) if _too_deep(value) else value,
            )
    if in_array and not isinstance(value, Unreadable):
        yield line, Unreadable("record-array-open")


def _parse(text: str, start: int) -> tuple[object, int]:
    """The value at `start`, or the parser's error; and how many characters were read."""
    for size in _WINDOWS:  # So that a short record does not pay for copying a long window.
        try:
            return _DECODER.raw_decode(text[start : start + size])
        except json.JSONDecodeError as error:
            if size == MOST_CHARACTERS or start + size >= len(text):
                return error, error.pos
        except (ValueError, RecursionError) as error:
            return error, min(size, len(text) - start)
    raise AssertionError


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
    """Where the next record probably starts, to judge by the layout. It looks no further."""

    def first(boundary: str) -> int:
        pattern = f"{_NEXT_ELEMENT}|{boundary}" if in_array else boundary
        found = re.compile(pattern).search(text, start)
        return found.end() if found else len(text)

    end = first(r"(?=\n)")
    if not (text.startswith("\n", end) and _INDENTED.match(text, start)):
        return end
    return first(rf"(?=\n[ \t]{{0,{_column(text, start)}}}+\{{)")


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
