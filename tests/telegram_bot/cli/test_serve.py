"""`hanpan run`, `bot` and `viewer`: each failure is one line that says what to do."""

import signal
import socket
import sys

import pytest
from click.testing import CliRunner

from telegram_bot.cli import main
from tests.harness import free_port

TOKEN = "123456:a-token-that-must-be-in-no-log"


@pytest.fixture
def complaint(settings, monkeypatch):
    """Run a command that fails before it serves, in this process, and give its one line."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr("telegram_bot.cli.serve.start_logging", lambda token: None)

    def run(command="run", **more):
        settings(**{"token": TOKEN, "port": 0} | more)
        result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
        assert result.exit_code == 1 and result.output.count("\n") == 1, result.output
        assert TOKEN not in result.output
        return result.output

    return run


@pytest.mark.parametrize("command", ["run", "bot"])
def test_a_missing_token_points_to_botfather(complaint, command):
    assert "HANPAN_TOKEN is not set: get a token from @BotFather" in complaint(command, token="")


@pytest.mark.parametrize("setting", ["port", "metrics_port"])
def test_a_port_in_use_names_its_setting(complaint, setting):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(**{setting: port})
    assert f"Port {port} is in use" in line and f"HANPAN_{setting.upper()}" in line


@pytest.mark.parametrize("command", ["run", "bot", "viewer"])
@pytest.mark.parametrize("name", ["no/such/folder.db", "", "notes.txt"])
def test_a_file_that_is_no_database_is_left_alone(complaint, tmp_path, command, name):
    (tmp_path / "notes.txt").write_text("Buy a cow. " * 100)
    line = complaint(command, database_url=f"sqlite://{tmp_path}/{name}")
    assert str(tmp_path / name) in line and "HANPAN_DATABASE_URL" in line
    assert (tmp_path / "notes.txt").read_text() == "Buy a cow. " * 100


def test_a_postgresql_that_cannot_be_used_is_named_without_its_password(complaint, postgres):
    for url, cause in {
        f"postgres://ann:hunter2@127.0.0.1:{free_port()}/hanpan": "that it is running",
        postgres.url.replace("hanpan@", "ann:hunter2@"): 'role "ann" does not exist',
        f"{postgres.url}_typo": 'database "postgres_typo" does not exist',
        "postgres://127.0.0.1:hunter2/x@127.0.0.1/hanpan": "percent-encoded",
    }.items():
        line = complaint(database_url=url)
        assert cause in line and "HANPAN_DATABASE_URL" in line and "hunter2" not in line


def test_a_missing_driver_names_its_extra(complaint, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    url = f"postgres://127.0.0.1:{free_port()}/hanpan"
    assert 'pip install ".[postgres]"' in complaint(database_url=url)


def test_a_missing_cloudflared_is_met_with_how_to_install_it(complaint, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs cloudflared, which is not installed. Install" in complaint("run --tunnel")
