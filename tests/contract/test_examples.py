"""The examples in docstrings and in the manual's page on records do what they say."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

import core
from telegram_bot.cli import main

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/records.md").read_text(encoding="utf-8")
WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("core", "telegram_bot", "viewer")
    for path in (ROOT / package).rglob("*.py")
    if ">>> " in path.read_text(encoding="utf-8")
)


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


COMMANDS = [
    example.split("\n", 1)
    for block in blocks("console")
    for example in block.split("$ hanpan ")[1:]
]


@pytest.fixture(autouse=True)
def beside_the_pages_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def no_player_fails(caplog):
    """`decide` only logs a player's error, and its fallback may be the move that is shown."""
    yield
    assert not [line.exc_text for line in caplog.get_records("call") if line.exc_info]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_modules_examples_hold(module):
    failed, attempted = doctest.testmod(import_module(module), verbose=False)
    assert attempted and not failed


@pytest.mark.parametrize("name", core.__all__)
def test_a_public_name_has_an_example_and_is_in_the_manual(name):
    assert ">>> " in getattr(core, name).__doc__
    assert f"`{name}" in PAGE


def test_the_manuals_script_does_what_it_shows():
    (script,) = blocks("pycon")
    example = doctest.DocTestParser().get_doctest(script, {}, "records.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(example)
    assert attempted and not failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_the_manuals_commands_print_what_it_shows(command, shown, tmp_path):
    settings = {"LC_ALL": "C", "HANPAN_DATABASE_URL": f"sqlite://{tmp_path}/hanpan.db"}
    printed = CliRunner(env=settings, catch_exceptions=False).invoke(main, shlex.split(command))
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed.stdout, flags), printed.stdout
