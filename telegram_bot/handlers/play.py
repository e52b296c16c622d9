"""Playing: a game's buttons, typed moves, a look at one's hand, and hints."""

from functools import partial

from core.games import Refusal, View
from core.tables.play import answer
from core.tables.table import Table
from core.tables.views import Stage, TableView
from core.text import narrator_of
from telegram_bot.delivery.live_message import LiveMessage
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_own_table, own_tables
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import title, translator_for
from telegram_bot.screens.menus import cancel
from telegram_bot.screens.parts import Button, Screen, lines
from telegram_bot.screens.protocol import CallbackData, ScreenContext, TapResult
from telegram_bot.screens.table import notification_of, screen_context

READING_TIME = 1.5
"""Text that comes sooner than this after a new question may have been typed for the old one."""


async def tap(ctx: UpdateContext) -> None:
    assert ctx.query
    callback = CallbackData.parse(ctx.query.data or "")
    live = await ctx.services.delivery.live(callback.table, ctx.person.id)
    try:
        result = await _press(ctx, callback, live)
    except Refusal:
        if live:
            live.touch(urgent=True)
        raise
    finally:
        if live and ctx.message and not ctx.group and ctx.message != live.shown.message:
            # A question about typed text, or a copy left by a send that timed out.
            live.shown.to_delete.append(ctx.message)
            live.touch()
    ctx.answer(result.toast)


async def _press(ctx: UpdateContext, callback: CallbackData, live: LiveMessage | None) -> TapResult:
    person, habits = ctx.person, dict[str, str]()

    def request(table: Table) -> TapResult:
        table.seated(person.id)
        view = ctx.table = table.view(person.id)
        table.require(Stage.PLAYING)
        if not (view.view and view.view.is_open(callback.prompt)):
            raise Refusal("button-stale")
        result = screens_of(view.game).tap(_screen_context(ctx, view), callback)
        answer(table, person.id, result.move, result.draft, {**result.orders, **result.habits})
        habits.update(result.habits)
        return result

    if live:
        live.notifier.tapped_at = ctx.services.tables.clock.now()
    return await ctx.change(
        callback.table, request, partial(ctx.services.people.remember, person, habits)
    )


def _screen_context(ctx: UpdateContext, table: TableView) -> ScreenContext[View]:
    return screen_context(table, translator_for(table, ctx.language))


async def typed(ctx: UpdateContext) -> None:
    """Text belongs to no prompt, so it counts as a move only where it can mean nothing else."""
    playing = [table for table in await own_tables(ctx) if table.stage is Stage.PLAYING]
    if not (tables := [table for table in playing if table.on_me] or playing):
        raise Refusal("typed-no-game")
    readings = _readings(ctx, tables)
    table, button = readings[0]
    ctx.table, live = table, await ctx.services.delivery.live(table.id, ctx.person.id)
    if len(tables) == len(readings) == 1 and live and _has_read(ctx, live, table):
        await _press(ctx, CallbackData.parse(button.data), live)
        live.repost()
        return
    tr = ctx.tr
    rows = [[b._replace(label=f"#{t.id} {b.label}") if len(tables) > 1 else b] for t, b in readings]
    about = dict.fromkeys(title(table, tr) for table, _ in readings)
    ctx.reply(Screen(lines(*about, tr("typed-confirm")), [*rows[:20], [cancel(tr)]]))


def _readings(ctx: UpdateContext, tables: list[TableView]) -> list[tuple[TableView, Button]]:
    readings: list[tuple[TableView, Button]] = []
    refusal = Refusal("typed-no-game")
    for table in tables:
        ctx.table = table
        try:
            buttons = screens_of(table.game).typed(_screen_context(ctx, table), ctx.line[0])
            readings += [(table, button) for button in buttons]
        except Refusal as why_not:
            refusal = why_not
    if not readings:
        raise refusal
    return readings


def _has_read(ctx: UpdateContext, live: LiveMessage, table: TableView) -> bool:
    clock, (question, since) = ctx.services.tables.clock, live.asked
    if not question and live.current:
        return True
    return question == notification_of(table).name and clock.now() >= since + clock.span(
        READING_TIME
    )


async def _my_game(ctx: UpdateContext) -> TableView:
    # Typed in a group, the answer would be a message for everyone to read.
    if ctx.group and not ctx.query:
        raise Refusal("private-only")
    table = await find_own_table(ctx, lambda table: table.on_me)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    return table


async def peek(ctx: UpdateContext) -> None:
    table = await _my_game(ctx)
    ctx.say(screens_of(table.game).peek(_screen_context(ctx, table)), alert=True)


async def hint(ctx: UpdateContext) -> None:
    table = await _my_game(ctx)
    if not table.settings.hints:
        raise Refusal("hints-off")
    if not ((view := table.view) and view.question):
        raise Refusal("hint-not-asked")

    async def advise() -> None:
        decision = await ctx.services.think(table.game, "hard", view, 0)
        assert decision
        tr = ctx.toast_tr
        advice = narrator_of(table.game).phrase(decision.move, tr)
        reason = tr(decision.reason) if decision.reason else ""
        ctx.say(f"💡 {advice}\n{reason}".strip(), alert=True)

    ctx.afterwards.append(advise)
