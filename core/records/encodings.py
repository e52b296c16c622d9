"""Bytes become text, however an editor saved them."""

import json
import re
from contextlib import suppress

_HANGUL_AND_ASCII = re.compile(r"[\x00-\x7f가-힣]*")


def decode(data: bytes) -> str:
    """The text, with plain line ends and no byte-order mark."""
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace("\ufeff".encode(), b"")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, so that one damaged line does not garble the names in the others.
        return "\n".join(map(_decode_line, data.split(b"\n")))


def _decode_line(line: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return line.decode()
    with suppress(UnicodeDecodeError):
        if _HANGUL_AND_ASCII.fullmatch(korean := line.decode("euc_kr")):
            return korean
    return line.decode("cp1252", "replace")
