"""Templates, and what they are given: views and words, never a game."""

from datetime import UTC, datetime
from typing import Any

from core.games import Event, rules_of
from core.tables.names import legible
from core.tables.views import TableView
from core.text import LANGUAGES, Translator, choice_name, narrator_of
from templates import environment
from viewer import geometry, layout_of
from viewer.assets import ASSET_VERSION
from viewer.visitor import Visitor

_LONGEST_TITLE = 80


def _number(value: int, sign: str = "") -> str:
    return format(value, f"{sign if value else ''},").replace("-", "−")


def _initial(name: str) -> str:
    return next((c for c in name if c.isalnum()), "★").upper()


_TEMPLATES = environment()
_TEMPLATES.filters |= {
    "number": _number,
    "initial": _initial,
    "legible": lambda title: legible(title, _LONGEST_TITLE),
    "utc": lambda seconds: datetime.fromtimestamp(seconds, UTC),
}
_TEMPLATES.globals |= {
    "ASSET_VERSION": ASSET_VERSION,
    "LANGUAGES": LANGUAGES,
    "ring": geometry.ring,
    "ranks": geometry.ranks,
    "chart": geometry.chart,
}


def render(template: str, visitor: Visitor, table: TableView | None = None, **more: Any) -> str:
    tr = Translator(visitor.language, table.names if table else ())
    context = {"visitor": visitor, "link": visitor.link, "t": tr, "table": table}
    table_context = _table_context(table, visitor, tr) if table else {}
    page = _TEMPLATES.get_template(template).render(context | table_context | more)
    # Indentation is a third of a board, and every watcher is sent one for every move.
    return "\n".join(filter(None, (line.lstrip(" ") for line in page.split("\n"))))


def notice(visitor: Visitor, name: str, cause: str = "") -> str:
    return render("notice.html", visitor, notice=name, cause=cause, games=())


def _table_context(table: TableView, visitor: Visitor, tr: Translator) -> dict[str, object]:
    rules, options, narrator = rules_of(table.game), table.settings.options, narrator_of(table.game)
    teams = table.result.teams if table.result else rules.teams(options, len(table.seats))

    def tell(event: Event) -> str:
        return narrator.tell(event, tr)

    def replay_link(move: int | None = None, seat: object = None, **query: object) -> str:
        return visitor.link(f"/t/{table.key}/replay", move=move, seat=seat, **query)

    chosen = [option for option in rules.options if option.name in options]
    return {
        "view": table.view,
        "names": table.names,
        "awaited": table.awaited,
        "layout": layout_of(table.game),
        "teams": teams,
        "team_of": {seat: team for team, seats in enumerate(teams) for seat in seats},
        "seat_counts": rules.seats(options),
        "options": [choice_name(table.game, o, options[o.name], tr) for o in chosen],
        "named": lambda seats: " & ".join(tr.names[seat] for seat in seats),
        "tell": tell,
        "replay_link": replay_link,
    }
