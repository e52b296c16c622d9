"""After a restore, the chats show what came later than the database knows."""

from typing import NamedTuple

from msgspec import json

from core.storage.transactions import transact
from core.tables.public.views import OPEN_STAGES
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.delivery.redraw import forget_screens
from telegram_bot.models import EveningBoardRow, RoomRow


class StoredMessages(NamedTuple):
    """The JSON of the messages' states."""

    by_table: dict[int, str]
    by_evening: dict[int, str]

    def only(self, tables: list[int], evenings: list[int]) -> "StoredMessages":
        return StoredMessages(
            {table: self.by_table[table] for table in tables if table in self.by_table},
            {one: self.by_evening[one] for one in evenings if one in self.by_evening},
        )


async def stored_messages() -> StoredMessages:
    return StoredMessages(
        dict(await RoomRow.all().values_list("table_id", "panels")),
        dict(await EveningBoardRow.all().values_list("evening_id", "shown")),
    )


async def mark_restored(later: StoredMessages) -> None:
    """Have all that is open say so, and come again as new messages. The `later` ones go."""
    stages = [stage.value for stage in OPEN_STAGES]

    async def write() -> None:
        for room in await RoomRow.filter(table__stage__in=stages):
            states = _marked(room.panels, later.by_table.get(room.table_id, "[]"))
            await RoomRow.filter(id=room.id).update(panels=json.encode(states).decode())
        for board in await EveningBoardRow.filter(evening__stage__in=stages):
            lost = later.by_evening.get(board.evening_id, "")
            (state,) = _marked(f"[{board.shown}]", f"[{lost}]")
            await EveningBoardRow.filter(id=board.id).update(shown=json.encode(state).decode())

    await transact(write)
    await forget_screens()


def _marked(stored: str, later: str) -> list[MessageState]:
    states, lost = (json.decode(text, type=list[MessageState]) for text in (stored, later))
    messages = {(shown.person, shown.chat): shown.message for shown in lost}
    for shown in states:
        shown.restored = True
        if message := messages.get((shown.person, shown.chat)):
            shown.to_delete.append(message)
    return states
