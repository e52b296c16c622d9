"""The app away from any table: a person's own tables, and a way to start another."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core.games import GAMES, Refusal, has_package
from core.lessons import LESSONS
from core.players import has_computers
from core.tables.public.menu import Item
from core.tables.public.views import Person, Stage, TableView
from core.tables.service import Actor, TableService
from core.text import Translator
from telegram_bot.handlers.context import Services
from telegram_bot.mini_app import commands
from telegram_bot.mini_app.commands import Command
from telegram_bot.mini_app.feed import Feed, Poll
from telegram_bot.mini_app.frames import Frame
from telegram_bot.mini_app.own_tables import has_app
from telegram_bot.mini_app.panels import Named, rules_panel
from viewer.pages import render
from viewer.visitor import Visitor

_GAMES = [game for game in GAMES if has_package("telegram_bot.mini_app", game)]


class Vacancy(NamedTuple):
    """A table of one of the person's groups, as the public sees it, and the ways to sit there."""

    table: TableView
    group: str
    items: list[Item]


def starts(tr: Translator) -> dict[str, Item]:
    """By game, the command that opens a table of one's own."""
    games = filter(has_computers, _GAMES)
    return {game: Item("lobby", tr("app-home-start"), (game,)) for game in games}


def lessons(tr: Translator) -> dict[str, Item]:
    return {game: Item("learn", tr("button-learn"), (game,)) for game in _GAMES if game in LESSONS}


async def with_titles(
    tables: TableService, views: Sequence[TableView]
) -> list[tuple[TableView, str]]:
    """Each with its group's title."""
    return [(t, (await tables.groups.with_id(t.group)).title if t.group else "") for t in views]


@dataclass(frozen=True)
class Home:
    """A person whom Telegram has vouched for."""

    services: Services
    feed: Feed
    prefix: str
    person: Person

    async def updates(self, poll: Poll) -> object:
        return await self.feed.poll_home(self.person.id, poll, self._draw)

    async def panel(self, panel: Named) -> object:
        if (game := panel.name.removeprefix("rules-")) not in _GAMES:
            raise Refusal("button-unknown")
        return {"html": rules_panel(game, self._visitor)}

    async def command(self, command: Command) -> object:
        tr = Translator(self.person.language)
        offered = [*starts(tr).values(), *lessons(tr).values()]
        offered += [item for vacancy in await self._vacancies() for item in vacancy.items]
        if command.line not in (item.line for item in offered):
            raise Refusal("app-not-offered")
        return await commands.run(self.services, self.person, command.line, None)

    async def _draw(self, own: Sequence[TableView]) -> Frame:
        tables, language = self.services.tables, self.person.language
        last = await tables.people.last_game(self.person.id, None)
        over = [await tables.look(last, self.person.id)] if last else []
        html = render(
            "mini_app/home.html",
            self._visitor,
            own=await with_titles(tables, sorted(own, key=lambda table: not table.on_me)),
            over=await with_titles(tables, [t for t in over if t.me is not None and has_app(t)]),
            vacancies=await self._vacancies(),
            starts=starts(Translator(language)),
            lessons=lessons(Translator(language)),
        )
        return Frame(game="", seat=None, language=language, html=html)

    async def _vacancies(self) -> list[Vacancy]:
        tables, found = self.services.tables, []
        for group in await tables.members.groups_of(self.person.id):
            if not await tables.access.permits(group, None):
                continue
            for table_id in await tables.groups.open_tables(group):
                table = await tables.look(table_id, self.person.id)
                if table.me is None and has_app(table) and (items := await self._ways_in(table)):
                    found.append(Vacancy(table, (await tables.groups.with_id(group)).title, items))
        return found

    async def _ways_in(self, table: TableView) -> list[Item]:
        tr, where = table.translator(self.person.language), f"#{table.id}"
        if table.stage is Stage.LOBBY:
            return [Item("join", tr("button-join"), (where,))]
        with suppress(Refusal):
            seats = await self.services.tables.free_seats(table.id, Actor(self.person.id))
            return [Item("sit", tr("app-ask-seat", name=tr.names[n]), (n, where)) for n in seats]
        return []

    @property
    def _visitor(self) -> Visitor:
        return Visitor(self.person.language, True, self.prefix)
