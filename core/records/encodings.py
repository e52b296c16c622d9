"""Bytes become text."""

from charset_normalizer import from_bytes

from core.games import Unreadable

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the encoding's name if it was guessed and is not Unicode."""
    if encoding:
        try:
            return data.decode(encoding), None
        except UnicodeDecodeError as error:
            line = str(data.count(b"\n", 0, error.start) + 1)
            raise Unreadable("file-encoding-wrong", encoding=encoding, line=line) from None
        except (LookupError, ValueError):
            raise Unreadable("file-encoding-unknown", encoding=encoding) from None
    best = from_bytes(
        data,
        cp_isolation=[*_UNICODE, "cp949", "cp1252"],
        steps=1,  # One sample, from the start, where the names are.
        language_threshold=2,  # Never met: lists of cards would pass for a Western language.
        preemptive_behaviour=False,  # A name is no declaration, whatever it says.
    ).best()
    if best is None:
        raise Unreadable("file-not-text")
    return str(best), None if best.encoding in _UNICODE else best.encoding
