"""A game's people in the chat: who is away, the table's menu, votes, and seats changing hands."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from core.games import Seat, game_played, rules_of
from core.players import has_computers
from core.tables.public.menu import answers_to, menu_of, people_awaited
from core.tables.public.settings import plays_on_without
from core.tables.public.views import ClaimView, TableView
from core.text import Translator
from telegram_bot.screens.controls import (
    at,
    button_for,
    cancel,
    command,
    menu_rows,
    once,
    setting_rows,
    title,
)
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Row, Screen, bold, lines, link, paragraphs
from telegram_bot.screens.widths import packed, with_name


def _names(seats: Iterable[Seat], tr: Translator) -> str:
    return ", ".join(tr.names[seat] for seat in seats)


def _mentions(table: TableView, seats: Iterable[Seat]) -> Markup:
    """Names that notify their owners."""
    return Markup(", ").join(
        link(s.name, f"tg://user?id={to}") if (to := s.person and s.person.account) else s.name
        for s in (table.seats[seat] for seat in seats)
    )


def _present(table: TableView) -> list[Seat]:
    return [number for number, seat in enumerate(table.seats) if seat.person and not seat.away]


def notes(table: TableView, tr: Translator, links: Links) -> list[str]:
    """For the foot of a table's screens."""
    seats = list(enumerate(table.seats))
    groups: dict[str, Sequence[Seat]] = {
        "note-away": [n for n in table.staying if table.seats[n].away],
        "note-left": [n for n, seat in seats if seat.left and not seat.conceded],
        "note-conceded": [n for n, seat in seats if seat.conceded],
        "note-unreached": table.unreached,
        "note-end-votes": table.end_votes,
        "note-concede-votes": table.concede_votes,
    }
    join = links.command("join")
    return [
        *(tr(key, names=_names(group, tr), join=join) for key, group in groups.items() if group),
        *(tr("note-claim", name=c.name, seat=tr.names[c.seat]) for c in table.claims),
        *([tr("note-held")] if table.held else []),
    ]


def conceded(table: TableView, tr: Translator) -> str:
    """For a game's result; empty if nobody conceded."""
    seats = table.result.conceded if table.result else ()
    return tr("note-conceded", names=_names(seats, tr)) if seats else ""


def table_menu(table: TableView, tr: Translator) -> Screen:
    menu = menu_of(table, tr)
    rows = setting_rows(table, menu.settings) + _stand_in_votes(table, tr)
    rows += [row for claim in table.claims for row in _claim_rows(table, claim, tr)]
    rows += menu_rows(table, menu.named("withdraw"))
    for names in ("nudge", "pause", "resume"), ("leave", "concede"), ("end",), ("review",):
        rows += packed(once(button_for(table, item)) for item in menu.named(*names))
    rules = command(tr("button-rules"), "rules", game_played(table.game), 1)
    rows.append([rules, cancel(tr, "button-close")])
    claims = (_asks(claim, tr) for claim in table.claims)
    return Screen(paragraphs(lines(bold(title(table, tr)), tr("menu")), *claims), rows)


def nudge(table: TableView, tr: Translator) -> Screen:
    text = lines(f"{title(table, tr)} · {tr('nudged')}", _mentions(table, people_awaited(table)))
    return Screen(text, _stand_in_votes(table, tr))


def _stand_in_votes(table: TableView, tr: Translator) -> list[Row]:
    return [[button_for(table, item)] for item in menu_of(table, tr).named("skip")]


def is_last(table: TableView) -> bool:
    """The game ends if the reader leaves."""
    return list(table.staying) == [table.me]


def what_leaving_does(table: TableView, tr: Translator) -> str:
    key = "confirm-leave" if has_computers(table.game) else "confirm-leave-empty"
    return tr("confirm-leave-last" if is_last(table) else key, name=table.my_name)


def what_conceding_does(table: TableView, tr: Translator) -> str:
    teams = rules_of(table.game).teams(table.settings.options, len(table.seats))
    side = next(team for team in teams if table.me in team)
    mates = [s for s in side if s in _present(table) and s not in (table.me, *table.concede_votes)]
    sides = [team for team in teams if not table.seats[team[0]].conceded]
    goes_on = plays_on_without(table.game, side, sides, table.staying)
    question = tr("confirm-concede-others" if goes_on else "confirm-concede")
    return f"{question} {tr('concede-mates', names=_names(mates, tr))}" if mates else question


def which_seat(table: TableView, seats: Sequence[Seat], tr: Translator) -> Screen:
    buttons = [once(at(table, with_name(str, tr.names[seat]), "sit", seat)) for seat in seats]
    question = tr("which-seat" if has_computers(table.game) else "which-empty-seat")
    return Screen(lines(bold(title(table, tr)), question), [*packed(buttons, 2), [cancel(tr)]])


def claim_question(table: TableView, claim: ClaimView, tr: Translator) -> Screen:
    """For the group. It names the players who can answer, which notifies them."""
    players = _mentions(table, _present(table))
    text = paragraphs(lines(bold(title(table, tr)), _asks(claim, tr)), players)
    return Screen(text, _claim_rows(table, claim, tr))


def _asks(claim: ClaimView, tr: Translator) -> str:
    return tr("claim-question", name=claim.name, seat=tr.names[claim.seat], needed=claim.needed)


def _claim_rows(table: TableView, claim: ClaimView, tr: Translator) -> list[Row]:
    return packed(button_for(table, item) for item in answers_to(claim, tr))


def notice(table: TableView, text: str, tr: Translator) -> Screen:
    return Screen(lines(bold(title(table, tr)), text))
