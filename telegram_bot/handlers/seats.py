"""Taking a seat: in a lobby at once, and in mid-game once the players agree."""

from core.games import Refusal, Seat
from core.tables.public.seats import part_of
from core.tables.public.views import ClaimView, TableView
from core.text import Translator
from telegram_bot.handlers import table as table_commands
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import find_table, seated
from telegram_bot.handlers.lobby import in_lobby
from telegram_bot.handlers.membership import if_member
from telegram_bot.screens import attendance
from telegram_bot.screens.parts import Button, Screen, lines


async def join(ctx: UpdateContext) -> None:
    """A typed number counts seats from 1. A button that names a seat goes to `sit`."""
    table = await find_table(ctx, lambda table: not seated(table), in_lobby)
    number = None if ctx.query or in_lobby(table) else ctx.number
    await take_seat(ctx, table, None if number is None else number - 1)


async def sit(ctx: UpdateContext) -> None:
    await take_seat(ctx, await find_table(ctx), ctx.number)


async def come_back(ctx: UpdateContext) -> None:
    """From the stand-in, or else to the seat that one last gave up, while it is free."""
    if not (left := await _seat_left(ctx)):
        await table_commands.come_back(ctx)
        return
    table, seat = left

    async def sit_again() -> None:
        await ctx.tables.claim_seat(table.id, ctx.actor, seat)
        ctx.say(ctx.toast_tr("welcome-back"))

    await if_member(ctx, table.group, sit_again)


async def _seat_left(ctx: UpdateContext) -> tuple[TableView, Seat] | None:
    person, named = ctx.person.id, {word for word in ctx.line if word.startswith("#")}
    found = None
    for table_id in await ctx.tables.people.open_tables(person, left=True):
        table = await ctx.tables.look(table_id, person)
        if (ctx.group and ctx.group.id != table.group) or named - {f"#{table.id}"}:
            continue
        if player := part_of(table.seats, person):
            own = table.seats[player.seat]
            if own.away and not own.left:
                return None
            if own.left and not own.conceded:
                found = table, player.seat
    return found


async def take_seat(ctx: UpdateContext, table: TableView, seat: Seat | None = None) -> None:
    await if_member(ctx, None if seated(table) else table.group, lambda: _take(ctx, table, seat))


async def _take(ctx: UpdateContext, table: TableView, seat: Seat | None) -> None:
    if seated(table):
        if ctx.person.reachable:
            raise Refusal("seated-already")
    elif in_lobby(table):
        await ctx.tables.join(table.id, ctx.actor)
    elif seat is None:
        seats = await ctx.tables.free_seats(table.id, ctx.actor)
        ctx.reply(ctx.own(attendance.which_seat(table, seats, ctx.tr)))
        return
    elif await ctx.tables.claim_seat(table.id, ctx.actor, seat):
        await _ask_the_players(ctx, table.id)
        return
    await _welcome(ctx, table)


async def _welcome(ctx: UpdateContext, table: TableView) -> None:
    link, tr = ctx.services.links.private_chat(f"join-{table.key}"), ctx.toast_tr
    if ctx.query and ctx.person.reachable:
        ctx.answer(tr("joined"))
    elif ctx.query:
        ctx.answer(url=link)
    elif not ctx.person.reachable:
        name = (await ctx.tables.look(table.id, ctx.person.id)).my_name
        text = lines(tr("joined-unreached", name=name))
        ctx.reply(Screen(text, [[Button(tr("button-open-bot"), url=link)]]))
    elif ctx.group:
        await ctx.bring_down(table.id)


async def _ask_the_players(ctx: UpdateContext, table_id: int) -> None:
    table = await ctx.tables.look(table_id)
    if claim := next((claim for claim in table.claims if claim.person == ctx.person.id), None):
        await ctx.tell_group(table, lambda tr: attendance.claim_question(table, claim, tr))
    if not ctx.person.reachable:
        ctx.answer(url=ctx.services.links.private_chat())
    elif ctx.query or not ctx.group:
        ctx.say(ctx.toast_tr("claim-made"))


async def _answered(ctx: UpdateContext) -> tuple[TableView, ClaimView]:
    """The table and the claim that a button answers. A closed claim's question is deleted."""
    table = await find_table(ctx)
    for claim in table.claims:
        if (claim.seat, claim.person) == (ctx.number, ctx.named_person):
            return table, claim
    await ctx.dismiss()
    raise Refusal("claim-closed")


async def agree(ctx: UpdateContext) -> None:
    before, (newcomer, _, seat, _) = await _answered(ctx)
    if needed := await ctx.tables.agree_to_claim(before.id, ctx.actor, newcomer, seat):
        ctx.say(ctx.toast_tr("claim-votes", needed=needed))
        return
    await ctx.dismiss()
    table, was = await ctx.tables.look(before.id), before.seats[seat]

    def told(key: str, tr: Translator) -> Screen:
        former = table.in_language(tr.language).seats[seat].earlier[-1].name
        return attendance.notice(table, tr(key, name=tr.names[seat], seat=former), tr)

    await ctx.tell_group(table, lambda tr: told("seat-handed-over", tr))
    if was.person and not was.left:
        ctx.tell(was.person, table, lambda tr: told("seat-lost", tr))


async def decline(ctx: UpdateContext) -> None:
    table, (newcomer, name, seat, _) = await _answered(ctx)
    await ctx.tables.decline_claim(table.id, ctx.actor, newcomer, seat)
    await ctx.dismiss()
    await ctx.tell_group(
        table, lambda tr: attendance.notice(table, tr("claim-declined", name=name), tr)
    )
