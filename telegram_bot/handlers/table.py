"""Running a table: its menu, pausing, nudging, stand-ins, leaving and ending."""

from core.tables.views import OPEN_STAGES, Stage, TableView
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_own_table, find_table, seated
from telegram_bot.handlers.lobby import set_option
from telegram_bot.screens import menus
from telegram_bot.screens.controls import at, title


def _playing(table: TableView) -> bool:
    return table.stage is Stage.PLAYING


async def status(ctx: UpdateContext) -> None:
    """Bring the table's message down to the end of this chat, and into this topic."""
    table = await find_table(ctx)
    await ctx.services.delivery.repost(table.id, ctx.reader, ctx.topic)


async def watch(ctx: UpdateContext) -> None:
    table = await find_table(ctx, or_last=True)
    link = ctx.services.links.table(table.key)
    await ctx.show(menus.address(title(table, ctx.tr), link, ctx.tr))


async def menu(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    await ctx.show(menus.table_menu(table, ctx.tr))


async def change_option(ctx: UpdateContext) -> None:
    before = (await find_table(ctx, seated)).settings
    await set_option(ctx)
    if (await find_table(ctx, seated)).settings != before:
        await menu(ctx)


async def pause(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, _playing)
    await ctx.tables.pause(table.id, ctx.actor)


async def resume(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, lambda table: table.stage is Stage.PAUSED)
    await ctx.tables.resume(table.id, ctx.actor)


async def come_back(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, lambda table: table.seats[table.me or 0].away)
    await ctx.tables.come_back(table.id, ctx.actor)
    ctx.answer(ctx.toast_tr("welcome-back"))


async def nudge(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _playing, seated)
    await ctx.tables.nudge(table.id, ctx.actor)
    ctx.reply(menus.nudge(table, ctx.tr), ring=True)


async def stand_in(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, _playing)
    if (seat := ctx.number) is None:
        await menu(ctx)
        return
    needed = await ctx.tables.vote_for_stand_in(table.id, ctx.actor, seat)
    ctx.say(ctx.toast_tr("stand-in-votes", needed=needed, name=table.names[seat]))
    if not needed:
        await ctx.dismiss()


async def _confirmed(ctx: UpdateContext, table: TableView, name: str) -> bool:
    """What cannot be taken back asks once more."""
    table.stage.require(*OPEN_STAGES)
    if "yes" in ctx.words or table.stage is Stage.LOBBY:
        return True
    tr = ctx.tr
    question = f"{title(table, tr)}\n{tr(f'confirm-{name}')}"
    await ctx.show(menus.confirmation(question, at(table, tr(f"button-{name}"), name, "yes"), tr))
    return False


async def leave(ctx: UpdateContext) -> None:
    table = await find_own_table(ctx)
    if await _confirmed(ctx, table, "leave"):
        await ctx.tables.leave(table.id, ctx.actor)
        ctx.say(ctx.toast_tr("left", name=table.my_name))


async def end(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    if not await _confirmed(ctx, table, "end"):
        return

    async def finish(admin: bool) -> None:
        if admin and ctx.group:
            await ctx.tables.end_as_admin(table.id, ctx.group.id, ctx.receipt)
        elif needed := await ctx.tables.vote_to_end(table.id, ctx.actor):
            ctx.say(ctx.toast_tr("end-votes", needed=needed))
        elif table.stage is Stage.LOBBY:
            ctx.say(ctx.toast_tr("stage-closed"))

    hosting = seated(table) and table.me == table.host
    if ctx.group and ctx.group.id == table.group and not hosting:
        ctx.ask_if_admin(finish)
    else:
        await finish(False)
