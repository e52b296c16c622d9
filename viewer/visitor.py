"""Who a page is for: their language, and the address at which they reach us."""

import re
from collections import Counter
from typing import NamedTuple, Self
from urllib.parse import urlencode

from starlette.requests import Request

from core.tables.public.views import TableView
from core.text import LANGUAGES, language_for

_LANGUAGE_RANGE = re.compile(r"\s*([a-z]+)[-\w]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")


class Visitor(NamedTuple):
    language: str
    chosen: bool
    """The language came from `?lang=`, so links must repeat it."""
    prefix: str

    @classmethod
    def of(cls, request: Request, otherwise: str = "") -> Self:
        prefix = request.app.prefix or request.scope.get("root_path", "")
        if (chosen := request.query_params.get("lang", "").lower()[:2]) in LANGUAGES:
            return cls(chosen, True, prefix)
        accepted = best_accepted(request.headers.get("accept-language", ""))
        return cls(accepted or language_for(otherwise), False, prefix)

    def link(self, path: object, **query: object) -> str:
        wanted = {"lang": self.language if self.chosen else None} | query
        given = urlencode({name: value for name, value in wanted.items() if value is not None})
        return f"{self.prefix}{path}?{given}".removesuffix("?")


def best_accepted(header: str) -> str | None:
    """The language of ours that an Accept-Language header likes most.

    >>> best_accepted("fr-CH, en;q=0.5, ko-KR;q=0.8")
    'ko'
    """
    ranges = filter(None, map(_LANGUAGE_RANGE.fullmatch, header.lower()[:500].split(",")))
    ours = [(match[1], float(match[2] or 1)) for match in ranges if match[1] in LANGUAGES]
    language, weight = max(ours, key=lambda match: match[1], default=(None, 0))
    return language if weight else None


def table_language(table: TableView) -> str:
    """The language for a visitor who names none, such as the robot that previews a link."""
    spoken = Counter(seat.person.language for seat in table.seats if seat.person)
    return max(spoken, key=spoken.__getitem__, default="")
