"""Commands about the bot, a person or a group, and not about one table."""

from core.games import GAMES, Refusal
from core.storage.models import GroupRow, TableRow, is_key
from core.tables.groups import renew_addresses
from core.tables.league import league_of
from core.tables.people import open_tables_of
from core.text import LANGUAGES, Translator
from telegram_bot.chats import Group
from telegram_bot.handlers.admins import ask_if_admin
from telegram_bot.handlers.choosing import own_tables
from telegram_bot.handlers.lobby import take_seat
from telegram_bot.handlers.visit import Visit
from telegram_bot.screens import menus
from telegram_bot.screens.controls import command
from telegram_bot.screens.parts import Screen, lines
from telegram_bot.screens.stats import stats


async def start(visit: Visit) -> None:
    """The private chat is opened, by hand or by a link from a lobby or a board."""
    payload = "".join(visit.words)
    if visit.group:
        visit.reply(menus.welcome(visit.tr, private=False))
        return
    services, person = visit.services, visit.person
    mine = await open_tables_of(person.id)
    if payload.startswith("join-"):
        invited = await _group_table_at(payload.removeprefix("join-"))
        if invited not in mine:
            visit.line = ("join",)
            visit.table = await services.tables.look(invited, person.id)
            await take_seat(visit, visit.table)
            return
        mine = [invited]
    if not (mine and payload):
        visit.reply(menus.welcome(visit.tr, private=True))
    for table in mine:
        if panel := await services.rooms.panel(table, person.id):
            panel.sink()


async def _group_table_at(key: str) -> int:
    row = is_key(key) and await TableRow.get_or_none(key=key, group_id__isnull=False)
    if not row:
        raise Refusal("table-unknown")
    return row.id


async def show_help(visit: Visit) -> None:
    visit.reply(menus.help_page(visit.tr, visit.services.links, private=not visit.group))


async def unknown(visit: Visit) -> None:
    raise Refusal("button-unknown" if visit.query else "command-unknown")


async def cancel(visit: Visit) -> None:
    """There is nothing to do but let the question go."""


async def rules(visit: Visit) -> None:
    words = [word.lower() for word in visit.words]
    names = {Translator(code)(f"{game}-name").lower(): game for game in GAMES for code in LANGUAGES}
    game = next((names.get(word, word) for word in words if word in (*names, *GAMES)), None)
    page = next((int(word) for word in words if word.isdecimal() and len(word) < 4), 1)
    await visit.show(menus.rules_page(visit.tr, game, page))


async def language(visit: Visit) -> None:
    code = "".join(visit.words).lower()
    if code not in LANGUAGES:
        await visit.show(menus.languages(visit.tr))
        return
    services = visit.services
    if visit.group:
        await services.chats.update(visit.group.id, visit.receipt, language=code)
    else:
        await services.people.update(visit.chat, visit.receipt, chosen_language=code)
    await visit.show(Screen(lines(Translator(code)("language-set"))))


async def my_tables(visit: Visit) -> None:
    services, views = visit.services, await own_tables(visit)
    # A group is not told of anybody's tables elsewhere.
    views = [table for table in views if not visit.group or table.group == visit.group.id]
    if not views:
        raise Refusal("tables-none")
    if visit.group:
        views = [await services.tables.look(table.id) for table in views]
    titles = [(await services.chats.of_group(t.group)).title if t.group else "" for t in views]
    visit.reply(menus.my_tables(list(zip(views, titles, strict=True)), visit.tr.language))


async def forget(visit: Visit) -> None:
    if visit.group:
        raise Refusal("private-only")
    tr = visit.tr
    if "yes" not in visit.words:
        yes = command(tr("button-forget"), "forget", "yes")
        visit.reply(menus.confirmation(tr("confirm-forget"), yes, tr))
        return
    await visit.services.people.forget(visit.person)
    await visit.show(Screen(lines(tr("forgotten"))))


def _group(visit: Visit) -> Group:
    if not visit.group:
        raise Refusal("group-only")
    return visit.group


async def television(visit: Visit) -> None:
    link = visit.services.links.television((await GroupRow.get(id=_group(visit).id)).key)
    visit.reply(menus.address(visit.tr("television"), link, visit.tr))


async def show_stats(visit: Visit) -> None:
    group = await GroupRow.get(id=_group(visit).id)
    link = visit.services.links.group(group.key)
    visit.reply(stats(await league_of(group.id), link, visit.tr))


async def renew(visit: Visit) -> None:
    group = _group(visit)

    async def work(*, admin: bool) -> None:
        if not admin:
            raise Refusal("admin-only")
        await renew_addresses(visit.services.tables, group.id)
        visit.reply(Screen(lines(visit.tr("renewed"))))

    ask_if_admin(visit, work)
