"""`hanpan import`: stores games that were played elsewhere."""

import asyncio
from collections.abc import Iterable, Sequence

import click

from core.storage.transactions import OUTAGES
from core.tables.imports import store_record
from core.text import Translator
from telegram_bot.cli.config import Config, load_config
from telegram_bot.cli.process import database
from telegram_bot.cli.terminal import (
    Verdict,
    encoding_option,
    files_argument,
    language_option,
    say,
    verdicts,
)


@click.command("import")
@files_argument
@language_option
@encoding_option
def import_command(files: Sequence[str], tr: Translator, encoding: str | None) -> None:
    """Store records or Brettspielwelt logs, and print each one's viewer address.

    A game that is already stored keeps its address. FILE may be - for standard input. Exits 1 if
    any record was refused.
    """
    all_stored = asyncio.run(_store_all(verdicts(files, tr, encoding), tr, load_config()))
    raise SystemExit(int(not all_stored))


async def _store_all(found: Iterable[Verdict], tr: Translator, config: Config) -> bool:
    all_stored = True
    async with database(config.database):
        for verdict in found:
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
