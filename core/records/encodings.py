"""Bytes become text."""

import logging

from bs4.dammit import UnicodeDammit

from core.games import Unreadable

_WINDOWS = ["cp949", "cp1252"]

# It warns of what `decode` refuses, and of an empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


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
    read = UnicodeDammit(data, user_encodings=["utf-8", *_WINDOWS])
    text, found = read.unicode_markup or "", read.original_encoding
    # A binary file, or UTF-16 with no byte-order mark, passes for text that is full of NULs.
    if text and (read.contains_replacement_characters or "\0" in text[:100]):
        raise Unreadable("file-not-text")
    return text, None if str(found).startswith("utf") else found
