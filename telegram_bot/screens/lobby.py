"""A table before it starts: who sits, and the choices in words. Its menu has the rest."""

from string import ascii_uppercase

from core.games import is_sheet, rules_of
from core.tables.public.menu import menu_of, settings_of
from core.tables.public.rated import rating_note, teams_chosen
from core.tables.public.settings import teams_on_offer, value_of
from core.tables.public.views import TableView
from core.text import Translator
from telegram_bot.screens.controls import (
    app_rows,
    at,
    button_for,
    cancel,
    menu_rows,
    once,
    setting_rows,
    title,
)
from telegram_bot.screens.links import Links
from telegram_bot.screens.parts import Button, Screen, bold, lines, paragraphs
from telegram_bot.screens.widths import packed


def lobby(table: TableView, tr: Translator, links: Links, heading: str) -> Screen:
    sheet, guest = is_sheet(table.game), links.command("guest") if table.me is None else "/guest"
    text = paragraphs(
        lines(bold(heading), size_and_length(table, tr), " · ".join(chosen_options(table, tr))),
        lines(*(_seat_line(table, seat, tr) for seat in range(len(table.seats)))),
        lines(tr("sheet-lobby"), tr("sheet-lobby-guests", command=guest)) if sheet else None,
        lines(rating_note(table, tr), next_step(table, tr)),
    )
    menu = menu_of(table, tr)
    join = [button_for(table, item, "primary") for item in menu.named("join")]
    rows = [*app_rows(table, tr, links), [*join, at(table, tr("button-options"), "menu")]]
    if table.me is None and (teams := menu.named("team")):
        rows.insert(0, [button_for(table, item) for item in teams])
    rows += [[button_for(table, item)] for item in menu.named("learn")]
    if table.unreached and table.me is None:
        rows.append([Button(tr("button-open-bot"), url=links.private_chat())])
    rows += [[button_for(table, item, "success")] for item in menu.named("set", "split", "begin")]
    return Screen(text, rows)


def lobby_menu(table: TableView, tr: Translator) -> Screen:
    """What the seated reader may change. The host may change the most."""
    menu = menu_of(table, tr)
    rows = setting_rows(table, menu.settings)
    rows += menu_rows(table, menu.named("team")) + menu_rows(table, menu.named("addbot", "guests"))
    rows += packed((button_for(table, item) for item in menu.named("kick")), 2)
    leave = [once(button_for(table, item)) for item in menu.named("leave")]
    rows.append([*leave, cancel(tr, "button-done")])
    note = tr("options-host" if table.may_host else "options-guest", name=table.my_name)
    return Screen(lines(bold(title(table, tr)), note), rows)


def size_and_length(table: TableView, tr: Translator) -> str:
    rules, options = rules_of(table.game), table.settings.options
    sizes = rules.seats(options)
    players = tr("lobby-players", least=sizes[0], most=sizes[-1], spread=len(sizes))
    minutes = rules.minutes(options, min(max(len(table.seats), sizes[0]), sizes[-1]))
    return f"{players} · {tr(f'lobby-length-{table.settings.pace}', minutes=minutes)}"


def chosen_options(table: TableView, tr: Translator) -> list[str]:
    """A switch is left out while it stands as usual."""
    return [
        choice.label
        for option, is_switch, choices in settings_of(table, tr)
        for choice in choices
        if choice.chosen and not (is_switch and value_of(table.settings, option) == option.default)
    ]


def _seat_line(table: TableView, number: int, tr: Translator) -> str:
    return " · ".join([f"{number + 1}. {table.names[number]}", *seat_notes(table, number, tr)])


def seat_notes(table: TableView, number: int, tr: Translator) -> list[str]:
    seat, teams = table.seats[number], teams_on_offer(table.game, table.settings, len(table.seats))
    notes = []
    if number == table.host:
        notes.append(tr("lobby-host"))
    team = teams_chosen(table)[number]
    if teams and team is not None:
        notes.append(tr("lobby-team", team=ascii_uppercase[team]))
    if seat.guest:
        notes.append(tr("sheet-guest"))
    if number in table.unreached:
        notes.append(tr("lobby-unreached"))
    return notes


def next_step(table: TableView, tr: Translator) -> str:
    seated, sizes = len(table.seats), rules_of(table.game).seats(table.settings.options)
    if table.starting:
        return bold(tr("lobby-waiting", names=", ".join(table.names[n] for n in table.unreached)))
    if seated > sizes[-1]:
        return bold(f"{tr('lobby-crowded', seated=seated)} {tr('lobby-evening')}")
    if seated < sizes[0]:
        return tr("lobby-short", missing=sizes[0] - seated)
    return tr("lobby-ready", host=table.names[table.host or 0])
