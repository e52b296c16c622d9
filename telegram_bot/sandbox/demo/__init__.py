"""The demo's page, which stands in for the chat app."""

from telegram_bot.sandbox.demo.app import Demo

__all__ = ["Demo"]
