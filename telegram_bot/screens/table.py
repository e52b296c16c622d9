"""A table in a chat, at any stage: a game's own screen, with the table's frame around it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from markupsafe import Markup

from core.games import View, is_sheet
from core.tables.public.menu import bar_to_review, menu_of
from core.tables.public.settings import Pace
from core.tables.public.views import Stage, TableView
from core.text import Translator, narrator_of
from telegram_bot.screens import attendance, practice, screens_of
from telegram_bot.screens.controls import app_rows, at, button_for, title, watch_button
from telegram_bot.screens.links import Links
from telegram_bot.screens.lobby import lobby
from telegram_bot.screens.parts import (
    Button,
    Row,
    Screen,
    bold,
    dotted,
    italic,
    lines,
    link,
    paragraphs,
)
from telegram_bot.screens.protocol import ScreenContext
from telegram_bot.screens.stats import new_ratings


class Notification(NamedTuple):
    """Something that is worth a notification, once."""

    name: str = ""
    urging: str = ""
    """Changes when the same occasion is worth another: a warning, a nudge."""
    patient: bool = False
    """Someone who seems to be looking need not be rung at once."""


class Display(NamedTuple):
    screen: Screen
    notification: Notification
    told: int = 0
    """How many milestones the game has had."""
    news: tuple[Markup, ...] = ()
    """Those of them that the reader has not heard."""
    restored: Markup = Markup()
    """What to tell the reader first, after a restore."""
    news_rows: Sequence[Row] = ()
    """The buttons under the news."""


def screen_context(table: TableView, tr: Translator) -> ScreenContext[View]:
    assert table.view
    return ScreenContext(
        table.id,
        table.view,
        tr,
        table.draft,
        table.presets,
        table.warned,
        table.last_move,
        frozenset(n for n, seat in enumerate(table.seats) if seat.away or not seat.person),
        table.settings.pace is not Pace.LIVE,
        table.settings.display,
        table.result.places if table.result else (),
    )


def notification_of(table: TableView) -> Notification:
    if table.stage is not Stage.PLAYING:
        quiet = table.stage is Stage.CLOSED or (table.stage is Stage.LOBBY and table.me is not None)
        quiet |= table.stage is Stage.ENDED and bool(table.practice and not table.practice.done)
        moves = table.view.moves if table.view else 0
        return Notification("" if quiet else f"{table.stage}{moves}")
    if table.me is None:
        return Notification("playing")
    if table.seats[table.me].away:
        return Notification("away")
    if table.view and table.me in table.confirmers:
        return Notification(f"confirm{table.view.moves}", patient=True)
    if table.on_me and table.view and (prompt := table.view.question):
        urging = f"{table.nudges}{'!' * table.warned}"
        return Notification(str(prompt), urging, patient=not table.warned)
    return Notification()


def display(
    table: TableView, language: str, links: Links, group: str = "", heard: int | None = None
) -> Display:
    """The board, from the public's view; a private screen, from a player's."""
    table = table.in_language(language)
    tr = table.translator(language)
    heading = title(table, tr, group)
    if table.stage is Stage.LOBBY:
        screen = lobby(table, tr, links, heading)
    elif table.stage is Stage.CLOSED:
        screen = Screen(lines(bold(heading), tr("stage-closed")))
    elif table.stage.is_open:
        screen = _in_play(table, tr, links, heading)
    else:
        screen = _ending(table, tr, links, heading)
    restored = lines(italic(heading), tr("table-restored"))
    if not (table.view and (tell := screens_of(table.game).news)):
        return Display(screen, notification_of(table), restored=restored)
    ctx, milestones = screen_context(table, tr), table.view.news
    # Each is replayed from the move after the one before it: a round, from its deal.
    starts = (1, *(event.move + 1 for event in milestones))
    news = tuple(
        lines(
            dotted(italic(heading), link(tr("link-replay"), links.table(table.key, starts[n]))),
            tell(ctx, milestones[n]),
        )
        for n in range(len(milestones) if heard is None else heard, len(milestones))
    )
    rows = _round_review(table, len(milestones), tr) if news else []
    return Display(screen, notification_of(table), len(milestones), news, restored, rows)


def _round_review(table: TableView, number: int, tr: Translator) -> list[Row]:
    """The last round's result is followed by the game's, which offers the whole review."""
    if bar_to_review(table) or not table.stage.is_open:
        return []
    return [[at(table, tr("button-review-round", round=number), "review", number)]]


def _in_play(table: TableView, tr: Translator, links: Links, heading: str) -> Screen:
    screens, ctx = screens_of(table.game), screen_context(table, tr)
    body = screens.board(ctx) if table.me is None else screens.hand(ctx)
    confirm = menu_of(table, tr).named("confirm") if table.confirmers else ()
    rows = [*([button_for(table, item, "success")] for item in confirm), *body.rows]
    banner = table.unconfirmed(tr)
    if table.stage is Stage.PAUSED:
        banner = tr(f"paused-{table.pause}")
        rows = [[at(table, tr("button-resume"), "resume", style="success")]]
    elif table.me is not None and table.seats[table.me].away:
        banner = tr("away-you")
        rows = [[at(table, tr("button-back"), "back", style="success")]]
    text = paragraphs(
        lines(italic(heading), banner and bold(banner), body.text),
        practice.guidance(table, tr),
        lines(*attendance.notes(table, tr, links), _clock(table, tr)),
    )
    return Screen(text, [*rows, *_footer(table, tr, links)])


def _clock(table: TableView, tr: Translator) -> str:
    """Telegram shows it in each reader's own time, so it needs no edits."""
    concerned = table.awaited if table.me is None else table.on_me
    if table.deadline is None or not concerned:
        return ""
    live = table.settings.pace is Pace.LIVE
    moment = datetime.fromtimestamp(table.deadline, UTC)
    time = Markup('<tg-time unix="{}" format="{}">{} UTC</tg-time>').format(
        int(table.deadline),
        "r" if live else "wt",
        f"{moment:%H:%M:%S}" if live else f"{moment:%m-%d %H:%M}",
    )
    return Markup("{} {}").format(tr("clock-warned" if table.warned else "clock"), time)


def _footer(table: TableView, tr: Translator, links: Links) -> list[Row]:
    if table.practice and table.practice.lesson:
        return [*app_rows(table, tr, links), practice.footer(table, tr)]
    log, menu = (at(table, tr(f"button-{name}"), name) for name in ("log", "menu"))
    always = [log, watch_button(table, tr, links), menu]
    if table.me is not None:
        hint = [at(table, tr("button-hint"), "hint")] if table.settings.hints else []
        return [*app_rows(table, tr, links), [*hint, *always]]
    if is_sheet(table.game):
        return [[Button(tr("sheet-enter"), url=links.private_chat())], always]
    play = Button(tr("button-play"), url=links.private_chat())
    peek = own if tr.knows(own := f"{table.game}-peek") else "button-peek"
    return [[play, at(table, tr(peek), "peek")], always]


def _ending(table: TableView, tr: Translator, links: Links, heading: str) -> Screen:
    assert table.result
    winners = [table.result_names[seat] for seat in table.result.winners]
    verdict = tr("end-winners", names=", ".join(winners), count=len(winners))
    if table.view:
        standings = screens_of(table.game).standings(screen_context(table, tr))
    else:
        scores = zip(table.names, table.result.scores, strict=True)
        standings = lines(*(f"{name}: {score:,}" for name, score in scores))
    if table.practice:
        return practice.ending(table, tr, heading, standings)
    best = table.highlights[0] if table.highlights else None
    text = paragraphs(
        lines(
            italic(heading),
            bold(verdict if winners else tr("end-early")),
            attendance.conceded(table, tr),
        ),
        standings,
        lines(*table.handover_notes(tr)),
        new_ratings(table, tr),
        lines(
            f"✨ {narrator_of(table.game).tell(best, tr)}" if best else None,
            links.table(table.key, best.move if best else None),
        ),
    )
    menu = menu_of(table, tr)
    rematch = [button_for(table, item, "primary") for item in menu.named("rematch", "standings")]
    log = [at(table, tr("button-log"), "log")] if table.view else []
    review = [[button_for(table, item)] for item in menu.named("review")]
    following = [[button_for(table, item)] for item in menu.named("next")]
    return Screen(text, [*following, [*rematch, *log, watch_button(table, tr, links)], *review])
