"""A table before it starts: who is seated, and the options as buttons."""

from string import ascii_uppercase

from core.games import Option, rules_of
from core.tables.settings import LEVEL, PACE, SWITCHES, other_sizes, teams_on_offer, value_of
from core.tables.views import TableView
from core.text import Translator
from telegram_bot.screens.controls import at, choice_label, option_row
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Button, Row, Screen, bold, in_rows, lines, paragraphs


def lobby(table: TableView, tr: Translator, links: Links, title: str) -> Screen:
    rules, seated = rules_of(table.game), len(table.seats)
    sizes = rules.seats(table.settings.options)
    players = tr("lobby-players", least=sizes[0], most=sizes[-1], spread=len(sizes))
    minutes = rules.minutes(table.settings.options, min(max(seated, sizes[0]), sizes[-1]))
    length = tr(f"lobby-length-{table.settings.pace}", minutes=minutes)
    options, starts = _option_rows(table, tr), _start_rows(table, sizes, tr, links)
    # A guest's own copy has only the buttons that are theirs to tap.
    guest = table.me not in (None, table.host)
    chosen = (
        choice_label(table.game, option, value_of(table.settings, option), tr)
        for option in _choices(table)
    )
    text = paragraphs(
        lines(bold(title), f"{players} · {length}", " · ".join(chosen) if guest else None),
        lines(*(_seat_line(table, seat, tr) for seat in range(seated))),
        _next_step(table, sizes, tr),
    )
    return Screen(text, [*_seat_rows(table, sizes, tr), *([] if guest else options + starts)])


def _seat_line(table: TableView, number: int, tr: Translator) -> str:
    seat, teams = table.seats[number], teams_on_offer(table.game, table.settings, len(table.seats))
    notes = []
    if number == table.host:
        notes.append(tr("lobby-host"))
    if teams and seat.team is not None:
        notes.append(tr("lobby-team", team=ascii_uppercase[seat.team]))
    if seat.person and not seat.person.reachable:
        notes.append(tr("lobby-unreached"))
    return " · ".join([f"{number + 1}. {seat.name}", *notes])


def _unreached(table: TableView) -> list[str]:
    return [seat.name for seat in table.seats if seat.person and not seat.person.reachable]


def _next_step(table: TableView, sizes: range, tr: Translator) -> str:
    seated = len(table.seats)
    if table.starting:
        return bold(tr("lobby-waiting", names=", ".join(_unreached(table))))
    if seated > sizes[-1]:
        return bold(tr("lobby-crowded", seated=seated))
    if seated < sizes[0]:
        return tr("lobby-short", missing=sizes[0] - seated)
    return tr("lobby-ready", host=table.names[table.host or 0])


def _seat_rows(table: TableView, sizes: range, tr: Translator) -> list[Row]:
    computers = sum(seat.person is None for seat in table.seats)
    join = [at(table, tr("button-join"), "join", style="primary")] if table.me is None else []
    staffing = []
    if len(table.seats) < sizes[-1]:
        staffing.append(at(table, tr("button-add-computer"), "addbot", computers + 1))
    if computers:
        staffing.append(at(table, tr("button-remove-computer"), "addbot", computers - 1))
    teams = [
        at(table, tr("lobby-team", team=ascii_uppercase[team]), "team", team)
        for team in range(len(teams_on_offer(table.game, table.settings, len(table.seats))))
    ]
    if teams:
        teams.append(at(table, tr("button-any-team"), "team"))
    leave = at(table, tr("button-leave"), "leave")
    return [[*join, leave], staffing, teams if table.group else []]


def _choices(table: TableView) -> list[Option]:
    own = [o for o in rules_of(table.game).options if o.applies(table.settings.options)]
    return [*own, PACE, LEVEL] if any(not seat.person for seat in table.seats) else [*own, PACE]


def _option_rows(table: TableView, tr: Translator) -> list[Row]:
    rows = [row for o in _choices(table) for row in in_rows(option_row(table, o, tr), 4)]
    switches = {option: value_of(table.settings, option) for option in SWITCHES}
    toggles = [
        at(table, choice_label(table.game, option, on, tr), "set", option.name, not on)
        for option, on in switches.items()
    ]
    return rows + in_rows(toggles, 2)


def _start_rows(table: TableView, sizes: range, tr: Translator, links: Links) -> list[Row]:
    seated = len(table.seats)
    rows: list[Row] = []
    if _unreached(table) and table.me is None:
        rows.append([Button(tr("button-open-bot"), url=links.private_chat())])
    if seated > sizes[-1]:
        for option, choice, fit in other_sizes(table.game, table.settings):
            if seated <= fit[-1]:
                name = choice_label(table.game, option, choice, tr)
                label = tr("button-variant", name=name, missing=max(fit[0] - seated, 0))
                rows.append([at(table, label, "set", option.name, choice, style="success")])
    elif seated < sizes[0]:
        label = tr("button-start-filled", missing=sizes[0] - seated)
        rows.append([at(table, label, "begin", "fill", style="success")])
    else:
        rows.append([at(table, tr("button-start"), "begin", style="success")])
    return rows
