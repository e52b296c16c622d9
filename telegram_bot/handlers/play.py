"""Playing: a game's buttons, typed moves, a look at one's hand, and hints."""

from functools import partial

from core.games import Refusal, View
from core.tables.play import answer
from core.tables.table import Table
from core.tables.views import Stage, TableView
from core.text import narrator_of
from telegram_bot.delivery.panel import Panel
from telegram_bot.handlers.choosing import own_table, own_tables
from telegram_bot.handlers.visit import Visit
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import title, translator_for
from telegram_bot.screens.menus import cancel
from telegram_bot.screens.parts import Button, Screen, lines
from telegram_bot.screens.scene import Meaning, Reaction, Scene
from telegram_bot.screens.table import occasion_of, scene_of

READING_TIME = 1.5
"""Text that comes sooner than this after a new question may have been typed for the old one."""


async def tap(visit: Visit) -> None:
    assert visit.query
    meaning = Meaning.parse(visit.query.data or "")
    panel = await visit.services.rooms.panel(meaning.table, visit.person.id)
    try:
        reaction = await _press(visit, meaning, panel)
    except Refusal:
        if panel:
            panel.touch(urgent=True)
        raise
    finally:
        if panel and visit.message and not visit.group and visit.message != panel.shown.message:
            # A question about typed text, or a copy left by a send that timed out.
            panel.shown.litter.append(visit.message)
            panel.touch()
    visit.answer(reaction.toast)


async def _press(visit: Visit, meaning: Meaning, panel: Panel | None) -> Reaction:
    person, habits = visit.person, dict[str, str]()

    def request(table: Table) -> Reaction:
        table.seated(person.id)
        view = visit.table = table.view(person.id)
        table.require(Stage.PLAYING)
        if not (view.view and view.view.is_open(meaning.prompt)):
            raise Refusal("button-stale")
        reaction = screens_of(view.game).tap(_scene(visit, view), meaning)
        answer(
            table, person.id, reaction.move, reaction.draft, {**reaction.orders, **reaction.habits}
        )
        habits.update(reaction.habits)
        return reaction

    if panel:
        panel.bell.tapped_at = visit.services.tables.clock.now()
    return await visit.change(
        meaning.table, request, partial(visit.services.people.remember, person, habits)
    )


def _scene(visit: Visit, table: TableView) -> Scene[View]:
    return scene_of(table, translator_for(table, visit.language))


async def typed(visit: Visit) -> None:
    """Text belongs to no prompt, so it counts as a move only where it can mean nothing else."""
    playing = [table for table in await own_tables(visit) if table.stage is Stage.PLAYING]
    if not (tables := [table for table in playing if table.on_me] or playing):
        raise Refusal("typed-no-game")
    readings = _readings(visit, tables)
    table, button = readings[0]
    visit.table, panel = table, await visit.services.rooms.panel(table.id, visit.person.id)
    if len(tables) == len(readings) == 1 and panel and _has_read(visit, panel, table):
        await _press(visit, Meaning.parse(button.data), panel)
        panel.sink()
        return
    tr = visit.tr
    rows = [[b._replace(label=f"#{t.id} {b.label}") if len(tables) > 1 else b] for t, b in readings]
    about = dict.fromkeys(title(table, tr) for table, _ in readings)
    visit.reply(Screen(lines(*about, tr("typed-confirm")), [*rows[:20], [cancel(tr)]]))


def _readings(visit: Visit, tables: list[TableView]) -> list[tuple[TableView, Button]]:
    readings: list[tuple[TableView, Button]] = []
    refusal = Refusal("typed-no-game")
    for table in tables:
        visit.table = table
        try:
            buttons = screens_of(table.game).typed(_scene(visit, table), visit.line[0])
            readings += [(table, button) for button in buttons]
        except Refusal as why_not:
            refusal = why_not
    if not readings:
        raise refusal
    return readings


def _has_read(visit: Visit, panel: Panel, table: TableView) -> bool:
    clock, (question, since) = visit.services.tables.clock, panel.asked
    if not question and panel.current:
        return True
    return question == occasion_of(table).name and clock.now() >= since + clock.span(READING_TIME)


async def _my_game(visit: Visit) -> TableView:
    # Typed in a group, the answer would be a message for everyone to read.
    if visit.group and not visit.query:
        raise Refusal("private-only")
    table = await own_table(visit, lambda table: table.on_me)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    return table


async def peek(visit: Visit) -> None:
    table = await _my_game(visit)
    visit.say(screens_of(table.game).peek(_scene(visit, table)), alert=True)


async def hint(visit: Visit) -> None:
    table = await _my_game(visit)
    if not table.settings.hints:
        raise Refusal("hints-off")
    if not ((view := table.view) and view.question):
        raise Refusal("hint-not-asked")

    async def advise() -> None:
        decision = await visit.services.think(table.game, "hard", view, 0)
        assert decision
        tr = visit.toast_tr
        advice = narrator_of(table.game).phrase(decision.move, tr)
        reason = tr(decision.reason) if decision.reason else ""
        visit.say(f"💡 {advice}\n{reason}".strip(), alert=True)

    visit.afterwards.append(advise)
