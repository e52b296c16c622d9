"""After a restore, the chats show what came later than the database knows."""

from msgspec import json

from core.storage.transactions import transact
from core.tables.public.views import OPEN_STAGES
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.delivery.redraw import forget_screens
from telegram_bot.models import RoomRow

StoredMessages = dict[int, str]
"""By table, the JSON of its messages' states."""


async def stored_messages() -> StoredMessages:
    return dict(await RoomRow.all().values_list("table_id", "panels"))


async def mark_restored(later: StoredMessages) -> None:
    """Have every open table say so, and come again as new messages. The `later` ones go."""

    async def write() -> None:
        for room in await RoomRow.filter(table__stage__in=[stage.value for stage in OPEN_STAGES]):
            states, lost = _decode(room.panels), _decode(later.get(room.table_id, "[]"))
            messages = {(shown.person, shown.chat): shown.message for shown in lost}
            for shown in states:
                shown.restored = True
                if message := messages.get((shown.person, shown.chat)):
                    shown.to_delete.append(message)
            await RoomRow.filter(id=room.id).update(panels=json.encode(states).decode())

    await transact(write)
    await forget_screens()


def _decode(panels: str) -> list[MessageState]:
    return json.decode(panels, type=list[MessageState])
