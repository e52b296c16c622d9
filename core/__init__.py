"""Games, computer players and tables, with no knowledge of Telegram or HTTP."""
