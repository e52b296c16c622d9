"""All of one table's panels: the board, and each player's hand."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import json
from telegram import Bot

from core.tables.people import People
from core.tables.queue import Notice, Tables, report_fault
from telegram_bot.chats import Chats
from telegram_bot.delivery.panel import Panel, Shown, Wanted
from telegram_bot.delivery.post import Post
from telegram_bot.models import RoomRow
from telegram_bot.screens.links import Links
from telegram_bot.screens.table import display


@dataclass(frozen=True)
class House:
    """What every room uses."""

    bot: Bot
    tables: Tables
    people: People
    chats: Chats
    links: Links
    post: Post
    save: Callable[["Room", bool], None]


class Room:
    def __init__(self, house: House, row: RoomRow, group: int | None) -> None:
        self._house, self.table, self.topic = house, row.table_id, row.topic
        self._stored: dict[str, object] = {
            "topic": row.topic,
            "shown": row.shown,
            "done": row.done,
            "panels": row.panels,
        }
        self.revision = self._shown = row.shown
        self._over = row.done
        self.used_at = house.tables.clock.now()
        self.panels: dict[int | None, Panel] = {}
        for shown in json.decode(row.panels, type=list[Shown]):
            self._add(shown)
        if group and None not in self.panels:
            self._add(Shown())

    def _add(self, shown: Shown) -> None:
        self.panels[shown.person] = Panel(self, self._house.bot, self._house.tables.clock, shown)

    @property
    def current(self) -> bool:
        return all(panel.current for panel in self.panels.values())

    def notice(self, notice: Notice) -> None:
        steps = notice.revision - self.revision
        self.revision, self._over = notice.revision, notice.over
        for person in notice.people:
            if person not in self.panels:
                self._add(Shown(person))
        for reader in sorted(self.panels, key=lambda reader: reader not in notice.urgent):
            if notice.public or steps > 1 or reader in notice.urgent:
                self.panels[reader].touch(urgent=reader in notice.urgent)
        # Without a new revision, only the room's own row can tell a restart that work is owed.
        self.save(at_once=not steps)

    def vouch(self) -> None:
        """The bot is stopping, and will make no more calls."""
        for panel in self.panels.values():
            panel.shown.vouched = not self.current

    def doubt(self) -> None:
        """A run that crashed may have made edits that it did not live to store."""
        for shown in (panel.shown for panel in self.panels.values()):
            shown.digest, shown.vouched = shown.digest if shown.vouched else "", False

    def unsaved(self) -> dict[str, object]:
        """The columns of its row that have changed."""
        self._shown = self.revision if self.current else min(self._shown, self.revision - 1)
        reached = all(panel.reached for panel in self.panels.values())
        columns = {
            "topic": self.topic,
            "shown": self._shown,
            "done": self._stored["done"] or (self._over and self.current and reached),
            "panels": json.encode([panel.shown for panel in self.panels.values()]).decode(),
        }
        return {name: value for name, value in columns.items() if value != self._stored[name]}

    def saved(self, columns: dict[str, object]) -> None:
        self._stored |= columns

    async def wanted(self, shown: Shown) -> Wanted | None:
        house = self._house
        table = await house.tables.look(self.table, shown.person)
        group = await house.chats.of_group(table.group) if table.group else None
        if shown.person is None:
            assert group
            chat, topic, language = group.chat, self.topic, group.language
        elif table.me is None:
            account = (await house.people.with_id(shown.person)).account
            return None if account is None else Wanted(account, None, None)
        elif (me := table.seats[table.me].person) and me.reachable and me.account:
            chat, topic, language = me.account, None, me.language
        else:
            return None
        try:
            title = group.title if group and shown.person else ""
            return Wanted(chat, topic, display(table, language, house.links, title, shown.news))
        except Exception:
            await house.tables.read(self.table, report_fault)
            raise

    def submit(self, panel: Panel) -> None:
        self._house.post.submit(panel)

    def save(self, *, at_once: bool = False) -> None:
        self._house.save(self, at_once)

    async def blocked(self, chat: int) -> None:
        await self._house.people.update(chat, reachable=False)

    async def migrated(self, old: int, new: int) -> None:
        await self._house.chats.migrate(old, new)
