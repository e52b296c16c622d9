"""Telegram's HTML, which is far stricter than a browser's, read into text and entities."""

import re
from html import unescape

from telegram_bot.sandbox.errors import ApiError, Json

MOST_CHARACTERS = 4096

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "i": "italic",
    "pre": "pre",
    "s": "strikethrough",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(/?)([^\s<>]*)((?:{_ATTRIBUTE.pattern})*)\s*>|<")
_ESCAPE = re.compile(r"&(?:lt|gt|amp|quot|#[0-9]+|#x[0-9a-fA-F]+);")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


def length(text: str) -> int:
    """As Telegram counts: in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def read_text(source: str, parse_mode: str) -> tuple[str, list[Json]]:
    """What a message shows, and its entities."""
    if parse_mode.lower() not in ("", "html"):
        raise ApiError(400, "unsupported parse_mode")
    text, entities = _read_html(source.strip()) if parse_mode else (source.strip(), [])
    if not text.strip():
        raise ApiError(400, "message text is empty")
    if length(text) > MOST_CHARACTERS:
        raise ApiError(400, "message is too long")
    return text, entities


def _read_html(source: str) -> tuple[str, list[Json]]:
    text, read = "", 0
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    for tag in _TAG.finditer(source):
        text += _unescape(source[read : tag.start()])
        read = tag.end()
        closing, name, attributes = tag.groups("")[:3]
        name = name.lower()
        if not closing:
            entities.append(_entity(name, attributes) | {"offset": length(text)})
            unclosed.append((name, entities[-1]))
        elif unclosed and unclosed[-1][0] == name:
            _, entity = unclosed.pop()
            entity["length"] = length(text) - entity["offset"]
        else:
            raise _unparsable(f'Unmatched end tag "{name}"')
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return text + _unescape(source[read:]), [entity for entity in entities if entity["length"]]


def _entity(tag: str, attributes: str) -> Json:
    if tag not in ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{tag}"')
    given = {name: _unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(attributes)}
    entity: Json = {"type": ENTITY_OF_TAG[tag]}
    if tag == "a":
        entity["url"] = given.get("href", "")
    elif tag == "tg-time":
        unix, style = given.get("unix", ""), given.get("format", "")
        if not (unix.isdecimal() and _TIME_FORMAT.fullmatch(style)):
            raise _unparsable("Invalid date format used")
        entity |= {"unix_time": int(unix), "date_time_format": style}
    return entity


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda escape: unescape(escape[0]), text)


def _unparsable(why: str) -> ApiError:
    return ApiError(400, f"can't parse entities: {why}")
