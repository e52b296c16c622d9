"""`hanpan doctor`: looks at a set-up, changes nothing, and says how to mend what is wrong."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import click
import httpx
from rich.cells import set_cell_size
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
from telegram_bot.cli.terminal import language_option, say
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from telegram_bot.models import APPS
from telegram_bot.monitoring import HEALTH
from telegram_bot.screens.links import reach_of
from telegram_bot.webhook import PATH

_WEBHOOK_PORTS = (443, 80, 88, 8443)


class Finding(NamedTuple):
    grade: Literal["ok", "note", "fix"]
    text: str


@click.command("doctor")
@language_option
def doctor_command(tr: Translator) -> None:
    """Check the token, database, address and bot settings.

    Exits 1 if anything has to be fixed.
    """
    raise SystemExit(int(asyncio.run(_run_checks(load_config(tr), tr))))


async def _run_checks(config: Config, tr: Translator) -> bool:
    needs_fix = False
    for subject, check in {
        "settings": _settings,
        "telegram": _telegram,
        "database": _database,
        "address": _address,
    }.items():
        findings = []
        try:
            async for finding in check(config, tr):
                findings.append(finding)
        except click.ClickException as error:
            findings.append(Finding("fix", error.message))
        for grade, text in findings:
            columns = (tr(f"doctor-grade-{grade}"), 5), (tr(f"doctor-{subject}"), 10)
            say("".join(set_cell_size(*column) for column in columns) + text)
            needs_fix |= grade == "fix"
    return needs_fix


async def _settings(config: Config, tr: Translator) -> AsyncIterator[Finding]:
    if env_file_is_exposed(tr):
        yield Finding("note", tr("host-env-exposed"))
    if config.access == "anyone" and not config.groups:
        yield Finding("note", tr("doctor-public", most=config.max_tables))


async def _telegram(config: Config, tr: Translator) -> AsyncIterator[Finding]:
    bot = Bot(config.require_token(tr), f"{config.api_url}/bot")
    try:
        async with bot:
            yield Finding("ok", tr("doctor-token", bot=bot.username))
            if not bot.can_join_groups:
                yield Finding("fix", tr("doctor-no-groups"))
            if bot.can_read_all_group_messages:
                yield Finding("note", tr("doctor-privacy"))
            if bot.bot.has_topics_enabled:
                yield Finding("note", tr("doctor-threads"))
            if not await bot.get_my_commands(BotCommandScopeAllGroupChats()):
                yield Finding("note", tr("doctor-no-menu"))
            yield _updates(config, tr, await bot.get_webhook_info())
    except InvalidToken:
        yield Finding("fix", config.refused_token(tr))
    except TelegramError as error:
        cause = error.message.replace(config.token, "<token>")
        yield Finding("fix", tr("doctor-no-answer", cause=cause))


def _updates(config: Config, tr: Translator, webhook: WebhookInfo) -> Finding:
    if config.updates == "polling":
        if webhook.url:
            return Finding("note", tr("doctor-other-webhook"))
        return Finding("ok", tr("doctor-polling"))
    url, wanted = urlsplit(config.public_url), config.public_url + PATH
    acceptable = url.scheme == "https" and (url.port or 443) in _WEBHOOK_PORTS
    if config.api_url == Config.api_url and not acceptable:
        return Finding("fix", tr("doctor-webhook-address"))
    if webhook.url != wanted:
        return Finding("note", tr("doctor-webhook-unset", url=wanted))
    if webhook.pending_update_count and webhook.last_error_message:
        return Finding(
            "fix", tr("doctor-webhook-stuck", cause=webhook.last_error_message, url=wanted)
        )
    return Finding("ok", tr("doctor-webhook", url=wanted))


async def _database(config: Config, tr: Translator) -> AsyncIterator[Finding]:
    url = config.database
    name = str(file) if (file := sqlite_file(url)) else tr("doctor-postgres")
    if file and not os.access(file if file.exists() else file.parent, os.W_OK):
        yield Finding("fix", tr("doctor-unwritable", name=name))
        return
    if file and not file.exists():
        yield Finding("ok", tr("doctor-unmade", name=name))
        return
    with database_errors(url, tr):
        async with open_as_it_is(url, APPS) as context:
            schema = await read_schema(context.db(), APPS)
            probe = "PRAGMA quick_check(1)" if file else _MAY_CREATE
            _, rows = await context.db().execute_query(probe)
    if file and rows[0][0] != "ok":
        yield Finding("fix", tr("doctor-damaged", name=name))
    elif not schema.pending:
        yield Finding("ok", tr("doctor-current", name=name))
    elif rows[0][0]:
        yield Finding("ok", tr("doctor-outdated", name=name))
    else:
        yield Finding("fix", tr("doctor-no-right"))


_MAY_CREATE = "SELECT has_schema_privilege(current_schema(), 'CREATE')"


async def _address(config: Config, tr: Translator) -> AsyncIterator[Finding]:
    """If Hanpan is not running, serve a fake health page, so that the proxy is still tested."""

    async def fake_health(request: Request) -> Response:
        return JSONResponse({"database": "unknown", "bot": "none"})

    url, busy = config.viewer_url, ""
    async with AsyncExitStack() as stack:
        try:
            listener = stack.enter_context(listen(config.host, config.port, tr))
            idle = Mount(PLAY_PATH, MiniApp(config.token, config.public_url))
            app = with_routes([Route(HEALTH, fake_health), idle], config.public_url)
            await stack.enter_async_context(serving(app, listener))
        except click.ClickException as error:
            busy = error.message
        problem = await _problem_at(url + HEALTH, tr)
        mini_app = await _mini_app(config, tr, running=bool(busy))
    if problem and busy and not config.public_url:
        yield Finding("fix", busy)
    elif problem:
        yield Finding("fix", tr("doctor-astray", url=url, cause=problem, port=str(config.port)))
    else:
        reach = reach_of(url)
        yield Finding("ok" if reach == "world" else "note", tr(f"doctor-reach-{reach}", url=url))
    if not (problem and config.suits_mini_app):
        yield mini_app


async def _mini_app(config: Config, tr: Translator, *, running: bool) -> Finding:
    if not config.suits_mini_app:
        return Finding("note", tr("doctor-app-off"))
    url = config.public_url + PLAY_PATH
    # The active bot refuses a request with no initData. Any other Hanpan says that it is not it.
    with suppress(httpx.HTTPError, httpx.InvalidURL, ValueError, TypeError):
        answer = await _get(f"{url}/doctor/seat")
        if answer.status_code in ((401,) if running else (401, 503)) and "reason" in answer.json():
            return Finding("ok", tr("doctor-app", url=url))
    return Finding("fix", tr("doctor-app-astray", url=url))


async def _get(url: str) -> httpx.Response:
    async with httpx.AsyncClient(timeout=10, trust_env=reach_of(url) == "world") as client:
        return await client.get(url)


async def _problem_at(url: str, tr: Translator) -> str:
    try:
        answer = await _get(url)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return str(error) or type(error).__name__
    with suppress(ValueError, TypeError):
        if {"database", "bot"} <= set(answer.json()):
            return ""
    return tr("doctor-other-program", status=answer.status_code)
