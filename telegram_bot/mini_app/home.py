"""The app away from any table: a person's own tables, and a way to start another."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.games import GAMES, Refusal, has_package
from core.players import has_computers
from core.tables.public.menu import Item
from core.tables.public.views import Person, TableView
from core.tables.service import TableService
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


def starts(tr: Translator) -> dict[str, Item]:
    """By game, the command that opens a table of one's own."""
    games = filter(has_computers, _GAMES)
    return {game: Item("lobby", tr("app-home-start"), (game,)) for game in games}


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
        offered = starts(Translator(self.person.language)).values()
        if command.line not in (item.line for item in offered):
            raise Refusal("button-unknown")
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
            starts=starts(Translator(language)),
        )
        return Frame(game="", seat=None, language=language, html=html)

    @property
    def _visitor(self) -> Visitor:
        return Visitor(self.person.language, True, self.prefix)
