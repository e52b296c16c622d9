"""The demo's people, their one group, and what each of them has read."""

from collections import defaultdict
from collections.abc import Sequence

from core.text import Translator
from telegram_bot.sandbox.chats import Chat, Message
from telegram_bot.sandbox.people import Person
from telegram_bot.sandbox.state import Sandbox

MOST_PEOPLE = 24


class DemoUsers:
    def __init__(self, sandbox: Sandbox, language: str) -> None:
        self._sandbox = sandbox
        self.people: list[Person] = []
        self.people.append(owner := Person(sandbox, self.unused_name(language), language))
        owner.say("/start")
        self.group = owner.create_group(Translator(language)("demo-group-title"))
        self._read = defaultdict[tuple[Person, Chat], int](int)

    @property
    def is_full(self) -> bool:
        return len(self.people) >= MOST_PEOPLE

    def unused_name(self, language: str) -> str:
        taken = {person.name for person in self.people}
        return next((n for n in Translator(language)("demo-names").split() if n not in taken), "")

    def add(self, name: str, language: str) -> Person:
        self.people.append(person := Person(self._sandbox, name, language))
        self.group.members.append(person)
        self._sandbox.changed()
        return person

    def chats(self, person: Person) -> dict[str, Chat]:
        return {"group": self.group, "private": person.private}

    def read(self, person: Person, chat: Chat) -> None:
        self._read[person, chat] = chat.last_message_id

    def unread(self, person: Person, chat: Chat) -> Sequence[Message]:
        newer = (message for message in chat.messages if message.id > self._read[person, chat])
        return [message for message in newer if message.text and message.author is not person]
