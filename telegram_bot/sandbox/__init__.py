"""A Telegram on loopback: a Bot API server that refuses what the real one refuses, and its users.

>>> from core.clock import Clock
>>> from telegram_bot.sandbox.people import Person
>>> from telegram_bot.sandbox.state import Sandbox
>>> sandbox = Sandbox(Clock())
>>> ann = Person(sandbox, "Ann")
>>> ann.say("/help", ann.create_group("Friday")).text
'/help'
"""
