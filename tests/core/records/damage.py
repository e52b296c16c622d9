"""Good files, and ways to damage them: for the tests, the fuzzer and the benchmark."""

import json
from functools import cache

import msgspec

from core.records import read_entries
from core.text import Translator
from telegram_bot.cli.terminal import judge
from tests.contract.playing import random_game
from tests.core.games.tichu.brettspielwelt import logged_rounds

PIECES = [
    *(piece.encode() for piece in '{}[]",:\\\n\r\0 -(é민🐮\u00a0\ufeff'),
    *(b"\xff", b"null", b"1e999", b"-1", b"9" * 30, b"\\ud800", b'{"a":', b'"moves":[', b"[{"),
    *(b" Ph", b" Ma", b"(1)", b" gibt: ", b" passt.\n", b"Wunsch:A\n", b"Drache an: (2)\n"),
    *(b"Ergebnis: 0 - 0\n", b"Gr.Tichukarten\n", b"--END GAME--\n", b"Grosses Tichu: (3)\n"),
]


@cache
def samples():
    """Small good files in every layout."""
    tichu = random_game("tichu", 4, moves=260)
    records = [random_game("kuhhandel", 3, moves=30), random_game("tichu", 4, moves=30)]
    values = msgspec.to_builtins(records)
    return {
        "log": "".join(list(logged_rounds(tichu))[:2]).encode(),
        "lines": "\n".join(map(json.dumps, values)).encode(),
        "array": json.dumps(values).encode(),
        "indented": json.dumps(values, indent=2).encode(),
    }


def damaged(data, rng, most_copies=50):
    """With a few stretches or whole lines cut, replaced or repeated."""
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 3, 30, 300, len(data)])
        if rng.random() < 0.5:
            start, end = data.rfind(b"\n", 0, start) + 1, data.find(b"\n", end) + 1 or len(data)
        elsewhere = rng.choice(data.splitlines(keepends=True) or [b""])
        piece = rng.choice([b"", data[start:end], elsewhere, rng.randbytes(1), rng.choice(PIECES)])
        copies = rng.choice([1, 1, 2, rng.randint(1, most_copies)])
        data = data[:start] + piece[:2000] * copies + data[end:]
    return data


def outcomes(data):
    """What `hanpan check` makes of each game. Whatever is read of a log has to replay."""
    tr = Translator("en")
    for entry in read_entries(data, on_guess=str):
        verdict = judge("file", entry, tr)
        assert verdict.game or verdict.reason
        if entry.record and entry.record.name == "Brettspielwelt":
            assert verdict.move is None, verdict.reason
        yield "read" if verdict.game else "refused"
