"""After a restore, the chats show what came later than the database knows."""

import math
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec import json
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

from core.storage.transactions import OUTAGES, transact
from core.tables.public.views import OPEN_STAGES, Person
from core.text import Translator, language_for
from telegram_bot.delivery import bot_api
from telegram_bot.delivery.message_state import MessageState
from telegram_bot.delivery.redraw import forget_screens
from telegram_bot.delivery.replies import send_once
from telegram_bot.delivery.send_queue import SendQueue
from telegram_bot.models import EveningBoardRow, LossNoticeRow, RoomRow
from telegram_bot.screens.parts import Screen, lines

_OPEN = [stage.value for stage in OPEN_STAGES]
_MOST_DELETIONS = 100


class _Shown(NamedTuple):
    """The messages of a table or an evening."""

    states: list[MessageState]
    topic: int | None
    language: str
    """Its group's."""
    is_open: bool


class _Notice(NamedTuple):
    chat: int
    topic: int | None
    language: str
    to_delete: list[int]


class StoredMessages(NamedTuple):
    """What the chats show, by the database that is being replaced."""

    by_table: dict[int, _Shown]
    by_evening: dict[int, _Shown]
    private_chats: dict[int, tuple[int, str]]
    """By person, with their language."""
    unsent: list[_Notice]
    """Those of an earlier restore, if the bot has not run since."""


async def stored_messages(reachable: Collection[Person]) -> StoredMessages:
    rooms = RoomRow.all().values_list(
        "table_id", "panels", "topic", "table__group__language", "table__stage"
    )
    boards = EveningBoardRow.all().values_list(
        "evening_id", "shown", "topic", "evening__group__language", "evening__stage"
    )
    return StoredMessages(
        {id: _shown(panels, *rest) for id, panels, *rest in await rooms},
        {id: _shown(f"[{state}]", *rest) for id, state, *rest in await boards},
        {person.id: (person.account, person.language) for person in reachable if person.account},
        [*map(_notice, await LossNoticeRow.all())],
    )


def _shown(states: str, topic: int | None, language: str | None, stage: str) -> _Shown:
    return _Shown(_decoded(states), topic, language_for(language), stage in _OPEN)


def _decoded(states: str) -> list[MessageState]:
    return json.decode(states, type=list[MessageState])


def _notice(row: LossNoticeRow) -> _Notice:
    return _Notice(row.chat, row.topic, row.language, json.decode(row.to_delete, type=list[int]))


async def mark_restored(later: StoredMessages, tables: list[int], evenings: list[int]) -> None:
    """Have all that is open say so, and come again as new messages. The `later` ones go.

    Of what they show, only these `tables` and `evenings` are in the backup.
    """
    by_table, by_evening = dict(later.by_table), dict(later.by_evening)
    kept_tables = {id: by_table.pop(id) for id in tables if id in by_table}
    kept_evenings = {id: by_evening.pop(id) for id in evenings if id in by_evening}

    async def write() -> None:
        for room in await RoomRow.filter(table__stage__in=_OPEN):
            states = _marked(room.panels, kept_tables.get(room.table_id))
            await RoomRow.filter(id=room.id).update(panels=json.encode(states).decode())
        for board in await EveningBoardRow.filter(evening__stage__in=_OPEN):
            (state,) = _marked(f"[{board.shown}]", kept_evenings.get(board.evening_id))
            await EveningBoardRow.filter(id=board.id).update(shown=json.encode(state).decode())
        await LossNoticeRow.all().delete()
        for chat, topic, language, old in _notices(
            [*by_table.values(), *by_evening.values()], later
        ):
            to_delete = json.encode(old).decode()
            await LossNoticeRow.create(
                chat=chat, topic=topic, language=language, to_delete=to_delete
            )

    await transact(write)
    await forget_screens()


def _marked(stored: str, later: _Shown | None) -> list[MessageState]:
    states, lost = _decoded(stored), later.states if later else []
    messages = {(shown.person, shown.chat): shown.message for shown in lost}
    for shown in states:
        shown.restored, shown.told_of_restore = True, 0
        if message := messages.get((shown.person, shown.chat)):
            shown.to_delete.append(message)
    return states


def _notices(lost: list[_Shown], later: StoredMessages) -> Collection[_Notice]:
    """One for each chat or topic. Of a finished game, only its group is told."""
    notices = {(notice.chat, notice.topic): notice for notice in later.unsent}
    for states, topic, language, is_open in lost:
        for shown in (shown for shown in states if shown.message):
            if shown.person is None:
                new = _Notice(shown.chat, topic, language, [])
            elif is_open and shown.person in later.private_chats:
                chat, own_language = later.private_chats[shown.person]
                new = _Notice(chat, None, own_language, [])
            else:
                continue
            notice = notices.setdefault((new.chat, new.topic), new)
            notice.to_delete.extend([shown.message] if is_open else [])
    return notices.values()


async def tell_of_losses(bot: Bot, queue: SendQueue) -> None:
    """Send the notices that a restore has left. Each is kept until Telegram takes or refuses it."""

    async def tell(row: LossNoticeRow) -> None:
        chat, topic, language, to_delete = _notice(row)
        with suppress(BadRequest, ChatMigrated, Forbidden):
            text = lines(Translator(language)("tables-lost"))
            await bot_api.send(bot, chat, topic, Screen(text), notify=bool(to_delete))
        if to_delete:
            send_once(queue, partial(bot.delete_messages, chat, to_delete[-_MOST_DELETIONS:]), 3600)
        with suppress(*OUTAGES):  # The chat is then told again at the next start.
            await transact(row.delete)

    for row in await LossNoticeRow.all():
        send_once(queue, partial(tell, row), math.inf, row.chat, row)


async def told_of_restore(tables: list[int], reader: int | None, evening: int | None) -> float:
    """Telegram's date of when a chat first read that any of these had gone back.

    It is infinite until the chat has, and minus infinite if none of them has gone back.
    """
    rooms = await RoomRow.filter(table_id__in=tables).values_list("panels")
    boards = await EveningBoardRow.filter(evening_id=evening or 0).values_list("shown")
    stored = [panels for (panels,) in rooms] + [f"[{state}]" for (state,) in boards]
    own = [shown for states in stored for shown in _decoded(states) if shown.person == reader]
    dates = [math.inf if shown.restored else shown.told_of_restore for shown in own]
    return min(filter(None, dates), default=-math.inf)
