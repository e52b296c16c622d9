"""`hanpan import`: stores games that were played elsewhere."""

import asyncio
from collections.abc import Iterable

import click

from core.games import Refusal
from core.history.imports import store_record
from core.storage.transactions import OUTAGES
from core.text import Translator, explain
from telegram_bot.cli.config import Config, load_config
from telegram_bot.cli.process import database
from telegram_bot.cli.review import review_stored
from telegram_bot.cli.terminal import Verdict, reads_records, say


@click.command("import")
@click.option("--review", is_flag=True, help="Also work out each game's review, for its pages.")
@reads_records
def import_command(verdicts: Iterable[Verdict], tr: Translator, review: bool) -> None:
    """Store records or Brettspielwelt logs, and print each one's viewer address.

    A game that is already stored keeps its address. FILE may be - for standard input. Exits 1 if
    any record was refused.
    """
    all_stored = asyncio.run(_store_all(verdicts, tr, load_config(tr), review))
    raise SystemExit(int(not all_stored))


async def _store_all(
    found: Iterable[Verdict], tr: Translator, config: Config, review: bool
) -> bool:
    all_stored = True
    async with database(config.database, tr):
        for verdict in found:
            verdict.warn(tr)
            if not (verdict.record and verdict.game):
                all_stored = False
                continue
            try:
                key = await store_record(verdict.record)
                say(f"{config.viewer_url}/t/{key}")
                if review:
                    await review_stored(key, tr)
            except Refusal as refusal:
                say(f"{verdict.place}: {explain(refusal, tr)}", err=True)
            except OUTAGES as error:
                message = tr("import-failed", place=verdict.place, cause=str(error))
                raise click.ClickException(message) from None
    return all_stored
