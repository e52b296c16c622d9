"""An evening in the chat: its one board, its menu, and what its people are told in private."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from core.club.evenings.seating import people_at_tables
from core.club.evenings.service import COMPUTERS
from core.club.evenings.views import EveningTable, EveningView
from core.games import GAMES, SHEETS, Option, rules_of
from core.players import has_computers
from core.tables.public.menu import Item, choices_of
from core.tables.public.settings import LEVEL, PACE, RATED, TURN, Pace, table_options, value_of
from core.tables.public.views import Stage, TableView
from core.text import Translator
from telegram_bot.screens.controls import cancel, command, game_name, once, stay
from telegram_bot.screens.links import Links, reach_of
from telegram_bot.screens.parts import (
    Button,
    Screen,
    Style,
    bold,
    dotted,
    italic,
    lines,
    link,
    paragraphs,
)
from telegram_bot.screens.table import Display, Notification
from telegram_bot.screens.widths import packed, with_name

MARK = "#e"
"""Before an evening's id in a button's command, where a table's has `#`."""
SHEET_WORD = "score"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def at(
    evening: EveningView, label: str, name: str, *words: object, style: Style | None = None
) -> Button:
    return command(label, name, f"{MARK}{evening.id}", *words, style=style)


def title(evening: EveningView, tr: Translator) -> str:
    return f"🌙 {tr('evening-title', game=tr(f'{evening.game}-name'))}"


def _names(evening: EveningView, people: Iterable[int], tr: Translator) -> str:
    return ", ".join(evening.name(person, tr.language) for person in people)


def _signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


# The board


def board(
    evening: EveningView, playing: Mapping[int, TableView], language: str, links: Links
) -> Display:
    """`playing` has the public views of the tables that have not finished."""
    tr, heading = Translator(language), bold(title(evening, Translator(language)))
    if evening.stage is Stage.CLOSED:
        screen = Screen(lines(heading, tr("evening-closed")))
    elif evening.stage is Stage.FINISHED:
        screen = result(evening, tr, links)
    else:
        text = paragraphs(
            lines(heading, _options(evening, tr)),
            _tables(evening, playing, tr, links) if evening.sets else _sign_up(evening, tr),
            _standings(evening, tr),
            lines(*_next_step(evening, tr), link(tr("evening-page"), links.evening(evening.key))),
        )
        screen = Screen(text, _buttons(evening, tr, links))
    occasion = f"{evening.stage}{len(evening.sets)}{'…' * bool(evening.unfinished)}"
    notification = Notification("" if evening.stage is Stage.CLOSED else occasion)
    return Display(screen, notification, restored=lines(heading, tr("evening-restored")))


def result(evening: EveningView, tr: Translator, links: Links) -> Screen:
    winners = evening.leaders
    verdict = tr("evening-winners", names=_names(evening, winners, tr), count=len(winners))
    text = paragraphs(
        lines(italic(title(evening, tr)), bold(verdict if winners else tr("evening-no-winner"))),
        _standings(evening, tr),
        links.evening(evening.key),
    )
    return Screen(text)


def _on_offer(evening: EveningView) -> list[Option]:
    live = evening.settings.pace is Pace.LIVE
    matters = {PACE: True, TURN: live, LEVEL: evening.computers, RATED: True}
    own = [option for option in table_options(evening.game) if matters.get(option)]
    rules = (o for o in rules_of(evening.game).options if o.applies(evening.settings.options))
    return [*rules, *own]


def _options(evening: EveningView, tr: Translator) -> str:
    """The game's own options and the pace, and whatever else is not as usual."""
    game, settings = evening.game, evening.settings
    unusual = [o for o in table_options(game) if value_of(settings, o) != o.default]
    shown = [o for o in _on_offer(evening) if o not in (TURN, LEVEL, RATED)]
    shown += [option for option in unusual if option not in shown]
    labels = [c.label for o in shown for c in choices_of(game, settings, o, tr) if c.chosen]
    return " · ".join(labels)


def _sign_up(evening: EveningView, tr: Translator) -> Markup:
    def line(number: int, person: int) -> Markup:
        return dotted(
            f"{number}. {evening.name(person, tr.language)}",
            tr("lobby-host") if person == evening.host else None,
            tr("lobby-unreached") if person in evening.unreached else None,
        )

    return lines(*(line(number, person) for number, person in enumerate(evening.here, 1)))


def _tables(
    evening: EveningView, playing: Mapping[int, TableView], tr: Translator, links: Links
) -> Markup:
    last = evening.sets[-1]
    waiting = {
        "evening-sitting-out": [person for person in last.sitting_out if person in evening.here],
        "evening-latecomers": evening.latecomers,
    }
    return paragraphs(
        bold(tr("evening-game", number=last.number)),
        *(_table(table, playing.get(table.id), tr, links) for table in last.tables),
        lines(*(tr(key, names=_names(evening, who, tr)) for key, who in waiting.items() if who)),
    )


def _table(table: EveningTable, live: TableView | None, tr: Translator, links: Links) -> Markup:
    names, result = table.names(tr.language), table.result
    if result:
        teams, scores = [*result.teams], result.scores
    else:
        assert live
        teams = [*map(tuple, rules_of(live.game).teams(live.settings.options, len(names)))]
        scores = live.view.scores if live.view else (0,) * len(names)

    def side(seats: tuple[int, ...]) -> Markup:
        players, score = " & ".join(names[seat] for seat in seats), f"{scores[seats[0]]:,}"
        crown = "👑 " if result and seats[0] in result.winners else ""
        return Markup("{}{} {}").format(crown, players, bold(score.replace("-", "−")))

    status = "evening-unconfirmed" if live and live.confirmers else f"page-stage-{table.status}"
    heading = dotted(link(f"📺 #{table.id}", links.table(table.key)), tr(status))
    sides = [side(seats) for seats in teams]
    return lines(heading, *sides) if len(sides) == 2 else lines(heading, dotted(*sides))


def _standings(evening: EveningView, tr: Translator) -> Markup:
    rows = [
        Markup("{} {} {} ({})").format(
            _MEDALS.get(each.place, f"{each.place}."),
            evening.name(each.person, tr.language),
            bold(_signed(each.points)),
            dotted(
                tr("stats-wins", games=each.games, wins=each.wins),
                _signed(each.margin) if each.margin else None,
            ),
        )
        for each in evening.standings
    ]
    return lines(bold(tr("evening-standings")), *rows) if rows else Markup()


def _next_step(evening: EveningView, tr: Translator) -> list[str]:
    steps = []
    if evening.unreached:
        steps.append(tr("evening-unreached", names=_names(evening, evening.unreached, tr)))
    if evening.unfinished:
        return steps
    sizes, ready = rules_of(evening.game).seats(evening.settings.options), len(evening.ready)
    if not (counts := people_at_tables(ready, sizes, computers=evening.computers)):
        least = 2 if evening.computers else sizes[0]
        return [*steps, tr("lobby-short", missing=least - ready)]
    computers, out = sum(max(sizes[0] - count, 0) for count in counts), ready - sum(counts)
    plan = dotted(
        tr("evening-plan", people=ready, tables=len(counts)),
        tr("evening-plan-computers", count=computers) if computers else None,
        tr("evening-plan-out", count=out) if out else None,
    )
    who = "evening-anybody-begins" if evening.anybody_hosts else "evening-host-begins"
    return [*steps, plan, tr(who, host=evening.name(evening.host, tr.language))]


def _buttons(evening: EveningView, tr: Translator, links: Links) -> list[list[Button]]:
    """Rows are counted from the bottom, so those that come and go are at the top."""
    rows = []
    if evening.unreached:
        rows.append([Button(tr("button-open-bot"), url=links.private_chat())])
    if evening.unfinished:
        rows.append([Button(tr("button-play"), url=links.private_chat())])
    else:
        rows.append([begin_button(evening, tr, "success")])
    join = at(evening, tr("button-join"), "join", style="primary")
    rows.append([join, at(evening, tr("button-leave"), "leave")])
    watch = Button(tr("button-watch"), url=links.evening(evening.key))
    menu = at(evening, tr("button-menu"), "menu")
    return [*rows, [watch, menu] if reach_of(links.viewer) == "world" else [menu]]


def begin_button(evening: EveningView, tr: Translator, style: Style | None = None) -> Button:
    number = len(evening.sets) + 1
    return at(evening, tr("evening-begin", number=number), "begin", number, style=style)


# Answers to commands


def which_game(tr: Translator) -> Screen:
    def button(name: str, *words: str) -> Button:
        return once(command(game_name(name, tr), "evening", *words))

    rows = [[button(game, game) for game in GAMES]]
    rows += [[button(sheet, game, SHEET_WORD)] for game, sheet in SHEETS.items()]
    return Screen(lines(tr("evening-which-game")), rows)


def options_of(evening: EveningView, tr: Translator) -> list[list[Item]]:
    """For each option that the host may set, its choices."""
    rows = [choices_of(evening.game, evening.settings, option, tr) for option in _on_offer(evening)]
    fill = [
        Item("set", tr(f"evening-computers-{on}".lower()), (COMPUTERS, on), on == evening.computers)
        for on in (True, False)
    ]
    return [*rows, fill] if has_computers(evening.game) else rows


def menu(evening: EveningView, person: int, tr: Translator) -> Screen:
    """The host has it all. Anybody else is offered the end, which is also an admin's to make."""
    rows = []
    if hosting := evening.may_host(person):
        for choices in options_of(evening, tr):
            rows += packed(
                stay(at(evening, "✓ " * c.chosen + c.label, c.name, *c.words)) for c in choices
            )
        rows += packed((kick_button(evening, p, tr) for p in evening.here if p != person), 3)
        rows += [[once(begin_button(evening, tr))]] if evening.unfinished else []
    rows.append([once(at(evening, tr("evening-end"), "end")), cancel(tr, "button-close")])
    host = evening.name(evening.host, tr.language)
    note = tr("evening-menu") if hosting else tr("host-only", host=host)
    return Screen(paragraphs(lines(bold(title(evening, tr)), note), tr("evening-scoring")), rows)


def kick_button(evening: EveningView, person: int, tr: Translator) -> Button:
    label = with_name("✕ {}".format, evening.name(person, tr.language))
    return at(evening, label, "kick", evening.here.index(person) + 1, person)


def unfinished_tables(evening: EveningView) -> str:
    return ", ".join(f"#{table.id}" for table in evening.unfinished)


def sitting_out(evening: EveningView, tr: Translator, links: Links) -> Screen:
    """For the private chat of somebody who has no seat in this game."""
    last = evening.sets[-1]
    tables = (
        link(f"📺 {', '.join(table.names(tr.language))}", links.table(table.key))
        for table in last.tables
    )
    text = paragraphs(
        lines(bold(title(evening, tr)), tr("evening-you-sit-out", number=last.number)),
        lines(*tables, link(tr("evening-page"), links.evening(evening.key))),
    )
    return Screen(text)


def summary(evening: EveningView, person: int, tr: Translator) -> str:
    """Short enough for a pop-up."""
    own = next((each for each in evening.standings if each.person == person), None)
    leaders = _names(evening, evening.leaders[:4], tr) + "…" * bool(evening.leaders[4:])
    top = "evening-leading" if evening.stage.is_open else "evening-winners"
    parts = [
        own and tr("evening-own-place", place=own.place, points=_signed(own.points)),
        leaders and tr(top, names=leaders, count=len(evening.leaders)),
        evening.unfinished and tr("evening-still-playing", tables=unfinished_tables(evening)),
    ]
    return "\n".join(str(part) for part in parts if part) or tr("evening-no-winner")
