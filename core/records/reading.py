"""A file of records, or of another site's logs, becomes its games."""

import logging
import re
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from core.games import Refusal, Unreadable
from core.games.logs import Remark, log_readers
from core.records.encodings import decode
from core.records.fields import clean, record_from
from core.records.record import Record
from core.records.splitting import split

MOST_BYTES = 32_000_000
MOST_BROKEN = 1000

_HAS_JSON = re.compile(r"^[^\S\n]*+[{\[]", re.MULTILINE)
_START = re.compile(r"\S.{0,19}", re.DOTALL)


class Entry(NamedTuple):
    """One game in a file, or the reason that it cannot be read. Its moves are not checked yet."""

    line: int
    record: Record | None = None
    refusal: Refusal | None = None
    remarks: tuple[Remark, ...] = ()


def _log_guess(encoding: str) -> None:
    logging.getLogger(__name__).warning("A file is not Unicode, and was read as %s", encoding)


def read_entries(
    data: bytes, encoding: str | None = None, on_guess: Callable[[str], None] = _log_guess
) -> Iterator[Entry]:
    """Every game in a file. There is always at least one entry.

    If no `encoding` is given and the file is not Unicode, `on_guess` is told what it was read as.
    """
    try:
        if len(data) > MOST_BYTES:
            raise Unreadable("file-too-large", most=MOST_BYTES // 1_000_000)
        text, guess = decode(data, encoding)
    except Unreadable as refusal:
        yield Entry(1, refusal=refusal)
        return
    if guess:
        on_guess(guess)
    # Files that were joined have a byte-order mark at each join.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    broken = 0
    for entry in _entries(text):
        if broken == MOST_BROKEN:
            yield Entry(entry.line, refusal=Unreadable("record-too-many-broken", most=MOST_BROKEN))
            return
        broken += bool(entry.refusal)
        yield entry


def read_records(path: str | PathLike[str], encoding: str | None = None) -> Iterator[Record]:
    """The records or logs in a file. Raises a `Refusal` on reaching one that cannot be read.

    >>> _ = Path("one.json").write_text('{"game": "Tichu", "players": ["Ann"], "moves": []}')
    >>> [(record.game, record.players) for record in read_records("one.json")]
    [('tichu', ('Ann',))]
    """
    with Path(path).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    for entry in read_entries(data, encoding):
        if entry.refusal:
            entry.refusal.add_note(f"{path}, line {entry.line}: {entry.refusal.details}")
            raise entry.refusal
        assert entry.record
        yield entry.record


def _entries(text: str) -> Iterator[Entry]:
    logs = _logs(text)
    if first := next(logs, None):
        yield first
        yield from logs
    elif _HAS_JSON.search(text):
        yield from _records(text)
    elif start := _START.search(text):
        yield Entry(1, refusal=Unreadable("file-unknown", text=clean(start[0])))
    else:
        yield Entry(1, refusal=Unreadable("file-empty"))


def _logs(text: str) -> Iterator[Entry]:
    for game, read_logs in log_readers().items():
        for log in read_logs(text):
            players, moves = tuple(map(clean, log.players)), tuple(map(str, log.moves))
            record = Record(name=log.site, game=game, players=players, moves=moves)
            refusal = None if moves else Unreadable("log-nothing-whole")
            yield Entry(log.line, record, refusal, log.remarks)


def _records(text: str) -> Iterator[Entry]:
    for line, value in split(text):
        try:
            if isinstance(value, Refusal):
                raise value
            yield Entry(line, record_from(value))
        except Refusal as refusal:
            yield Entry(line, refusal=refusal)
