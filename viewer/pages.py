"""Templates, and what they are given: views and words, never a game."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from core.games import Event, Move, rules_of
from core.history.review_queue import bar_to_review
from core.tables.public.names import legible
from core.tables.public.settings import PACE
from core.tables.public.views import Result, TableView
from core.text import LANGUAGES, Translator, choice_name, narrator_of
from templates import environment
from viewer import geometry, layout_of, log_of
from viewer.assets import ASSET_VERSION
from viewer.initials import initials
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


_TEMPLATES = environment()
_TEMPLATES.filters |= {
    "number": _number,
    "move": Move.parse,
    "legible": lambda title: legible(title, _LONGEST_TITLE),
    "utc": lambda seconds: datetime.fromtimestamp(seconds, UTC),
}
_TEMPLATES.globals |= {
    "ASSET_VERSION": ASSET_VERSION,
    "LANGUAGES": LANGUAGES,
    "ring": geometry.ring,
    "ranks": geometry.ranks,
    "final_ranks": _final_ranks,
    "chart": geometry.chart,
}


def render(
    template: str,
    visitor: Visitor,
    table: TableView | None = None,
    as_of: int | None = None,
    **more: Any,
) -> str:
    """`as_of` is a past move, for a page that names the players who sat there then."""
    tr = Translator(visitor.language)
    if table:
        table = table.in_language(tr.language)
        tr = replace(table.translator(tr.language), me=None)
    context = {"visitor": visitor, "link": visitor.link, "t": tr, "table": table, "review": None}
    table_context = _table_context(table, visitor, tr, as_of) if table else {}
    page = _TEMPLATES.get_template(template).render(context | table_context | more)
    # Indentation is a third of a board, and every watcher is sent one for every move.
    return "\n".join(filter(None, (line.lstrip(" ") for line in page.split("\n"))))


def notice(visitor: Visitor, name: str, cause: str = "") -> str:
    return render("notice.html", visitor, notice=name, cause=cause, games=())


def _table_context(
    table: TableView, visitor: Visitor, tr: Translator, as_of: int | None
) -> dict[str, object]:
    names = tr.names if as_of is None else tr.at(as_of).names
    rules, options, narrator = rules_of(table.game), table.settings.options, narrator_of(table.game)
    teams = table.result.teams if table.result else rules.teams(options, len(table.seats))

    def tell(event: Event) -> str:
        return narrator.tell(event, tr)

    def link_to(page: str, move: int | None = None, seat: object = None, **query: object) -> str:
        return visitor.link(f"/t/{table.key}/{page}", move=move, seat=seat, **query)

    chosen = [
        choice_name(table.game, o, options[o.name], tr) for o in rules.options if o.name in options
    ]
    # An imported game has no chat, and its pace is not known.
    in_a_chat = table.group or any(seat.person and seat.person.account for seat in table.seats)
    pace = [choice_name("table", PACE, table.settings.pace.value, tr)] if in_a_chat else []
    return {
        "view": table.view,
        "t": replace(tr, names=names),
        "names": names,
        "mover": lambda move, seat: tr.at(move).name(seat),
        "awaited": table.awaited,
        "layout": layout_of(table.game),
        "log": log_of(table.game),
        "initials": initials(tuple(names)),
        "teams": teams,
        "paired": len(teams) == 2,
        "team_of": {seat: team for team, seats in enumerate(teams) for seat in seats},
        "seat_counts": rules.seats(options),
        "options": chosen + pace,
        "named": lambda seats: " & ".join(names[seat] for seat in seats),
        "tell": tell,
        "phrase": partial(narrator.phrase, tr=tr),
        "replay_link": partial(link_to, "replay"),
        "log_link": partial(link_to, "log"),
        "can_ask_for_review": in_a_chat and not bar_to_review(table),
    }
