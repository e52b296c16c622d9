"""What screens are made of: text that escapes itself, and buttons."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup, escape

Style = Literal["primary", "success", "danger"]


class Button(NamedTuple):
    label: str
    data: str = ""
    url: str = ""
    style: Style | None = None
    web_app: str = ""
    """The address of a Mini App. Telegram allows it only in a private chat."""


Row = Sequence[Button]


class Screen(NamedTuple):
    text: Markup
    rows: Sequence[Row] = ()


def units(text: str) -> int:
    """A text's length as Telegram counts it, in UTF-16."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def link(label: str, url: str) -> Markup:
    return Markup('<a href="{}">{}</a>').format(url, label)


def quote(text: str) -> Markup:
    return Markup(f"<blockquote>{escape(text)}</blockquote>") if text else Markup()


def bold(text: str) -> Markup:
    return Markup(f"<b>{escape(text)}</b>")


def italic(text: str) -> Markup:
    return Markup(f"<i>{escape(text)}</i>")


def lines(*parts: str | None) -> Markup:
    """The parts that are not empty, one a line. Plain strings are escaped."""
    return Markup("\n").join(part for part in parts if part)


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(part for part in parts if part)


def dotted(*parts: str | None) -> Markup:
    return Markup(" · ").join(part for part in parts if part)


def in_rows(buttons: Iterable[Button], most: int) -> list[Row]:
    """As few rows of at most `most` buttons as possible, evenly filled."""
    flat = list(buttons)
    count = -(-len(flat) // most)
    ends = [-(-len(flat) * row // count) for row in range(1, count + 1)]
    return [flat[start:end] for start, end in zip([0, *ends], ends, strict=False)]
