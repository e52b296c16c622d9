"""All of one table's live messages: the board, and each player's hand."""

from msgspec import json

from core.tables.public.views import TableChange
from telegram_bot.delivery.live_message import DeliveryContext, LiveMessage
from telegram_bot.delivery.make_api_call import Target
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.models import RoomRow
from telegram_bot.screens.table import display

_COLUMNS = "topic", "shown", "done", "panels", "drawn_with"


class TableMessages:
    def __init__(self, context: DeliveryContext, row: RoomRow, has_board: bool) -> None:
        self._context, self.table, self.topic = context, row.table_id, row.topic
        self._stored: dict[str, object] = {name: getattr(row, name) for name in _COLUMNS}
        self._drawn_with = row.drawn_with
        self.revision = self._shown = row.shown
        self._over = row.done
        self.used_at = context.tables.clock.now()
        self.live_messages: dict[int | None, LiveMessage] = {}
        for shown in json.decode(row.panels, type=list[MessageState]):
            if not row.drawn_with:
                shown.asked = {}  # After a restore, the chat may have shown anything since.
            self._add(shown)
        if has_board and None not in self.live_messages:
            self._add(MessageState())

    def _add(self, shown: MessageState) -> None:
        live = LiveMessage(self._context, self.table, self.wanted, shown)
        self.live_messages[shown.person] = live

    @property
    def current(self) -> bool:
        return all(live.current for live in self.live_messages.values())

    def changed(self, change: TableChange) -> None:
        steps = change.revision - self.revision
        self.revision, self._over = change.revision, change.over
        for person in change.people:
            if person not in self.live_messages:
                self._add(MessageState(person))
        for reader in sorted(self.live_messages, key=lambda reader: reader not in change.urgent):
            if change.public or steps > 1 or reader in change.urgent:
                self.live_messages[reader].touch(urgent=reader in change.urgent)
        # Without a new revision, only the stored row can tell a restart that work is owed.
        self._context.save(self.table, not steps)

    def mark_clean_stop(self) -> None:
        """The bot is stopping, and will make no more calls."""
        for live in self.live_messages.values():
            live.shown.stopped_cleanly = not self.current

    def forget(self, drawing_with: str) -> None:
        """Stop trusting what the messages say, so that the next change writes them all."""
        for shown in (live.shown for live in self.live_messages.values()):
            # A run that crashed may have made edits that it did not live to store.
            if not shown.stopped_cleanly or drawing_with != self._drawn_with:
                shown.digest = ""
            # It may also have been waiting to try a muted group again.
            shown.stopped_cleanly = shown.blocked = False
        self.revision, self._drawn_with = -1, drawing_with
        self._stored["drawn_with"] = None  # `forget_screens` may have changed the row.

    def unsaved(self) -> dict[str, object]:
        """The columns of its row that have changed."""
        self._shown = self.revision if self.current else min(self._shown, self.revision - 1)
        reached = all(live.reached for live in self.live_messages.values())
        columns = {
            "topic": self.topic,
            "shown": self._shown,
            "done": self._stored["done"] or (self._over and self.current and reached),
            "drawn_with": self._drawn_with,
            "panels": json.encode([live.shown for live in self.live_messages.values()]).decode(),
        }
        return {name: value for name, value in columns.items() if value != self._stored[name]}

    def saved(self, columns: dict[str, object]) -> None:
        self._stored |= columns

    async def wanted(self, shown: MessageState) -> Target | None:
        context = self._context
        table = await context.tables.look(self.table, shown.person)
        group = await context.tables.groups.with_id(table.group) if table.group else None
        if shown.person is None:
            assert group
            chat = await context.chats.chat_of(group.id)
            topic, language = self.topic, group.language
        elif table.me is None:
            account = (await context.tables.people.with_id(shown.person)).account
            return None if account is None else Target(account, None, table, None)
        elif (me := table.seats[table.me].person) and me.reachable and me.account:
            chat, topic, language = me.account, None, me.language
        else:
            return None
        try:
            title = group.title if group and shown.person else ""
            showing = display(table, language, context.links, title, shown.news)
            return Target(chat, topic, table, showing)
        except Exception:
            await context.tables.report_fault(self.table)
            raise
