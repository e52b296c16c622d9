"""`hanpan run`, but every table is dealt the cards of the record in a file."""

import sys
from functools import partial
from random import Random

from core import Move, read_records
from telegram_bot.cli import serve

if __name__ == "__main__":
    (record,), rng = read_records(sys.argv[1]), Random()

    def dealer(game):
        return game.deal(rng) and Move.parse(record.moves[game.moves])

    serve.BotConfig = partial(serve.BotConfig, dealer=dealer)
    serve.run_command([])
