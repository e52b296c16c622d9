"""A message's text and entities as HTML, the way that an app draws them."""

import re
from collections import deque

from markupsafe import Markup, escape

from telegram_bot.sandbox.chats import Message
from telegram_bot.sandbox.errors import Json
from telegram_bot.sandbox.keyboards import start_payload
from telegram_bot.sandbox.markup import ENTITY_OF_TAG

_ELEMENTS = {entity: tag for tag, entity in ENTITY_OF_TAG.items()}
_TAPPABLE = re.compile(r"(https?://[^\s<>]*[^\s<>.,)]|(?<![^\s(])/[a-z][a-z0-9_]*(?:@\w+)?)", re.A)


def formatted(message: Message) -> Markup:
    units = message.text.encode("utf-16-le")
    entities = deque(message.entities)

    def between(start: int, end: int, linked: bool) -> Markup:
        def plain(stop: int) -> Markup:
            text = units[2 * start : 2 * stop].decode("utf-16-le")
            return escape(text) if linked else _with_links(text)

        html = Markup()
        while entities and entities[0]["offset"] < end:
            entity = entities.popleft()
            html += plain(entity["offset"])
            start = entity["offset"] + entity["length"]
            inner = between(entity["offset"], start, linked or entity["type"] == "text_link")
            html += _wrap(entity, inner)
        return html + plain(end)

    html = between(0, len(units) // 2, linked=False)
    # A quote ends its own line.
    return html.replace(Markup("</blockquote>\n"), Markup("</blockquote>"))


def link(url: str, label: str) -> Markup:
    if start_payload(url) is not None:
        return Markup('<button class="link" data-follow="{}">{}</button>').format(url, label)
    if url.startswith(("http://", "https://")):
        return Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>').format(url, label)
    return Markup('<span class="link">{}</span>').format(label)


def _wrap(entity: Json, inner: Markup) -> Markup:
    match entity:
        case {"type": "text_link", "url": url}:
            return link(url, inner)
        case {"type": "date_time", "unix_time": unix, "date_time_format": style}:
            return Markup('<time data-unix="{}" data-format="{}">{}</time>').format(
                unix, style, inner
            )
        case _:
            return Markup("<{0}>{1}</{0}>").format(_ELEMENTS.get(entity["type"], "span"), inner)


def _with_links(text: str) -> Markup:
    parts: list[str] = _TAPPABLE.split(text)
    command = Markup('<button class="link" data-say="{0}">{0}</button>')
    parts[1::2] = [command.format(p) if p[0] == "/" else link(p, p) for p in parts[1::2]]
    return Markup().join(parts)
