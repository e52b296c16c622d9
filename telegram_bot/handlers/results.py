"""A group's results and its seasons, and a person's own results."""

from core.club.own_results import results_of
from core.games import Refusal
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.handlers.membership import ask_if_admin
from telegram_bot.screens import stats


async def show_stats(ctx: UpdateContext) -> None:
    leagues = ctx.services.leagues
    if not (group := ctx.group):
        ctx.reply(stats.own_stats(await results_of(ctx.person.id, leagues), ctx.tr))
        return
    link = ctx.services.links.group(group.key)
    ctx.reply(stats.stats(await leagues.current(group.id), link, ctx.tr))


async def close_season(ctx: UpdateContext) -> None:
    """It asks once more. The answer names its season, so that it can close no other."""
    if not (group := ctx.group):
        raise Refusal("group-only")
    leagues, link = ctx.services.leagues, ctx.services.links.group(group.key)

    async def work(admin: bool | None) -> None:
        if not admin:
            raise Refusal("admin-unknown" if admin is None else "admin-only")
        league = await leagues.current(group.id)
        if ctx.confirmed:
            number = (ctx.query and ctx.number) or league.season.number
            now = ctx.tables.clock.wall()
            closed = await leagues.close_season(group.id, number, now, ctx.receipt)
            await ctx.dismiss()
            ctx.reply(stats.champions(closed, link, ctx.tr), notify=True)
        elif league.ladders:
            ctx.reply(ctx.own(stats.season_question(league, ctx.tr)))
        else:
            raise Refusal("season-empty")

    await ask_if_admin(ctx, work)
