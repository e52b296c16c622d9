"""Templates, and what they are given: views and words, never a game."""

from datetime import UTC, datetime
from typing import Any

from msgspec import json

from core.games import Move, game_played
from core.tables.public.names import legible
from core.tables.public.rated import rating_changes
from core.tables.public.views import Result
from core.text import LANGUAGES, Translator, narrator_of
from templates import Unindented, environment
from viewer import geometry, layout_of, log_of
from viewer.assets import ASSET_VERSION
from viewer.seating import seating
from viewer.table_page import TablePage
from viewer.visitor import Visitor

_LONGEST_TITLE = 80


def _number(value: int, sign: str = "") -> str:
    return format(value, f"{sign if value else ''},").replace("-", "−")


def _final_ranks(result: Result) -> list[geometry.Rank]:
    """Best first. They need not follow the scores, since whoever conceded comes last."""
    return sorted(
        geometry.Rank(1 + better, team, seats, result.scores[seats[0]])
        for team, (seats, better) in enumerate(zip(result.teams, result.places, strict=True))
    )


TEMPLATES = environment()
TEMPLATES.add_extension(Unindented)
TEMPLATES.filters |= {
    "number": _number,
    "json": lambda value: json.encode(value).decode(),
    "move": Move.parse,
    "legible": lambda title: legible(title, _LONGEST_TITLE),
    "utc": lambda seconds: datetime.fromtimestamp(seconds, UTC),
}
TEMPLATES.globals |= {
    "ASSET_VERSION": ASSET_VERSION,
    "LANGUAGES": LANGUAGES,
    "game_played": game_played,
    "layout_of": layout_of,
    "log_of": log_of,
    "narrator_of": narrator_of,
    "seating_of": seating,
    "ring": geometry.ring,
    "arc": geometry.arc,
    "others": geometry.others,
    "ranks": geometry.ranks,
    "final_ranks": _final_ranks,
    "chart": geometry.chart,
    "curve": geometry.curve,
    "rating_changes": rating_changes,
}


def render(template: str, visitor: Visitor, page: TablePage | None = None, **more: Any) -> str:
    context: dict[str, object] = {"visitor": visitor, "page": page}
    if page:
        context |= {"t": page.t, "table": page.table, "view": page.view, "seating": page.seating}
    else:
        context["t"] = Translator(visitor.language)
    return TEMPLATES.get_template(template).render(context | more)


def notice(visitor: Visitor, name: str, cause: str = "") -> str:
    return render("notice.html", visitor, notice=name, cause=cause, games=())
