"""Running a table: its menu, pausing, nudging, stand-ins, leaving and ending."""

from core.games import Refusal
from core.tables.public.views import OPEN_STAGES, Stage, TableView
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.evenings import leave_with_table
from telegram_bot.handlers.find_table import find_own_table, find_table, seated
from telegram_bot.handlers.lobby import in_lobby
from telegram_bot.handlers.membership import ask_if_admin
from telegram_bot.screens import attendance, menus
from telegram_bot.screens.controls import at, title
from telegram_bot.screens.lobby import lobby_menu


def _playing(table: TableView) -> bool:
    return table.stage is Stage.PLAYING


def _away(table: TableView) -> bool:
    return table.me is not None and table.seats[table.me].away


async def status(ctx: UpdateContext) -> None:
    table = await (find_table(ctx) if ctx.group else find_own_table(ctx))
    await ctx.bring_down(table.id)


async def watch(ctx: UpdateContext) -> None:
    table = await find_table(ctx, or_last=True)
    link = ctx.services.links.table(table.key)
    await ctx.show(menus.address(title(table, ctx.tr), link, ctx.tr))


async def menu(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    table.stage.require(*OPEN_STAGES)
    if in_lobby(table):
        screen = lobby_menu(await find_own_table(ctx), ctx.tr)
    else:
        screen = attendance.table_menu(table, ctx.tr)
    await ctx.show(ctx.own(screen))


async def pause(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, _playing)
    await ctx.tables.pause(table.id, ctx.actor)
    if not ctx.tapped:
        await ctx.bring_down(table.id)


async def resume(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, lambda table: table.stage is Stage.PAUSED)
    await ctx.tables.resume(table.id, ctx.actor)
    ctx.say(ctx.toast_tr("resumed" if table.stage is Stage.PAUSED else "not-paused"))


async def come_back(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, _away)
    await ctx.tables.come_back(table.id, ctx.actor)
    ctx.say(ctx.toast_tr("welcome-back" if _away(table) else "not-away"))


async def nudge(ctx: UpdateContext) -> None:
    table = await find_table(ctx, _playing, seated)
    await ctx.tables.nudge(table.id, ctx.actor)
    ctx.reply(attendance.nudge(table, ctx.tr), notify=True)


async def stand_in(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated, _playing)
    if (seat := ctx.number) is None:
        await menu(ctx)
        return
    needed = await ctx.tables.vote_for_stand_in(table.id, ctx.actor, seat)
    ctx.say(ctx.toast_tr("stand-in-votes", needed=needed, name=table.names[seat]))
    if not needed:
        await ctx.dismiss()


async def _confirmed(ctx: UpdateContext, table: TableView, name: str, question: str) -> bool:
    """What cannot be taken back asks once more."""
    table.stage.require(*OPEN_STAGES)
    if ctx.confirmed or in_lobby(table):
        return True
    tr, yes = ctx.tr, at(table, ctx.tr(f"button-{name}"), name)
    await ctx.show(ctx.own(menus.confirmation(f"{title(table, tr)}\n{question}", yes, tr)))
    return False


async def leave(ctx: UpdateContext) -> None:
    table = await find_own_table(ctx)
    ends = attendance.is_last(table) and not in_lobby(table)
    if await _confirmed(ctx, table, "leave", attendance.what_leaving_does(table, ctx.tr)):
        if table.evening:
            await leave_with_table(ctx, table.evening)
        await ctx.tables.leave(table.id, ctx.actor)
        if not ends:  # Otherwise the standings are the answer.
            ctx.say(ctx.toast_tr("left", name=table.my_name))


async def concede(ctx: UpdateContext) -> None:
    table = await find_own_table(ctx, lambda table: not in_lobby(table))
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    if not await _confirmed(ctx, table, "concede", attendance.what_conceding_does(table, ctx.tr)):
        return
    if needed := await ctx.tables.concede(table.id, ctx.actor):
        ctx.say(ctx.toast_tr("concede-votes", needed=needed))
    elif (await ctx.tables.look(table.id)).stage.is_open:
        ctx.say(ctx.toast_tr("note-conceded", names=table.my_name))


async def withdraw(ctx: UpdateContext) -> None:
    table = await find_own_table(ctx, lambda t: t.me in (*t.end_votes, *t.concede_votes))
    await ctx.tables.withdraw_vote(table.id, ctx.actor)
    ctx.say(ctx.toast_tr("vote-withdrawn"))


async def end(ctx: UpdateContext) -> None:
    table = await find_table(ctx, seated)
    if ctx.as_group and table.stage.is_open and not (ctx.confirmed or in_lobby(table)):
        # A tap could not show that it came from the same admin.
        again = f"{ctx.services.links.command('end')} #{table.id} yes"
        raise Refusal("confirm-end-anonymous", command=again)
    if not await _confirmed(ctx, table, "end", table.end_question(ctx.tr)):
        return

    async def finish(admin: bool | None) -> None:
        if admin and ctx.group:
            await ctx.tables.end_as_admin(table.id, ctx.group.id, ctx.receipt)
        elif admin is None and not seated(table):
            raise Refusal("admin-unknown")
        elif needed := await ctx.tables.vote_to_end(table.id, ctx.actor):
            ctx.say(ctx.toast_tr("end-votes", needed=needed))
        if in_lobby(table):
            ctx.say(ctx.toast_tr("stage-closed"))

    hosting = seated(table) and table.me == table.host and not table.ends_by_vote
    if ctx.group and ctx.group.id == table.group and not hosting:
        await ask_if_admin(ctx, finish)
    else:
        await finish(False)
