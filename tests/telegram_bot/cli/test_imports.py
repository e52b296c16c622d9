import json
import sqlite3
from contextlib import closing

import msgspec
import pytest
from click.testing import CliRunner

from core.games import Refusal
from telegram_bot.cli import imports, main
from tests.contract.playing import random_game
from tests.core.games.tichu.brettspielwelt import logged_rounds
from tests.shared import shared_path

pytestmark = pytest.mark.long

SITE = "https://example.org/games"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = f"sqlite://{tmp_path}/hanpan.db"
    settings = {"LC_ALL": "C", "HANPAN_DATABASE_URL": url, "HANPAN_PUBLIC_URL": SITE}

    def run(*files, given=None):
        runner = CliRunner(env=settings, catch_exceptions=False)
        return runner.invoke(main, ["import", *map(str, files or "-")], input=given)

    return run


def stored_keys():
    with closing(sqlite3.connect("hanpan.db")) as database:
        return [key for (key,) in database.execute("SELECT key FROM game_table ORDER BY id")]


def addresses():
    return [f"{SITE}/t/{key}" for key in stored_keys()]


def test_a_game_imported_twice_is_stored_once_however_it_is_spelt(run):
    record = msgspec.to_builtins(random_game("kuhhandel", 3))
    respelt = record | {"moves": [move.upper() for move in record["moves"]]}
    first = run(given=json.dumps(record))
    again = run(given=json.dumps([respelt], indent=2).encode("utf-16"))
    assert first.stdout.split() == again.stdout.split() == addresses()
    assert (len(addresses()), first.exit_code, again.exit_code) == (1, 0, 0)


def test_a_refused_record_is_named_and_the_others_are_stored(run):
    one, other = (msgspec.json.encode(random_game("tichu", 4, seed=s, moves=9)) for s in (0, 1))
    result = run(given=b"\n".join([one, one.replace(b"draw", b"moo"), b"{", other]))
    assert result.stdout.split() == addresses() and len(addresses()) == 2
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == ["stdin:2", "stdin:3"]
    assert result.exit_code == 1


def test_a_log_is_stored_as_far_as_it_is_whole_and_says_what_was_left_out(run):
    first, second, *_ = logged_rounds(random_game("tichu", 4, moves=400))
    whole = run(given=first.replace("Cy", "Jürgen"))
    damaged = (first + second[:600]).replace("Cy", "Jürgen").replace("\n", "\r\n")
    result = run(given=damaged.encode("latin-1"))
    assert (result.stdout, result.exit_code) == (whole.stdout, 0)
    assert "Round 2" in result.stderr and "left out" in result.stderr
    named = run("--encoding", "mac-roman", "-", given=damaged.encode("mac-roman"))
    assert named.stdout == whole.stdout


def test_peoples_logs_each_get_an_address(run):
    result = run(*sorted(shared_path("games/brettspielwelt").glob("*.tch")))
    assert result.stdout.split() == addresses() and len(addresses()) == 4


def test_a_database_that_fails_midway_gets_one_line(run, monkeypatch):
    async def fail(record):
        raise sqlite3.OperationalError("disk is full")

    monkeypatch.setattr(imports, "store_record", fail)
    result = run(given=msgspec.json.encode(random_game("tichu", 4, moves=1)))
    (line,) = result.stderr.splitlines()
    assert "stdin:1" in line and "disk is full" in line and result.exit_code == 1


def test_a_review_is_worked_out_on_request_and_a_game_without_one_is_still_stored(run, monkeypatch):
    reviewed = []

    async def review(key, tr):
        if reviewed:
            raise Refusal("file-empty")
        reviewed.append(key)

    monkeypatch.setattr(imports, "review_stored", review)
    games = [msgspec.json.encode(random_game(game, 4, moves=9)) for game in ("tichu", "kuhhandel")]
    result = run("--review", "-", given=b"\n".join(games))
    assert (result.stdout.split(), reviewed) == (addresses(), stored_keys()[:1])
    assert (result.exit_code, result.stderr[:9]) == (0, "stdin:2: ")
