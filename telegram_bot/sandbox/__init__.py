"""A Telegram on loopback: a Bot API server that refuses what the real one refuses, and its users.

>>> from core.clock import Clock
>>> sandbox = Sandbox(Clock())
>>> ann = Person(sandbox, "Ann")
>>> ann.say("/help", ann.create_group("Friday")).text
'/help'
"""

from telegram_bot.sandbox.chats import Chat, Message, Query, Topic
from telegram_bot.sandbox.errors import ApiError
from telegram_bot.sandbox.people import Person
from telegram_bot.sandbox.server import bot_api
from telegram_bot.sandbox.state import Call, Sandbox

__all__ = [
    "ApiError",
    "Call",
    "Chat",
    "Message",
    "Person",
    "Query",
    "Sandbox",
    "Topic",
    "bot_api",
]
