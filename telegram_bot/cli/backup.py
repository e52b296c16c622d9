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
from telegram_bot.cli.config import load_config
from telegram_bot.cli.process import database_errors, save_before_upgrade
from telegram_bot.cli.terminal import say
from telegram_bot.models import APPS
from telegram_bot.restoring import restore_bot


@click.command("backup")
@click.argument("file", default=".", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
def backup_command(file: Path, replace: bool) -> None:
    """Save the whole database, even during play.

    FILE may be a folder, by default this one, which gets a file named for the time. A backup holds
    every player's cards: keep it private.
    """
    url = load_config().database
    if file.is_dir():
        file /= time.strftime("hanpan-%Y%m%d-%H%M%S.db.gz")
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise click.ClickException(f"{file.parent} is not a folder that can be written to.")
    if (own := sqlite_file(url)) and own.resolve() == file.resolve():
        raise click.ClickException(f"{file} is the database itself: name another file.")
    if file.exists() and not replace:
        raise click.ClickException(f"{file} exists: name another file, or add --replace.")
    with database_errors(url):
        tables = asyncio.run(back_up(url, APPS, file))
    say(f"Saved {_counted(tables)} to {file}")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Discard the games that the database holds now.")
def restore_command(file: Path, replace: bool) -> None:
    """Fill the database from a backup or an SQLite file.

    A backup of either engine can be restored to either. Stop the bot and the viewers first.
    """
    config = load_config()
    url, save = config.database, partial(save_before_upgrade, config.database)
    try:
        with database_errors(url):
            tables = asyncio.run(
                restore_bot(file, url, config.clock, replace=replace, before_upgrade=save)
            )
    except locks.Taken:
        raise click.ClickException("A bot is running on this database: stop it first.") from None
    except NotEmpty:
        raise click.ClickException(
            "The database is not empty, and was left as it is. To discard what it holds, "
            "add --replace; to keep it, point HANPAN_DATABASE_URL at a new one."
        ) from None
    say(f"Restored {_counted(tables)} from {file}")


def _counted(tables: int) -> str:
    return f"{tables:,} table{'' if tables == 1 else 's'}"
