"""Playing: a game's buttons, typed moves, a look at one's hand, and hints."""

import asyncio
from functools import partial

from core.games import Refusal, View
from core.tables.public.views import Stage, TableView
from core.text import explain
from telegram_bot.handlers.context import LONGEST_TOAST, UpdateContext
from telegram_bot.handlers.find_table import find_own_table, find_table, own_tables, seated
from telegram_bot.screens import screens_of
from telegram_bot.screens.controls import at, clipped, once, title
from telegram_bot.screens.hints import hint_lines
from telegram_bot.screens.log import log
from telegram_bot.screens.parts import Button, Screen, lines, units
from telegram_bot.screens.protocol import CallbackData, ScreenContext
from telegram_bot.screens.refused_taps import whose_turn, why_closed
from telegram_bot.screens.table import screen_context
from telegram_bot.screens.widths import room, shortened

_LONGEST_ECHO = 40
_LONGEST_SPIN = 8
"""Seconds that a tap waits for its hint. Telegram takes no answer to a much older one."""


async def tap(ctx: UpdateContext) -> None:
    assert ctx.query
    callback, delivery = CallbackData.parse(ctx.query.data or ""), ctx.services.delivery
    table, me, message = callback.table, ctx.person.id, None if ctx.group else ctx.message
    # A question about typed text goes once it is answered, and leaves that text at the end.
    below = message and not await delivery.is_screen(table, me, message)
    on_screen = not below or await delivery.is_sending(table, me)
    await delivery.tapped(table, me, message)
    try:
        ctx.answer(await _press(ctx, callback, on_screen=on_screen))
    except Refusal:
        await delivery.refresh(table, me)
        raise
    finally:
        if below:
            await delivery.repost(table, me)


async def _press(ctx: UpdateContext, callback: CallbackData, *, on_screen: bool = False) -> str:
    """Returns the toast."""
    table = ctx.table = await ctx.tables.look(callback.table, ctx.person.id)
    try:
        table.require_open(callback.prompt)
    except Refusal as refusal:
        if refusal.reason != "button-stale":
            raise
        raise Refusal("closed", why=why_closed(table, callback.prompt, ctx.toast_tr)) from None
    result = screens_of(table.game).tap(_screen_context(ctx, table), callback)
    decides = result.move or result.presets or result.preferences
    delivery = ctx.services.delivery
    if decides and on_screen and await delivery.holds_back(table.id, ctx.reader, str(callback)):
        raise Refusal("button-changed")
    submit = partial(ctx.tables.submit, table.id, ctx.actor, callback.prompt, result.move)
    await submit(draft=result.draft, presets=result.presets, preferences=result.preferences)
    return result.toast


def _screen_context(ctx: UpdateContext, table: TableView) -> ScreenContext[View]:
    return screen_context(table, table.translator(ctx.language))


async def typed(ctx: UpdateContext, written: float) -> None:
    """Text names no prompt, so it is a move only if it could mean nothing else when `written`."""
    mine = await own_tables(ctx)
    playing = [table for table in mine if table.stage is Stage.PLAYING]
    paused = [table for table in mine if table.stage is Stage.PAUSED]
    tables = [table for table in playing if table.on_me] or playing
    if not (tables or paused):
        raise Refusal("typed-no-game")
    try:
        if not tables:
            raise Refusal("stage-paused")
        await _take_typed(ctx, tables, written)
    except Refusal as refusal:
        # As a message of its own, it would be pushed out of sight by the screen that follows.
        table = ctx.table or paused[-1]
        why = explain(refusal, ctx.tr, table.game)
        if f"“{_echo(ctx)}”" not in why:
            why = ctx.tr("typed-refused", text=_echo(ctx), why=why)
        await ctx.services.delivery.repost(table.id, ctx.person.id, note=why)


async def ask_again(ctx: UpdateContext) -> None:
    """After a plain answer to a private command, bring down one question that awaits its sender."""
    if ctx.replied_plainly and ctx.sender and not ctx.group:
        awaiting = [table.id for table in await own_tables(ctx) if table.on_me]
        for table in awaiting[-1:]:
            await ctx.services.delivery.repost(table, ctx.person.id)


async def _take_typed(ctx: UpdateContext, tables: list[TableView], written: float) -> None:
    readings = _readings(ctx, tables)
    table, button = readings[0]
    ctx.table, delivery, me = table, ctx.services.delivery, ctx.person.id
    in_time = await _written_for(ctx, table, button, written) if len(tables) == 1 else True
    if len(tables) == len(readings) == 1 and in_time:
        await delivery.typed(table.id, me)
        await _press(ctx, CallbackData.parse(button.data))
        await delivery.repost(table.id, me)
        return
    tr = ctx.tr
    rows = [
        [b._replace(label=shortened(f"#{t.id} {b.label}", room(1))) if len(tables) > 1 else b]
        for t, b in readings
    ]
    # Cancelling brings the table's own question down below the typed text.
    back = once(at(table, tr("button-cancel"), "status"))
    about = dict.fromkeys(title(table, tr) for table, _ in readings)
    question = tr("typed-confirm") if in_time else tr("typed-confirm-late", text=_echo(ctx))
    ctx.reply(Screen(lines(*about, question), [*rows[:20], [back]]))


async def _written_for(ctx: UpdateContext, table: TableView, button: Button, date: float) -> bool:
    """At that date the chat was asking this button's question, and no other table's."""
    delivery, people, me = ctx.services.delivery, ctx.tables.people, ctx.person.id
    latest = await people.last_game(me, None), await people.last_table(me)
    for other in {*await people.open_tables(me), *latest}:
        if other and other != table.id and await delivery.may_have_asked(other, me, date):
            return False
    return await delivery.had_read(table, me, CallbackData.parse(button.data).prompt, date)


def _echo(ctx: UpdateContext) -> str:
    return clipped(" ".join(ctx.line[0].split()), _LONGEST_ECHO)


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


async def turn(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    table.stage.require(Stage.PLAYING)
    tr = ctx.toast_tr
    match ctx.words:
        case name, value if tr.knows(key := f"{table.game}-idle-{name}"):
            ctx.say(tr(key, value=value))
        case _:
            ctx.say(whose_turn(table, tr) or tr("turn-nobody"))


async def _my_game(ctx: UpdateContext) -> TableView:
    # Typed in a group, the answer would be a message for everyone to read.
    if ctx.group and not ctx.query:
        raise Refusal("private-only")
    table = await find_own_table(ctx, lambda table: table.on_me)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    return table


async def peek(ctx: UpdateContext) -> None:
    table = await _my_game(ctx)
    if not (secrets := screens_of(table.game).peek):
        raise Refusal("button-unknown")
    ctx.say(secrets(_screen_context(ctx, table)), alert=True)


async def show_log(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, or_last=True)
    if not table.view:
        raise Refusal(f"stage-{table.stage}")
    if ctx.reader:
        # They are looking, so their question need not ring, which would push the log away.
        await ctx.services.delivery.typed(table.id, ctx.reader)
    # A group reads the public's log, whoever asked for it.
    table = await ctx.tables.look(table.id, ctx.reader)
    await ctx.show(log(table, table.translator(ctx.tr.language), ctx.number))


async def hint(ctx: UpdateContext) -> None:
    table = await _my_game(ctx)

    async def advise() -> None:
        try:
            async with asyncio.timeout(_LONGEST_SPIN if ctx.tapped else None):
                advice = await ctx.tables.hint(table.id, ctx.person.id)
        except TimeoutError:
            raise Refusal("hint-slow") from None
        said = hint_lines(table.game, ctx.toast_tr, advice, table.view)
        said[0] = f"💡 {said[0]}"
        while len(said) > 1 and units("\n".join(said)) > LONGEST_TOAST:
            said.pop()
        ctx.say("\n".join(said), alert=True)

    ctx.afterwards.append(advise)
