"""`hanpan advise`: a computer player's next move."""

from collections.abc import Sequence

import click

from core.players import LEVELS, decide
from core.text import Translator
from telegram_bot.cli.terminal import (
    encoding_option,
    files_argument,
    language_option,
    say,
    verdicts,
)


@click.command("advise")
@files_argument
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=LEVELS[-1],
    show_default=True,
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same move.")
@language_option
@encoding_option
def advise_command(
    files: Sequence[str], level: str, seed: int, tr: Translator, encoding: str | None
) -> None:
    """Print a computer player's next move for each record.

    The move is that of the lowest seat that the game is waiting for; with the defaults it is the
    bot's hint. Prints - where the game waits for no seat, and for a refused record (then exits 1).
    """
    refused = False
    for verdict in verdicts(files, tr, encoding):
        verdict.warn(tr)
        record, game, decision = verdict.record, verdict.game, None
        if record and game and game.asked:
            decision = decide(record.game, level, game.view(min(game.asked)), seed)
        refused |= game is None
        say(str(decision.move) if decision else "-")
    raise SystemExit(int(refused))
