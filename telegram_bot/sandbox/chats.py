"""Users, chats and what is said in them, each with its shape in the Bot API."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from msgspec import to_builtins

from telegram_bot.sandbox.errors import Json
from telegram_bot.sandbox.keyboards import BOT_NAME, NO_KEYBOARD, InlineKeyboardMarkup


def given(fields: Json) -> Json:
    """Telegram leaves out an optional field that is empty."""
    return {name: value for name, value in fields.items() if value}


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str = ""
    username: str = ""
    is_bot: bool = False

    def as_json(self) -> Json:
        optional = given({"username": self.username, "language_code": self.language})
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | optional


BOT = User(7_000_000_000, "Hanpan", username=BOT_NAME, is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)


@dataclass(eq=False)
class Chat:
    """A private chat or a group. A group that is upgraded stays this object, under a new id."""

    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    members: list[User] = field(repr=False)
    """The first is the owner."""
    admins: set[User] = field(default_factory=set, repr=False)
    anonymous: set[User] = field(default_factory=set, repr=False)
    """The admins who write in the group's name."""
    is_forum: bool = False
    other_bots: bool = False
    """Another bot may get the commands that name no bot."""
    muted: bool = False
    """Only admins may write. No update tells the bot when this begins or ends."""
    hides_members: bool = False
    """`getChatMember` fails, as it may for a bot that is no admin."""
    bot_status: Literal["left", "member", "kicked"] = "left"
    topics: dict[int, Topic] = field(default_factory=dict, repr=False)
    last_message_id: int = 0
    _messages: dict[tuple[int, int], Message] = field(default_factory=dict, repr=False)

    @property
    def messages(self) -> list[Message]:
        """What a member sees, oldest first."""
        return list(self._messages.values())

    def find(self, message_id: int, chat_id: int | None = None) -> Message | None:
        return self._messages.get((chat_id or self.id, message_id))

    def add(self, author: User, date: float, text: str = "") -> Message:
        self.last_message_id += 1
        message = Message(self, self.as_json(), self.last_message_id, author, date, text)
        self._messages[self.id, message.id] = message
        return message

    def remove(self, message: Message) -> None:
        del self._messages[message.chat_id, message.id]
        message.deleted = True

    def as_json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        known = {"id": self.id, "type": self.type, name: self.title}
        return known | given({"is_forum": self.is_forum})

    def member_json(self, user: User) -> Json:
        member: Json = {"status": "member", "user": user.as_json()}
        anonymous = {"is_anonymous": user in self.anonymous}
        if user is BOT:
            ban = {"until_date": 0} if self.bot_status == "kicked" else {}
            return member | {"status": self.bot_status} | ban
        if user not in self.members:
            return member | {"status": "left"}
        if user is self.members[0] and self.type != "private":
            return member | {"status": "creator"} | anonymous
        if user in self.admins:
            rights = {f"can_{right}": True for right in _ADMIN_RIGHTS.split()}
            return member | {"status": "administrator"} | anonymous | rights
        return member


_ADMIN_RIGHTS = """be_edited change_info delete_messages delete_stories edit_stories invite_users
    manage_chat manage_video_chats post_stories promote_members restrict_members"""


@dataclass(eq=False)
class Topic:
    chat: Chat
    opening: Message
    """The service message that made it, whose id it has."""
    closed: bool = False

    @property
    def id(self) -> int:
        return self.opening.id

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.chat.messages if message.topic is self]


@dataclass(eq=False)
class Message:
    chat: Chat = field(repr=False)
    sent_to: Json = field(repr=False)
    """The chat as it was then: an upgrade leaves old messages behind."""
    id: int
    author: User = field(repr=False)
    date: float
    text: str
    entities: list[Json] = field(default_factory=list, repr=False)
    keyboard: InlineKeyboardMarkup = NO_KEYBOARD
    topic: Topic | None = field(default=None, repr=False)
    reply_to: Message | None = field(default=None, repr=False)
    extra: Json = field(default_factory=dict, repr=False)
    """Its other fields: what a service message tells, or where a forwarded one came from."""
    silent: bool = False
    edited: float | None = None
    deleted: bool = False

    @property
    def chat_id(self) -> int:
        return int(self.sent_to["id"])

    def as_json(self, nested: bool = False) -> Json:
        message = {"message_id": self.id, "chat": self.sent_to, "date": 0}
        if self.deleted:
            return message
        # Whatever is said in a topic answers its opening, and a plain reply has a thread too.
        thread = self.topic.opening if self.topic else self.reply_to
        answered = self.reply_to or thread
        has_threads = self.topic or self.sent_to["type"] == "supergroup"
        optional = {
            "date": int(self.date),
            "from": self.author.as_json(),
            "sender_chat": self.author is ANONYMOUS_ADMIN and self.sent_to,
            "text": self.text,
            "entities": self.entities,
            "reply_markup": self.keyboard.buttons and to_builtins(self.keyboard),
            "edit_date": int(self.edited or 0),
            "is_topic_message": self.topic is not None,
            "message_thread_id": has_threads and thread and thread.id,
            "reply_to_message": answered and not nested and answered.as_json(nested=True),
        }
        return message | given(optional) | self.extra


@dataclass(eq=False)
class Query:
    """A tap, and what the bot answered to it. Until `answered`, the button spins."""

    id: str
    user: User = field(repr=False)
    message: Message = field(repr=False)
    data: str
    date: float
    answered: float | None = None
    text: str = ""
    alert: bool = False
    url: str = ""

    def as_json(self) -> Json:
        return {
            "id": self.id,
            "from": self.user.as_json(),
            "message": self.message.as_json(),
            "chat_instance": str(self.message.chat_id),
            "data": self.data,
        }
