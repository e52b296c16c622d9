"""Screens become API calls, inside Telegram's budget."""
