"""A person in a test, who finds buttons by their labels and can do more than the demo offers."""

from markupsafe import escape

from telegram_bot.sandbox.chats import BOT, Chat, Message, Topic
from telegram_bot.sandbox.people import SUPERGROUP_IDS, Person, reaches_bot
from telegram_bot.screens.parts import Button, Screen


def from_bot(where):
    """The bot's messages in a chat or a topic, oldest first."""
    return [message for message in where.messages if message.author is BOT]


def board(where):
    """The bot's newest message with buttons there."""
    with_buttons = [message for message in from_bot(where) if message.keyboard.buttons]
    assert with_buttons, f"no buttons under:\n{transcript(where)}"
    return with_buttons[-1]


def labels(message):
    return [button.text for button in message.keyboard.buttons]


def app_url(message):
    """Where its one Mini App button leads."""
    (url,) = [button.web_app.url for button in message.keyboard.buttons if button.web_app]
    return url


def as_screen(message):
    rows = message.keyboard.inline_keyboard
    buttons = [[Button(b.text, b.callback_data, b.url, b.style) for b in row] for row in rows]
    return Screen(escape(message.text), buttons)


def place_of(message, button, across=0.5):
    """A point of the button: its row from the bottom, and how far across the row."""
    rows = enumerate(reversed(message.keyboard.inline_keyboard))
    height, row = next((height, row) for height, row in rows if button in row)
    return height, (row.index(button) + across) / len(row)


def button_at(message, place):
    (height, across), rows = place, message.keyboard.inline_keyboard[::-1]
    return rows[height][int(across * len(rows[height]))] if height < len(rows) else None


def transcript(where, last=4):
    """The end of a chat, as text."""
    lines = []
    for message in where.messages[-last:]:
        lines.append(f"--- {message.author.name}:\n{message.text}")
        lines += [" ".join(f"[{b.text}]" for b in row) for row in message.keyboard.inline_keyboard]
    return "\n".join(lines)


class Player(Person):
    @property
    def screen(self):
        """The newest message with buttons in the private chat."""
        return board(self.private)

    def tap(self, label, where=None):
        """Tap the newest button that has `label` in its own, in a chat, a topic or one message.

        By default it is looked for in the private chat, then in this person's groups. Gives the
        `Query`, which holds the bot's answer once there is one.
        """
        chats = [chat for chat in self.sandbox.chats.values() if self in chat.members]
        places = [where] if where else [self.private, *chats]
        for place in places:
            for message in reversed(getattr(place, "messages", [place])):
                if matching := [b for b in message.keyboard.buttons if label in b.text]:
                    button = min(matching, key=lambda button: len(button.text))
                    if button.url:
                        return self.follow(button.url)
                    return self.press(message, button.callback_data)
        seen = "\n\n".join(transcript(getattr(p, "chat", p)) for p in dict.fromkeys(places))
        raise AssertionError(f"{self.name} sees no button {label!r} in:\n{seen}")

    def touch(self, message, place):
        """Tap whatever is at this place now, if anything that the bot would hear of is."""
        button = button_at(message, place)
        return (
            self.press(message, button.callback_data) if button and button.callback_data else None
        )

    def edit(self, message: Message, text: str) -> None:
        message.text, message.edited = text, self._now
        self._send_update("edited_message", message.as_json(), delivered=reaches_bot(message))

    def forward(self, message: Message, where=None) -> Message:
        """Send on anybody's message, by default to the bot."""
        origin = {
            "type": "user",
            "date": int(message.date),
            "sender_user": message.author.as_json(),
        }
        return self.say(message.text, where, forward_origin=origin)

    def say_unparsable(self, text="a private word") -> Message:
        """Telegram sends this on, and python-telegram-bot cannot read it: a die with no value."""
        return self.say(text, dice={"emoji": "x"})

    def join(self, group: Chat) -> None:
        group.members.append(self)
        self._service_message(group, new_chat_members=[self.as_json()])

    def leave(self, group: Chat, *, announced=True) -> None:
        """A large supergroup does not announce it."""
        group.members.remove(self)
        if announced:
            self._service_message(group, left_chat_member=self.as_json())

    def remove(self, member: Person, group: Chat) -> None:
        group.members.remove(member)
        self._service_message(group, left_chat_member=member.as_json())

    def delete(self, message: Message) -> None:
        """The bot is not told."""
        message.chat.remove(message)
        self.sandbox.changed()

    def rename(self, name: str) -> None:
        """The bot learns of it with this person's next update."""
        self.name = self.private.title = name

    def block(self) -> None:
        self.kick_bot(self.private)

    def unblock(self) -> None:
        self.add_bot(self.private)

    def kick_bot(self, chat: Chat) -> None:
        self._set_bot_status(chat, "kicked")

    def upgrade(self, group: Chat) -> None:
        """Make it a supergroup: a new id, under which messages are numbered afresh."""
        old, new = group.id, SUPERGROUP_IDS - next(self.sandbox.ids)
        self._service_message(group, migrate_to_chat_id=new)
        group.id, group.type, group.last_message_id = new, "supergroup", 0
        self.sandbox.chats[new] = group
        self._service_message(group, migrate_from_chat_id=old)

    def open_topic(self, forum: Chat, name: str) -> Topic:
        opening = self._service_message(
            forum, forum_topic_created={"name": name, "icon_color": 7322096}
        )
        opening.topic = forum.topics[opening.id] = Topic(forum, opening)
        return opening.topic

    def close_topic(self, topic: Topic) -> None:
        topic.closed = True
        self._service_message(topic.chat, topic, forum_topic_closed={})

    def reopen_topic(self, topic: Topic) -> None:
        topic.closed = False
        self._service_message(topic.chat, topic, forum_topic_reopened={})

    def delete_topic(self, topic: Topic) -> None:
        del topic.chat.topics[topic.id]
        for message in topic.messages:
            self.delete(message)
