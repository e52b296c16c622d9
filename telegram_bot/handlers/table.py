"""Running a table: its menu, pausing, nudging, stand-ins, leaving and ending."""

from functools import partial

from core.games import Refusal
from core.tables import attendance
from core.tables.views import OPEN_STAGES, Stage, TableView
from telegram_bot.handlers.admins import ask_if_admin
from telegram_bot.handlers.choosing import own_table, seated, table_for
from telegram_bot.handlers.lobby import set_option
from telegram_bot.handlers.visit import Visit
from telegram_bot.screens import menus
from telegram_bot.screens.controls import at, title

NUDGE_REST = 60


def _playing(table: TableView) -> bool:
    return table.stage is Stage.PLAYING


async def status(visit: Visit) -> None:
    """Bring the table's message down to the end of this chat, and into this topic."""
    table = await table_for(visit)
    room = await visit.services.rooms.of(table.id)
    if room and (panel := room.panels.get(None if visit.group else visit.person.id)):
        room.topic = visit.topic if visit.group else room.topic
        panel.sink()


async def watch(visit: Visit) -> None:
    table = await table_for(visit, or_last=True)
    link = visit.services.links.table(table.key)
    await visit.show(menus.address(title(table, visit.tr), link, visit.tr))


async def menu(visit: Visit) -> None:
    table = await table_for(visit, seated)
    table.stage.require(Stage.PLAYING, Stage.PAUSED)
    await visit.show(menus.table_menu(table, visit.tr))


async def change_option(visit: Visit) -> None:
    before = (await table_for(visit, seated)).settings
    await set_option(visit)
    if (await table_for(visit, seated)).settings != before:
        await menu(visit)


async def pause(visit: Visit) -> None:
    table = await table_for(visit, seated, _playing)
    await visit.change(table.id, partial(attendance.ask_for_pause, person=visit.person.id))


async def resume(visit: Visit) -> None:
    table = await table_for(visit, seated, lambda table: table.stage is Stage.PAUSED)
    await visit.change(table.id, partial(attendance.resume, person=visit.person.id))


async def come_back(visit: Visit) -> None:
    table = await table_for(visit, seated, lambda table: table.seats[table.me or 0].away)
    await visit.change(table.id, partial(attendance.come_back, person=visit.person.id))
    visit.answer(visit.toast_tr("welcome-back"))


async def nudge(visit: Visit) -> None:
    table, tables = await table_for(visit, _playing, seated), visit.services.tables
    request = partial(attendance.nudge, now=tables.uptime.now(), rest=tables.clock.span(NUDGE_REST))
    await visit.change(table.id, request)
    visit.reply(menus.nudge(table, visit.tr), ring=True)


async def stand_in(visit: Visit) -> None:
    table = await table_for(visit, seated, _playing)
    if (seat := visit.number) is None:
        await menu(visit)
        return
    vote = partial(attendance.vote_for_stand_in, person=visit.person.id, seat=seat)
    needed = await visit.change(table.id, vote)
    visit.say(visit.toast_tr("stand-in-votes", needed=needed, name=table.names[seat]))
    if not needed:
        await visit.dismiss()


async def _confirmed(visit: Visit, table: TableView, name: str) -> bool:
    """What cannot be taken back asks once more."""
    table.stage.require(*OPEN_STAGES)
    if "yes" in visit.words or table.stage is Stage.LOBBY:
        return True
    tr = visit.tr
    question = f"{title(table, tr)}\n{tr(f'confirm-{name}')}"
    await visit.show(menus.confirmation(question, at(table, tr(f"button-{name}"), name, "yes"), tr))
    return False


async def leave(visit: Visit) -> None:
    table = await own_table(visit)
    if await _confirmed(visit, table, "leave"):
        await visit.change(table.id, partial(attendance.leave, person=visit.person.id))
        visit.say(visit.toast_tr("left", name=table.my_name))


async def end(visit: Visit) -> None:
    table = await table_for(visit, seated)
    if not await _confirmed(visit, table, "end"):
        return

    async def finish(*, admin: bool) -> None:
        if not (admin or seated(table)):
            raise Refusal("end-not-allowed")
        vote = partial(attendance.vote_to_end, person=visit.person.id)
        if needed := await visit.change(table.id, attendance.end if admin else vote):
            visit.say(visit.toast_tr("end-votes", needed=needed))
        elif table.stage is Stage.LOBBY:
            visit.say(visit.toast_tr("stage-closed"))

    hosting = seated(table) and table.me == table.host
    if visit.group and visit.group.id == table.group and not hosting:
        ask_if_admin(visit, finish)
    else:
        await finish(admin=False)
