"""`python -m telegram_bot` is the `hanpan` command."""

from telegram_bot.cli import main

if __name__ == "__main__":
    main(prog_name="hanpan")
