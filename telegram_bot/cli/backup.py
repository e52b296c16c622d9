"""`hanpan backup` and `hanpan restore`."""

import asyncio
import os
import time
from functools import partial
from pathlib import Path

import click

from core.storage import locks
from core.storage.backups import NotEmpty, back_up
from core.storage.engines import sqlite_file
from core.text import Translator
from telegram_bot.cli.config import load_config
from telegram_bot.cli.process import database_errors, save_before_upgrade
from telegram_bot.cli.terminal import language_option, say
from telegram_bot.models import APPS
from telegram_bot.restoring import restore_bot


@click.command("backup")
@click.argument("file", default=".", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@language_option
def backup_command(file: Path, replace: bool, tr: Translator) -> None:
    """Save the whole database, even during play.

    FILE may be a folder, by default this one, which gets a file named for the time. A backup holds
    every player's cards: keep it private.
    """
    url = load_config(tr).database
    if file.is_dir():
        file /= time.strftime("hanpan-%Y%m%d-%H%M%S.db.gz")
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise click.ClickException(tr("backup-no-folder", folder=str(file.parent)))
    if (own := sqlite_file(url)) and own.resolve() == file.resolve():
        raise click.ClickException(tr("backup-is-database", file=str(file)))
    if file.exists() and not replace:
        raise click.ClickException(tr("backup-exists", file=str(file)))
    with database_errors(url, tr):
        tables = asyncio.run(back_up(url, APPS, file))
    say(tr("backup-saved", tables=tables, file=str(file)))


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Discard the games that the database holds now.")
@language_option
def restore_command(file: Path, replace: bool, tr: Translator) -> None:
    """Fill the database from a backup or an SQLite file.

    A backup of either engine can be restored to either. Stop the bot and the viewers first.
    """
    if not file.is_file():
        raise click.ClickException(tr("backup-missing", file=str(file)))
    config = load_config(tr)
    url, save = config.database, partial(save_before_upgrade, config.database, tr)
    try:
        with database_errors(url, tr):
            tables = asyncio.run(
                restore_bot(file, url, config.clock, replace=replace, before_upgrade=save)
            )
    except locks.Taken:
        raise click.ClickException(tr("backup-bot-running")) from None
    except NotEmpty:
        raise click.ClickException(tr("backup-not-empty")) from None
    say(tr("backup-restored", tables=tables, file=str(file)))
