"""A table before it starts: who sits, and the choices in words. Its menu has the rest."""

from string import ascii_uppercase

from core.games import Option, rules_of
from core.players import has_computers
from core.tables.public.option_words import choice_label
from core.tables.public.settings import other_sizes, table_options, teams_on_offer, value_of
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens.controls import (
    at,
    cancel,
    once,
    option_rows,
    pace_and_level,
    stay,
    switch,
    title,
)
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Button, Row, Screen, bold, lines, paragraphs
from telegram_bot.screens.widths import packed, with_name


def lobby(table: TableView, tr: Translator, links: Links, heading: str) -> Screen:
    rules, seated = rules_of(table.game), len(table.seats)
    sizes = rules.seats(table.settings.options)
    players = tr("lobby-players", least=sizes[0], most=sizes[-1], spread=len(sizes))
    minutes = rules.minutes(table.settings.options, min(max(seated, sizes[0]), sizes[-1]))
    length = tr(f"lobby-length-{table.settings.pace}", minutes=minutes)
    changed = [o for o in _switches(table) if value_of(table.settings, o) != o.default]
    chosen = (
        choice_label(table.game, option, value_of(table.settings, option), tr)
        for option in (*_choices(table), *changed)
    )
    text = paragraphs(
        lines(bold(heading), f"{players} · {length}", " · ".join(chosen)),
        lines(*(_seat_line(table, seat, tr) for seat in range(seated))),
        _next_step(table, sizes, tr),
    )
    # A player's own copy has only the buttons that are theirs to tap.
    join = [at(table, tr("button-join"), "join", style="primary")] if table.me is None else []
    starts = _start_rows(table, sizes, tr, links) if table.me is None or table.may_host else []
    return Screen(text, [[*join, at(table, tr("button-options"), "menu")], *starts])


def lobby_menu(table: TableView, tr: Translator) -> Screen:
    """What the seated reader may change. The host may change the most."""
    hosting, rows = table.may_host, []
    if hosting:
        rows += [row for option in _choices(table) for row in option_rows(table, option, tr)]
        rows += packed((switch(table, option, tr) for option in _switches(table)), 2)
    rows += filter(None, [*_team_rows(table, tr), _computer_row(table, tr)])
    if hosting:
        rows += packed(_kick_buttons(table, tr), 2)
    rows.append([once(at(table, tr("button-leave"), "leave")), cancel(tr, "button-done")])
    note = tr("options-host" if hosting else "options-guest", name=table.my_name)
    return Screen(lines(bold(title(table, tr)), note), rows)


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


def _computer_row(table: TableView, tr: Translator) -> Row:
    computers = sum(seat.person is None for seat in table.seats)
    row = []
    most = rules_of(table.game).seats(table.settings.options)[-1]
    if len(table.seats) < most and has_computers(table.game):
        row.append(at(table, tr("button-add-computer"), "addbot", computers + 1))
    if computers:
        row.append(at(table, tr("button-remove-computer"), "addbot", computers - 1))
    return [stay(button) for button in row]


def _team_rows(table: TableView, tr: Translator) -> list[Row]:
    teams = range(len(teams_on_offer(table.game, table.settings, len(table.seats))))
    if not (teams and table.group and table.me is not None):
        return []
    labels = {team: tr("lobby-team", team=ascii_uppercase[team]) for team in teams}
    mine = table.seats[table.me].team
    buttons = [at(table, "✓ " * (team == mine) + labels[team], "team", team) for team in teams]
    buttons.append(at(table, "✓ " * (mine is None) + tr("button-any-team"), "team"))
    return packed(map(stay, buttons))


def _kick_buttons(table: TableView, tr: Translator) -> list[Button]:
    def label(name: str) -> str:
        return with_name(lambda fitted: tr("button-kick", name=fitted), name)

    return [
        stay(at(table, label(seat.name), "kick", number + 1, seat.person.id))
        for number, seat in enumerate(table.seats)
        if seat.person and number != table.me
    ]


def _choices(table: TableView) -> list[Option]:
    own = [o for o in rules_of(table.game).options if o.applies(table.settings.options)]
    return [*own, *pace_and_level(table)]


def _switches(table: TableView) -> list[Option]:
    return [option for option in table_options(table.game) if isinstance(option.default, bool)]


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
    elif seated >= sizes[0]:
        rows.append([at(table, tr("button-start"), "begin", style="success")])
    elif has_computers(table.game):
        label = tr("button-start-filled", missing=sizes[0] - seated)
        rows.append([at(table, label, "begin", "fill", style="success")])
    return rows
