"""`hanpan run`, `hanpan bot` and `hanpan viewer`."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

import click
from telegram.error import InvalidToken

from telegram_bot.cli.process import database, listen, run_until_stopped, serving, start_logging
from telegram_bot.cli.settings import Settings, load_settings
from telegram_bot.service import BotConfig, running_bot
from viewer.app import create_app


@click.command("run")
def run_command() -> None:
    """Run the bot and the viewer in one process."""
    _serve(bot=True, viewer=True)


@click.command("bot")
def bot_command() -> None:
    """Run the bot alone."""
    _serve(bot=True, viewer=False)


@click.command("viewer")
def viewer_command() -> None:
    """Run the viewer alone, on the bot's database."""
    _serve(bot=False, viewer=True)


def _serve(*, bot: bool, viewer: bool) -> None:
    settings = load_settings()
    if bot:
        settings.require_token()
    start_logging(settings.token)
    try:
        run_until_stopped(partial(_main, settings, bot, viewer))
    except* InvalidToken:
        raise click.ClickException(
            "Telegram refuses HANPAN_TOKEN: it is mistyped or revoked. Copy it from @BotFather."
        ) from None


async def _main(settings: Settings, bot: bool, viewer: bool, stop: asyncio.Event) -> None:
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(settings)) if viewer else None
        await stack.enter_async_context(database(settings.database))
        running = []
        if listener:
            settings = replace(settings, port=listener.getsockname()[1])
            app = create_app(settings.public_url, settings.clock)
            await stack.enter_async_context(serving(app, listener))
            stack.callback(app.end_streams)
            running.append(f"the viewer at {settings.viewer_url}")
        if bot:
            config = BotConfig(
                settings.token,
                settings.api_url,
                settings.viewer_url,
                settings.clock,
                settings.send_rate,
            )
            hanpan = await stack.enter_async_context(running_bot(config))
            running.insert(0, f"@{hanpan.services.links.bot}")
        click.echo(f"Hanpan is running: {', with '.join(running)}. Ctrl-C stops it.")
        await stop.wait()
