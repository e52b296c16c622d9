"""Names that scripts, hosts and players rely on. A release may add to them, and never take away."""

import inspect
import re
from pathlib import Path

import click
import pytest

import core
from telegram_bot import monitoring, webhook
from telegram_bot.cli import main
from telegram_bot.cli.config import SETTINGS as READ_SETTINGS
from telegram_bot.handlers.routes import COMMANDS
from telegram_bot.mini_app.app import PLAY_PATH, MiniApp
from viewer.app import Viewer

PYTHON = {
    "BadMove": "number refusal",
    "Decision": "move reason",
    "Move": "seat verb words",
    "Record": "format name game options players moves",
    "Refusal": "reason details",
    "View": "",
    "decide": "game level view seed",
    "new_game": "game seats options",
    "read_records": "path encoding",
}
FLAGS = {
    "demo": "--host --language",
    "run": "--tunnel --language",
    "bot": "--listen --language",
    "viewer": "--language",
    "owner": "--language",
    "check": "--json --language --encoding",
    "advise": "--level --seed --language --encoding",
    "import": "--review --language --encoding",
    "review": "--json --seat --move --language --encoding",
    "arena": "--seats --option -o --games --rounds --seed --jobs --save --json --language",
    "doctor": "--language",
    "backup": "--replace --language",
    "restore": "--replace --language",
}
CHAT_COMMANDS = """kuhhandel tichu join addbot begin rematch status watch menu nudge pause resume
    back leave end hint start help rules language tables forget stats tv renew
    kick concede withdraw log review season score guest learn evening"""
SETTINGS = """HANPAN_TOKEN HANPAN_API_URL HANPAN_DATABASE_URL HANPAN_HOST HANPAN_PORT
    HANPAN_PUBLIC_URL HANPAN_TIME_SCALE HANPAN_SEND_RATE HANPAN_UPDATES HANPAN_METRICS_HOST
    HANPAN_METRICS_PORT HANPAN_GROUPS HANPAN_ACCESS HANPAN_MAX_TABLES"""
ROUTES = """/t/{key} /t/{key}.json /t/{key}/record.json /t/{key}/replay /g/{key} /tv/{key}
    /health /metrics /telegram /t/{key}/log /play/{key} /play/{key}/seat /play/{key}/move
    /g/{key}/results.csv /e/{key}"""


def test_the_names_for_scripts():
    assert sorted(core.__all__) == sorted(PYTHON)


@pytest.mark.parametrize("name", [name for name in PYTHON if PYTHON[name]])
def test_their_parameters_keep_their_names_and_order(name):
    promised = PYTHON[name].split()
    assert list(inspect.signature(getattr(core, name)).parameters)[: len(promised)] == promised


def test_the_commands_and_their_flags():
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    assert {
        name: " ".join(flag for each in command.params for flag in each.opts if flag[0] == "-")
        for name, command in commands.items()
    } == FLAGS


def test_the_commands_in_chats():
    assert set(COMMANDS) == set(CHAT_COMMANDS.split())


def test_the_settings_which_the_manual_lists_too():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert {f"HANPAN_{name.upper()}" for name in READ_SETTINGS} == set(SETTINGS.split())
    assert set(re.findall(r"^\| `(HANPAN_\w+)`", manual, re.MULTILINE)) == set(SETTINGS.split())


def test_the_routes():
    served = {route.path for route in Viewer().routes}
    served |= {PLAY_PATH + route.path for route in MiniApp("1:token").routes}
    assert served | {monitoring.HEALTH, monitoring.METRICS, webhook.PATH} >= set(ROUTES.split())
