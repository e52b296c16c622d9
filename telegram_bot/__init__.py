"""The Telegram bot, its sandbox and the `hanpan` command."""
