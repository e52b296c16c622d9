"""A host's first steps: from BotFather to a saved token, and `hanpan owner`."""

import asyncio
import re
import sys
from contextlib import suppress
from dataclasses import replace
from io import StringIO

import click
import segno
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from core.tables.people.access import new_owner_code
from core.text import Translator
from telegram_bot.cli.config import Config, load_config, save_token, token_file
from telegram_bot.cli.process import database, database_errors
from telegram_bot.cli.terminal import language_option, say
from telegram_bot.screens.access import owner_link

_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")


@click.command("owner")
@language_option
def owner_command(tr: Translator) -> None:
    """Print a link that makes whoever opens it the bot's owner.

    It works once, and replaces any earlier link. The bot may be running.
    """
    config = load_config(tr)

    async def new_link() -> str:
        bot = await _username(config.require_token(tr), config)
        async with database(config.database, tr):
            with database_errors(config.database, tr):
                return owner_link(bot, await new_owner_code())

    try:
        link = asyncio.run(new_link())
    except InvalidToken:
        raise click.ClickException(config.refused_token(tr)) from None
    except TelegramError:
        raise click.ClickException(tr("host-unreachable")) from None
    if sys.stdout.isatty():
        show_owner_link(link, tr)
    else:
        say(link)


def show_owner_link(link: str, tr: Translator) -> None:
    drawing = StringIO()
    segno.make_qr(link, error="l").terminal(drawing, compact=True, border=2)
    say("")
    with suppress(UnicodeEncodeError):  # The link is enough.
        for line in drawing.getvalue().splitlines():
            # A camera needs dark on light, whatever the terminal's own colours are.
            click.secho(line, fg="bright_white", bg="black")
    # With no more lines than these, the whole code fits a terminal of 24.
    say(tr("host-owner-link"))
    say(link)


def with_token(config: Config, tr: Translator) -> Config:
    """On a terminal, ask for a token if there is none, or if the saved one has been revoked."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return config
    if not config.token:
        for line in tr("host-botfather").splitlines():
            say(line)
    elif config.token_is_saved and _is_refused(config):
        say(tr("host-token-revoked"))
    else:
        return config
    token = _ask_for_token(config, tr)
    save_token(token, tr)
    say(tr("host-token-saved", file=str(token_file())))
    return replace(config, token=token)


def _is_refused(config: Config) -> bool:
    try:
        asyncio.run(_username(config.token, config))
    except TelegramError as error:
        return isinstance(error, InvalidToken)  # The bot itself waits for the network.
    return False


def _ask_for_token(config: Config, tr: Translator) -> str:
    while True:
        # People paste it with quotes, or with some of BotFather's words around it.
        found = _TOKEN.search(click.prompt(f"\n{tr('host-token-prompt')}", hide_input=True))
        if not found:
            say(tr("host-token-unreadable"))
            continue
        try:
            say(tr("host-token-accepted", bot=asyncio.run(_username(found[0], config))))
        except InvalidToken:
            say(tr("host-token-refused"))
        except TelegramError:
            say(tr("host-unreachable"))
        else:
            return found[0]


async def _username(token: str, config: Config) -> str:
    bot = Bot(token, f"{config.api_url}/bot")
    try:
        await bot.initialize()
        return bot.username
    finally:
        await bot.shutdown()
