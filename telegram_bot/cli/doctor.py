"""`hanpan doctor`: looks at a set-up, changes nothing, and says how to mend what is wrong."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import click
import httpx
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from telegram import Bot, BotCommandScopeAllGroupChats, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from core.storage.database import open_as_it_is, read_schema
from core.storage.engines import sqlite_file
from core.text import Translator
from telegram_bot.cli.config import Config, env_file_is_exposed, load_config
from telegram_bot.cli.process import database_errors, listen, serving
from telegram_bot.cli.serve import with_routes
from telegram_bot.cli.terminal import say
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.models import APPS
from telegram_bot.monitoring import HEALTH
from telegram_bot.screens.links import reach_of
from telegram_bot.webhook import PATH

_WEBHOOK_PORTS = (443, 80, 88, 8443)
_REACH_ADVICE = {
    "computer": "only this computer can open it. For the same Wi-Fi set HANPAN_HOST=0.0.0.0; "
    "for everyone, use `hanpan run --tunnel` or set HANPAN_PUBLIC_URL",
    "network": "only this network can open it. For everyone, use `hanpan run --tunnel` or set "
    "HANPAN_PUBLIC_URL",
}


class Finding(NamedTuple):
    grade: Literal["ok", "note", "FIX"]
    text: str


@click.command("doctor")
def doctor_command() -> None:
    """Check the token, database, address and bot settings.

    Exits 1 if anything has to be fixed.
    """
    raise SystemExit(int(asyncio.run(_run_checks(load_config()))))


async def _run_checks(config: Config) -> bool:
    needs_fix = False
    for subject, check in {
        "settings": _settings,
        "telegram": _telegram,
        "database": _database,
        "address": _address,
    }.items():
        findings = []
        try:
            async for finding in check(config):
                findings.append(finding)
        except click.ClickException as error:
            findings.append(Finding("FIX", error.message))
        for grade, text in findings:
            say(f"{grade:<5}{subject:<10}{text}")
            needs_fix |= grade == "FIX"
    return needs_fix


async def _settings(config: Config) -> AsyncIterator[Finding]:
    if env_file_is_exposed():
        yield Finding("note", Translator("en")("host-env-exposed"))
    if config.access == "anyone" and not config.groups:
        yield Finding("note", f"Anyone may play, at up to {config.max_tables:,} open tables.")


async def _telegram(config: Config) -> AsyncIterator[Finding]:
    bot = Bot(config.require_token(), f"{config.api_url}/bot")
    try:
        async with bot:
            yield Finding("ok", f"The token is @{bot.username}'s.")
            if not bot.can_join_groups:
                yield Finding("FIX", "It cannot join groups: send @BotFather /setjoingroups.")
            if bot.can_read_all_group_messages:
                yield Finding("note", "It needs no group's talk: send @BotFather /setprivacy.")
            if bot.bot.has_topics_enabled:
                yield Finding(
                    "note", "Hands go to the main thread: turn Threaded Mode off in @BotFather."
                )
            if not await bot.get_my_commands(BotCommandScopeAllGroupChats()):
                yield Finding("note", "It has no command menu yet. `hanpan run` sets one.")
            yield _updates(config, await bot.get_webhook_info())
    except InvalidToken:
        yield Finding("FIX", config.refused_token)
    except TelegramError as error:
        cause = error.message.replace(config.token, "<token>")
        yield Finding("FIX", f"No answer ({cause}): check the network and HANPAN_API_URL.")


def _updates(config: Config, webhook: WebhookInfo) -> Finding:
    if config.updates == "polling":
        if webhook.url:
            return Finding("note", "A webhook is set, and polling will remove it. Is it in use?")
        return Finding("ok", "Updates are fetched by polling.")
    url, wanted = urlsplit(config.public_url), config.public_url + PATH
    acceptable = url.scheme == "https" and (url.port or 443) in _WEBHOOK_PORTS
    if config.api_url == Config.api_url and not acceptable:
        return Finding("FIX", "A webhook needs an https HANPAN_PUBLIC_URL, on port 443 or 8443.")
    if webhook.url != wanted:
        return Finding("note", f"The webhook is not yet at {wanted}. `hanpan run` sets it.")
    if webhook.pending_update_count and webhook.last_error_message:
        return Finding(
            "FIX",
            f"Updates are stuck ({webhook.last_error_message}): see that the bot is running, "
            f"and that the proxy passes POST {wanted} on to it.",
        )
    return Finding("ok", f"Updates come by webhook, to {wanted}")


async def _database(config: Config) -> AsyncIterator[Finding]:
    url = config.database
    name = file if (file := sqlite_file(url)) else "The PostgreSQL database"
    if file and not os.access(file if file.exists() else file.parent, os.W_OK):
        yield Finding(
            "FIX", f"{file} cannot be written: make its folder, or check HANPAN_DATABASE_URL."
        )
        return
    if file and not file.exists():
        yield Finding("ok", f"{file} will be made at the first start.")
        return
    with database_errors(url):
        async with open_as_it_is(url, APPS) as context:
            schema = await read_schema(context.db(), APPS)
            probe = "PRAGMA quick_check(1)" if file else _MAY_CREATE
            _, rows = await context.db().execute_query(probe)
    if file and rows[0][0] != "ok":
        yield Finding("FIX", f"{file} is damaged: move it aside, and `hanpan restore` a backup.")
    elif not schema.pending:
        yield Finding("ok", f"{name} is up to date.")
    elif rows[0][0]:
        yield Finding("ok", f"{name} will be brought up to date at the next start.")
    else:
        yield Finding("FIX", "This user cannot create tables: make it the database's owner.")


_MAY_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"


async def _address(config: Config) -> AsyncIterator[Finding]:
    """If Hanpan is not running, serve a fake health page, so that the proxy is still tested."""

    async def fake_health(request: Request) -> Response:
        return JSONResponse({"database": "unknown", "bot": "none"})

    url, busy = config.viewer_url, ""
    async with AsyncExitStack() as stack:
        try:
            listener = stack.enter_context(listen(config.host, config.port))
            idle = Mount(PLAY_PATH, MiniApp(config.token, config.public_url))
            app = with_routes([Route(HEALTH, fake_health), idle], config.public_url)
            await stack.enter_async_context(serving(app, listener))
        except click.ClickException as error:
            busy = error.message
        problem = await _problem_at(url + HEALTH)
        mini_app = await _mini_app(config, running=bool(busy))
    if problem and busy and not config.public_url:
        yield Finding("FIX", busy)
    elif problem:
        yield Finding(
            "FIX",
            f"{url} does not lead to Hanpan ({problem}): check HANPAN_PUBLIC_URL, and that the "
            f"proxy or tunnel is running and forwards to port {config.port}.",
        )
    elif advice := _REACH_ADVICE.get(reach_of(url)):
        yield Finding("note", f"{url} works, but {advice}.")
    else:
        yield Finding("ok", f"{url} leads to Hanpan.")
    if not (problem and config.suits_mini_app):
        yield mini_app


async def _mini_app(config: Config, *, running: bool) -> Finding:
    if not config.suits_mini_app:
        return Finding(
            "note", "The Mini App is off: it needs --tunnel, or an https HANPAN_PUBLIC_URL."
        )
    url = config.public_url + PLAY_PATH
    # The active bot refuses a request with no initData. Any other Hanpan says that it is not it.
    with suppress(httpx.HTTPError, httpx.InvalidURL, ValueError, TypeError):
        answer = await _get(f"{url}/doctor/seat")
        if answer.status_code in ((401,) if running else (401, 503)) and "reason" in answer.json():
            return Finding("ok", f"The Mini App is at {url}/.")
    return Finding(
        "FIX",
        f"{url}/ does not lead to the active bot, so the Mini App cannot open: use `hanpan run` "
        "or `hanpan bot --listen`, and see that the proxy passes it on.",
    )


async def _get(url: str) -> httpx.Response:
    async with httpx.AsyncClient(timeout=10, trust_env=reach_of(url) == "world") as client:
        return await client.get(url)


async def _problem_at(url: str) -> str:
    try:
        answer = await _get(url)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return str(error) or type(error).__name__
    with suppress(ValueError, TypeError):
        if {"database", "bot"} <= set(answer.json()):
            return ""
    return f"something else answers, with status {answer.status_code}"
