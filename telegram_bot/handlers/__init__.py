"""An update becomes a request to a table. A handler awaits the database, and never Telegram."""
