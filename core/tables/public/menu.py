"""What somebody may do at a table now, beside moving. The chat and the app both draw this list."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from core.games import Option, Seat, Value, is_sheet, rules_of
from core.lessons import LESSONS
from core.players import has_computers
from core.players.review import reviewable
from core.tables.public.option_words import choice_label
from core.tables.public.settings import (
    LEVEL,
    PACE,
    RATED,
    TURN,
    Pace,
    Settings,
    can_concede,
    other_sizes,
    table_options,
    teams_on_offer,
    value_of,
)
from core.tables.public.views import ClaimView, Stage, TableView
from core.text import Translator


class Item(NamedTuple):
    """A command, with the words that it takes."""

    name: str
    label: str
    words: tuple[Value, ...] = ()
    chosen: bool = False
    about: str = ""
    """The name in the label, which a narrow button may shorten."""

    @property
    def line(self) -> str:
        return " ".join([self.name, *(str(word).lower() for word in self.words)])


class Setting(NamedTuple):
    option: Option
    is_switch: bool
    choices: list[Item]


class Menu(NamedTuple):
    settings: list[Setting]
    """Those that the reader may change."""
    items: list[Item]

    def named(self, *names: str) -> list[Item]:
        return [item for name in names for item in self.items if item.name == name]

    def offers(self, line: str) -> bool:
        choices = [item for setting in self.settings for item in setting.choices]
        return any(item.line == line for item in (*choices, *self.items))


def menu_of(table: TableView, tr: Translator) -> Menu:
    if table.practice:
        return Menu([], list(_at_practice(table, table.practice.lesson, tr)))
    if not table.stage.is_open:
        return Menu([], list(_afterwards(table, tr)))
    items = _in_lobby(table, tr) if table.stage is Stage.LOBBY else _in_play(table, tr)
    return Menu(settings_of(table, tr) if table.may_host else [], list(items))


def bar_to_review(table: TableView) -> str | None:
    """Why this table can never have a review, as a refusal's reason."""
    if table.practice:
        return "practice-no-review"
    if not reviewable(table.game, table.settings.options):
        return "review-not-offered"
    return None if table.settings.reveal else "review-secrets-kept"


def settings_of(table: TableView, tr: Translator) -> list[Setting]:
    """The options that matter to this table, and can still be changed."""
    rules, own = rules_of(table.game), table_options(table.game)
    matters = {
        PACE: True,
        TURN: table.settings.pace is Pace.LIVE,
        LEVEL: any(not seat.person for seat in table.seats),
    }
    choices = [option for option in own if matters.get(option)]
    switches = list(rules.display_options)
    if table.stage is Stage.LOBBY:
        choices = [*(o for o in rules.options if o.applies(table.settings.options)), *choices]
        switches = [option for option in own if isinstance(option.default, bool)]
        switches = [option for option in switches if table.group or option != RATED]
    return [
        Setting(option, option in switches, choices_of(table.game, table.settings, option, tr))
        for option in (*choices, *switches)
    ]


def choices_of(game: str, settings: Settings, option: Option, tr: Translator) -> list[Item]:
    chosen = value_of(settings, option)
    values = option.choices if chosen in option.choices else (*option.choices, chosen)
    return [
        Item(
            "set",
            choice_label(game, option, value, tr),
            (option.name, value),
            chosen == value,
        )
        for value in values
    ]


def _in_lobby(table: TableView, tr: Translator) -> Iterator[Item]:
    """The group's board offers the start too, since it cannot tell who will tap."""
    if table.me is None or table.may_host:
        yield from _starts(table, tr)
    sheet, mine = is_sheet(table.game), None if table.me is None else table.seats[table.me].team
    teams = teams_on_offer(table.game, table.settings, len(table.seats)) if table.group else ()
    # A sheet's sides are real ones, so its board lets people join the right one at once.
    for team in range(len(teams)) if sheet or table.me is not None else ():
        yield Item("team", tr("lobby-team", team=ascii_uppercase[team]), (team,), team == mine)
    if table.me is None:
        yield Item("join", tr("button-join"))
        return
    if teams:
        yield Item("team", tr("button-any-team"), (), mine is None)
    name, filler = ("guests", "guest") if sheet else ("addbot", "computer")
    fillers = sum(seat.person is None for seat in table.seats)
    most = rules_of(table.game).seats(table.settings.options)[-1]
    if len(table.seats) < most and (sheet or has_computers(table.game)):
        yield Item(name, tr(f"button-add-{filler}"), (fillers + 1,))
    if fillers:
        yield Item(name, tr(f"button-remove-{filler}"), (fillers - 1,))
    for number, seat in enumerate(table.seats):
        if table.may_host and seat.person and number != table.me:
            yield _about("kick", seat.name, tr, number + 1, seat.person.id)
    if table.game in LESSONS:
        yield Item("learn", tr("button-learn-game"), (table.game,))
    yield Item("leave", tr("button-leave"))


def _starts(table: TableView, tr: Translator) -> Iterator[Item]:
    seated, sizes = len(table.seats), rules_of(table.game).seats(table.settings.options)
    if seated > sizes[-1]:
        for option, choice, fit in other_sizes(table.game, table.settings):
            if seated <= fit[-1]:
                name = choice_label(table.game, option, choice, tr)
                label = tr("button-variant", name=name, missing=max(fit[0] - seated, 0))
                yield Item("set", label, (option.name, choice))
        yield Item("split", tr("button-evening"))
    elif seated >= sizes[0]:
        yield Item("begin", tr("button-start"))
    elif is_sheet(table.game) or has_computers(table.game):
        label = "sheet-start-filled" if is_sheet(table.game) else "button-start-filled"
        yield Item("begin", tr(label, missing=sizes[0] - seated), ("fill",))


def _in_play(table: TableView, tr: Translator) -> Iterator[Item]:
    """Without a seat, anybody may nudge, and a group's admin may end the game."""
    if table.view and table.confirmers and table.me in (None, *table.confirmers):
        yield Item("confirm", tr("button-confirm"), (table.view.moves,))
    for seat in people_awaited(table) if has_computers(table.game) else ():
        yield _about("skip", tr.names[seat], tr, seat)
    names = ["nudge"] if set(people_awaited(table)) - {table.me} else []
    if table.me is not None:
        for claim in table.claims:
            yield from answers_to(claim, tr)
        names += ["withdraw"] * (table.me in (*table.end_votes, *table.concede_votes))
        names += ["resume" if table.stage is Stage.PAUSED else "pause", "leave"]
        names += ["concede"] * can_concede(table.game, table.settings, len(table.seats))
        names += ["review"] * bool(table.view and table.view.news and not bar_to_review(table))
    yield from (Item(name, tr(f"button-{name}")) for name in (*names, "end"))


def _afterwards(table: TableView, tr: Translator) -> Iterator[Item]:
    names = ("standings", "next") if table.evening else ("rematch",)
    yield from (Item(name, tr(f"button-{name}")) for name in names)
    if table.result and not bar_to_review(table):
        yield Item("review", tr("button-review"))


def _at_practice(table: TableView, lesson: bool, tr: Translator) -> Iterator[Item]:
    if table.stage is Stage.PAUSED:
        yield Item("resume", tr("button-resume"))
    if table.stage.is_open:
        yield Item("leave", tr("button-lesson-leave" if lesson else "button-again-leave"))
    elif lesson:
        yield Item(table.game, tr("button-lesson-game"), ("easy",))
        yield Item("again", tr("button-lesson-again"))
    else:
        yield Item("again", tr("button-again-more"))


def answers_to(claim: ClaimView, tr: Translator) -> list[Item]:
    return [_about(name, claim.name, tr, claim.seat, claim.person) for name in ("agree", "decline")]


def _about(name: str, whom: str, tr: Translator, *words: Value) -> Item:
    return Item(name, tr(f"button-{name}", name=whom), words, about=whom)


def people_awaited(table: TableView) -> list[Seat]:
    return [n for n in table.awaited if table.seats[n].person and not table.seats[n].away]
