"""`hanpan import`: stores games that were played elsewhere."""

import asyncio
from collections.abc import Sequence

import click

from core.storage.transactions import OUTAGES
from core.tables.imports import store_record
from core.text import Translator
from telegram_bot.cli.config import Config, load_config
from telegram_bot.cli.process import database
from telegram_bot.cli.terminal import files_argument, language_option, say, verdicts


@click.command("import")
@files_argument
@language_option
def import_command(files: Sequence[str], tr: Translator) -> None:
    """Store records or Brettspielwelt logs, and print each one's viewer address.

    A game that is already stored keeps its address. FILE may be - for standard input. Exits 1 if
    any record was refused.
    """
    raise SystemExit(0 if asyncio.run(_store_all(files, tr, load_config())) else 1)


async def _store_all(files: Sequence[str], tr: Translator, config: Config) -> bool:
    all_stored = True
    async with database(config.database):
        for verdict in verdicts(files, tr):
            verdict.warn(tr)
            if not (verdict.record and verdict.game):
                all_stored = False
                continue
            try:
                key = await store_record(verdict.record)
            except OUTAGES as error:
                message = tr("import-failed", place=verdict.place, cause=str(error))
                raise click.ClickException(message) from None
            say(f"{config.viewer_url}/t/{key}")
    return all_stored
