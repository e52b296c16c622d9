"""The users' side: what a person can do in the app, and what the bot then hears of it."""

import re
from typing import Literal

from telegram_bot.sandbox.chats import ANONYMOUS_ADMIN, BOT, Chat, Message, Query, Topic, User
from telegram_bot.sandbox.errors import Json
from telegram_bot.sandbox.keyboards import BOT_NAME, start_payload
from telegram_bot.sandbox.state import Sandbox

_COMMAND = re.compile(r"/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]+))?")
SUPERGROUP_IDS = -1_000_000_000_000


class Person(User):
    def __init__(self, sandbox: Sandbox, name: str, language: str = "en", username: str = ""):
        super().__init__(next(sandbox.ids), name, language, username)
        self.sandbox = sandbox
        self.private = sandbox.chats[self.id] = Chat(self.id, "private", name, [self])
        sandbox.users[self.id] = self

    def say(
        self,
        text: str,
        where: Chat | Topic | None = None,
        reply_to: Message | None = None,
        **extra: object,
    ) -> Message:
        """Write in a group or a topic; by default, to the bot."""
        chat = where.chat if isinstance(where, Topic) else where or self.private
        if chat is self.private and chat.bot_status == "kicked":
            self.add_bot(chat)
        elif chat is self.private:
            chat.bot_status = "member"
        message = chat.add(ANONYMOUS_ADMIN if self in chat.anonymous else self, self._now, text)
        message.topic = where if isinstance(where, Topic) else None
        message.reply_to, message.extra = reply_to, extra
        if command := _COMMAND.match(text):
            message.entities = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        self._send_update("message", message.as_json(), delivered=reaches_bot(message))
        return message

    def press(self, message: Message, data: str) -> Query:
        """Tap a button. An app can send any data for any message, even one that is gone."""
        query = Query(str(next(self.sandbox.ids)), self, message, data, self._now)
        self.sandbox.queries[query.id] = query
        self._send_update(
            "callback_query", query.as_json(), delivered=message.chat.bot_status == "member"
        )
        return query

    def follow(self, url: str) -> None:
        """Open a link. One to the bot starts it, unless it only leads to a chat that is open."""
        payload = start_payload(url)
        if payload or (payload is not None and self.private.bot_status != "member"):
            self.say(f"/start {payload}".strip())

    def create_group(self, title: str, *members: User, forum: bool = False) -> Chat:
        """A group of this person's, with the bot in it."""
        number = next(self.sandbox.ids)
        group = Chat(-number, "group", title, [self, *members], is_forum=forum)
        if forum:
            group.id, group.type = SUPERGROUP_IDS - number, "supergroup"
        self.sandbox.chats[group.id] = group
        self.add_bot(group)
        return group

    def add_bot(self, chat: Chat) -> None:
        self._set_bot_status(chat, "member")
        if chat.type != "private":
            self._service_message(chat, new_chat_members=[BOT.as_json()])

    @property
    def _now(self) -> float:
        return self.sandbox.clock.now()

    def _set_bot_status(self, chat: Chat, status: Literal["member", "kicked"]) -> None:
        before, chat.bot_status = chat.member_json(BOT), status
        change = {"old_chat_member": before, "new_chat_member": chat.member_json(BOT)}
        where = {"chat": chat.as_json(), "from": self.as_json(), "date": int(self._now)}
        self._send_update("my_chat_member", where | change)

    def _service_message(
        self, chat: Chat, topic: Topic | None = None, **service: object
    ) -> Message:
        message = chat.add(self, self._now)
        message.topic, message.extra = topic, service
        self._send_update("message", message.as_json(), delivered=chat.bot_status == "member")
        return message

    def _send_update(self, kind: str, content: Json, delivered: bool = True) -> None:
        if delivered:
            self.sandbox.updates.add(kind, content)
        self.sandbox.changed()


def reaches_bot(message: Message) -> bool:
    """Privacy mode: in a group, only what is meant for this bot reaches it."""
    chat = message.chat
    if chat.bot_status != "member":
        return False
    if chat.type == "private" or (message.reply_to and message.reply_to.author is BOT):
        return True
    if command := _COMMAND.match(message.text):
        return command[1].lower() == BOT_NAME if command[1] else not chat.other_bots
    return False
