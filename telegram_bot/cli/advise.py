"""`hanpan advise`: a computer player's next move."""

from collections.abc import Iterable

import click

from core.players import LEVELS, decide
from core.text import Translator
from telegram_bot.cli.terminal import Verdict, reads_records, say


@click.command("advise")
@click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=LEVELS[-1],
    show_default=True,
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same move.")
@reads_records
def advise_command(verdicts: Iterable[Verdict], tr: Translator, level: str, seed: int) -> None:
    """Print a computer player's next move for each record.

    The move is that of the lowest seat that the game is waiting for; with the defaults it is the
    bot's hint. Prints - where the game waits for no seat, and for a refused record (then exits 1).
    """
    refused = False
    for verdict in verdicts:
        verdict.warn(tr)
        record, game, decision = verdict.record, verdict.game, None
        if record and game and game.asked and not verdict.over:
            decision = decide(record.game, level, game.view(min(game.asked)), seed)
        refused |= game is None
        say(str(decision.move) if decision else "-")
    raise SystemExit(int(refused))
