"""A JSON value becomes a `Record`, whatever its spacing and letter case."""

import re
from collections.abc import Mapping
from typing import TypeVar

from msgspec import UNSET

from core.games import Seat, Unreadable
from core.records.record import FORMAT, Record

T = TypeVar("T")

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def record_from(value: object) -> Record:
    if not isinstance(value, dict):
        raise Unreadable("record-not-object")
    fields = _by_name(value)
    version = option_value(fields.get("format", FORMAT))
    if version != FORMAT or version is True:
        raise Unreadable("record-format", found=clean(str(version))[:40], known=FORMAT)
    options = _by_name(_field({"options": {}} | fields, "options", dict))
    return Record(
        name=clean(str(fields.get("name", ""))),
        game=clean(_field(fields, "game", str)).lower(),
        options={name: option_value(value) for name, value in options.items()},
        players=_texts(fields, "players"),
        moves=_texts(fields, "moves"),
        conceded=_seats(fields, "conceded") or UNSET,
    )


def option_value(written: object) -> object:
    """What was meant by a number or a truth value, even one written as text.

    >>> [option_value(written) for written in ("500", 500.0, "True", " Sealed")]
    [500, 500, True, 'sealed']
    """
    if isinstance(written, float) and written.is_integer():
        return int(written)
    if not isinstance(written, str):
        return written
    word = clean(written).lower()
    if word.isdecimal() and len(word) < 10:
        return int(word)
    return {"true": True, "false": False}.get(word, word)


def clean(text: str) -> str:
    """On one line, singly spaced, and with nothing that a database or a terminal would choke on."""
    return _NOT_TEXT.sub("\ufffd", " ".join(text.split()))


def _by_name(fields: Mapping[str, object]) -> dict[str, object]:
    return {clean(name).lower(): value for name, value in fields.items() if value is not None}


def _field(fields: Mapping[str, object], name: str, kind: type[T]) -> T:
    if name not in fields:
        raise Unreadable("record-field-missing", field=name)
    if not isinstance(value := fields[name], kind):
        raise Unreadable("record-field-wrong", field=name, kind=kind.__name__)
    return value


def _texts(fields: Mapping[str, object], name: str) -> tuple[str, ...]:
    items = _field(fields, name, list)
    for index, item in enumerate(items):
        if not isinstance(item, str):
            raise Unreadable("record-item-wrong", field=name, index=str(index))
    return tuple(map(clean, items))


def _seats(fields: Mapping[str, object], name: str) -> tuple[Seat, ...]:
    items = [*map(option_value, _field({name: [], **fields}, name, list))]
    seats = [item for item in items if isinstance(item, int) and not isinstance(item, bool)]
    if len(seats) < len(items):
        raise Unreadable("record-not-seats", field=name)
    return tuple(sorted(set(seats)))
