"""Commands about the bot, a person or a group, and not about one table."""

from core.games import Refusal
from core.tables.people.groups import Group
from core.tables.public.views import OPEN_STAGES
from core.text import LANGUAGES, Translator
from telegram_bot.handlers.access import make_owner, require_permitted
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.find_table import open_here, own_tables
from telegram_bot.handlers.membership import ask_if_admin
from telegram_bot.handlers.practice import learn
from telegram_bot.handlers.seats import take_seat
from telegram_bot.screens import menus
from telegram_bot.screens.access import owner_code
from telegram_bot.screens.controls import command
from telegram_bot.screens.parts import Screen, lines
from telegram_bot.screens.practice import LEARN


async def start(ctx: UpdateContext) -> None:
    """The private chat is opened, by hand or by a link from a lobby or a board."""
    payload = "".join(ctx.words)
    if code := owner_code(payload):
        await make_owner(ctx, code)
        return
    if ctx.group:
        await require_permitted(ctx)
        ctx.reply(menus.welcome(ctx.tr, private=False))
        return
    if payload.startswith(LEARN):
        ctx.line = "learn", payload.removeprefix(LEARN)
        await learn(ctx)
        return
    mine = [table.id for table in await own_tables(ctx)]
    if payload.startswith("join-"):
        invited = await ctx.tables.groups.table_with_key(payload.removeprefix("join-"))
        if invited not in mine:
            ctx.line = ("join",)
            ctx.table = await ctx.tables.look(invited, ctx.person.id)
            ctx.table.stage.require(*OPEN_STAGES)
            await take_seat(ctx, ctx.table)
            return
        mine = [invited]
    if not mine:
        await require_permitted(ctx)
    if payload and not mine and await ctx.services.evenings.joined_by(ctx.person.id):
        ctx.reply(Screen(lines(ctx.tr("evening-welcome"))))
    elif not (mine and payload):
        ctx.reply(menus.welcome(ctx.tr, private=True))
    for table in mine:
        await ctx.services.delivery.repost(table, ctx.person.id)


async def show_help(ctx: UpdateContext) -> None:
    ctx.reply(menus.help_page(ctx.tr, ctx.services.links, private=not ctx.group))


async def unknown(ctx: UpdateContext) -> None:
    raise Refusal("button-unknown" if ctx.query else "command-unknown")


async def show_afresh(ctx: UpdateContext) -> None:
    """Bring down the table that a tap was about, or else all of this chat's, or else a welcome."""
    here = await open_here(ctx)
    for table in [ctx.table.id] if ctx.table and ctx.table.id in here else here:
        await ctx.bring_down(table)
    if not here:
        await require_permitted(ctx)
        ctx.reply(menus.welcome(ctx.tr, private=not ctx.group))


async def cancel(ctx: UpdateContext) -> None:
    """There is nothing to do but let the question go."""


async def rules(ctx: UpdateContext) -> None:
    page = next((int(word) for word in ctx.words if word.isdecimal() and len(word) < 4), 1)
    await ctx.show(menus.rules_page(ctx.tr, menus.game_named(ctx.words), page))


async def language(ctx: UpdateContext) -> None:
    code = "".join(ctx.words).lower()
    if code not in LANGUAGES:
        await ctx.show(ctx.own(menus.languages(ctx.tr)))
        return
    if ctx.group:
        await ctx.tables.groups.update(ctx.group.id, ctx.receipt, language=code)
    else:
        await ctx.tables.people.update(ctx.chat, ctx.receipt, chosen_language=code)
    await ctx.show(Screen(lines(Translator(code)("language-set"))))


async def my_tables(ctx: UpdateContext) -> None:
    views = await own_tables(ctx)
    # A group is not told of anybody's tables elsewhere.
    views = [table for table in views if not ctx.group or table.group == ctx.group.id]
    if not views:
        raise Refusal("tables-none")
    if ctx.group:
        views = [await ctx.tables.look(table.id) for table in views]
    titles = [(await ctx.tables.groups.with_id(t.group)).title if t.group else "" for t in views]
    ctx.reply(menus.my_tables(list(zip(views, titles, strict=True)), ctx.tr.language))


async def forget(ctx: UpdateContext) -> None:
    if ctx.group:
        raise Refusal("private-only")
    tr = ctx.tr
    if not ctx.confirmed:
        yes = command(tr("button-forget"), "forget")
        ctx.reply(menus.confirmation(tr("confirm-forget"), yes, tr))
        return
    await ctx.tables.people.forget(ctx.person)
    await ctx.show(Screen(lines(tr("forgotten"))))


def _group(ctx: UpdateContext) -> Group:
    if not ctx.group:
        raise Refusal("group-only")
    return ctx.group


async def television(ctx: UpdateContext) -> None:
    link = ctx.services.links.television(_group(ctx).television_key)
    ctx.reply(menus.address(ctx.tr("television"), link, ctx.tr))


async def renew(ctx: UpdateContext) -> None:
    group = _group(ctx)

    async def work(admin: bool | None) -> None:
        if admin is None:
            raise Refusal("admin-unknown")
        await ctx.tables.groups.renew_addresses(group.id, ctx.receipt, admin=admin)
        ctx.reply(Screen(lines(ctx.tr("renewed"))))

    await ask_if_admin(ctx, work)
