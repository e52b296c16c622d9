import asyncio
import gzip
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from core.storage import backups, locks
from core.storage.database import CORE, open_as_it_is, open_database, read_schema
from core.storage.engines import sqlite_file
from core.storage.models import MoveRow, PersonRow
from core.storage.transactions import transact
from core.text import Translator
from telegram_bot.cli import main
from telegram_bot.cli.process import database
from telegram_bot.models import APPS
from tests.promises import RELEASES

pytestmark = pytest.mark.long

BACKUP = RELEASES[1] / "hanpan.db.gz"
"""From before bots had owners, whom a restore keeps."""
PACKED = BACKUP.read_bytes()
PLAIN = gzip.decompress(PACKED)


def hanpan(*words):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.output.count("\n") == 1, result.output
    return result.exit_code, result.output


def contents(url):
    async def read():
        async with open_database(url, APPS) as context:
            models = context.apps.get_models_iterable()
            return {model.__name__: await model.all().order_by("id").values() for model in models}

    return asyncio.run(read())


def add_person(url):
    async def add():
        async with open_database(url, APPS):
            await transact(lambda: PersonRow.create(name="Unsaved"))

    asyncio.run(add())


def altered(statement):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        # A database in memory cannot have a write-ahead log, which these two bytes ask for.
        database.deserialize(PLAIN[:18] + b"\1\1" + PLAIN[20:])
        database.execute(statement)
        return gzip.compress(database.serialize(), 1)


def test_every_row_survives_a_move_to_either_engine_and_back(settings, database_url, tmp_path):
    Path("old.db").write_bytes(PLAIN)
    original = contents(f"sqlite://{tmp_path}/old.db")
    assert all(original[name] for name in ("PersonRow", "ChatRow", "MoveRow", "ReviewRow"))

    settings(database_url=database_url)
    asyncio.run(backups.restore(Path("old.db"), database_url, APPS))
    assert contents(database_url) == original
    assert hanpan("backup")[1].startswith(f"Saved {len(original['TableRow'])} tables to hanpan-")
    (saved,) = tmp_path.glob("hanpan-*.db.gz")
    assert saved.stat().st_mode & 0o077 == 0
    add_person(database_url)

    asyncio.run(backups.restore(saved, f"sqlite://{tmp_path}/new.db", APPS))
    assert contents(f"sqlite://{tmp_path}/new.db") == original


def test_nothing_is_overwritten_unasked(settings, database_url):
    settings(database_url=database_url)
    add_person(database_url)
    before = contents(database_url)
    code, line = hanpan("restore", BACKUP)
    assert code == 1 and "--replace" in line and contents(database_url) == before

    Path("mine.gz").write_text("precious")
    assert hanpan("backup", "mine.gz")[0] == 1 and Path("mine.gz").read_text() == "precious"
    assert hanpan("backup", "mine.gz", "--replace")[0] == 0

    assert hanpan("restore", BACKUP, "--replace")[0] == 0
    assert "Unsaved" not in str(contents(database_url))
    assert hanpan("restore", "mine.gz", "--replace")[0] == 0
    after = contents(database_url)
    assert after["PersonRow"] == before["PersonRow"] and not after["TableRow"]


BAD = {
    "empty": (lambda: b"", "not a backup"),
    "text": (lambda: b'{"game": "tichu"}', "not a backup"),
    "cut short": (lambda: PACKED[: len(PACKED) // 2], "cut short"),
    "last byte missing": (lambda: PACKED[:-1], "cut short"),
    "one bit wrong": (lambda: PACKED[:900] + bytes([PACKED[900] ^ 1]) + PACKED[901:], "damaged"),
    "other archive": (lambda: gzip.compress(b"a letter" * 999), "damaged"),
    "plain and cut short": (lambda: PLAIN[:-5000], "damaged"),
    "plain and a byte short": (lambda: PLAIN[:-1], "damaged"),
    "other program's": (lambda: altered("DROP TABLE tortoise_migrations"), "not a backup"),
    "orphans": (lambda: altered("DELETE FROM game_table WHERE id = 1"), "damaged"),
    "newer": (
        lambda: altered("UPDATE tortoise_migrations SET name = '9' || name"),
        "newer release",
    ),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_backup_is_refused_before_anything_is_written(settings, tmp_path, kind):
    content, cause = BAD[kind]
    Path("bad").write_bytes(content())
    code, line = hanpan("restore", "bad", "--replace")
    assert code == 1 and cause in line
    assert not list(tmp_path.glob("hanpan*"))


def test_a_backup_needs_a_database_and_a_place(settings, tmp_path):
    assert "no Hanpan database" in hanpan("backup")[1] and not list(tmp_path.iterdir())
    add_person(f"sqlite://{tmp_path}/hanpan.db")
    assert "not a folder" in hanpan("backup", "no/such/folder.gz")[1]
    assert "the database itself" in hanpan("backup", "hanpan.db", "--replace")[1]


def test_a_korean_terminal_is_answered_in_korean(settings, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    Path("bad").touch()
    assert "백업할 데이터베이스가 없어요" in hanpan("backup")[1]
    assert "그런 파일이 없어요: gone" in hanpan("restore", "gone")[1]
    assert "백업이 아니거나" in hanpan("restore", "bad")[1]
    add_person(f"sqlite://{tmp_path}/hanpan.db")
    assert hanpan("backup", "mine") == (0, "테이블 0개를 백업했어요: mine\n")
    settings(port="eighty")
    assert "0부터 65535까지" in hanpan("backup")[1]
    assert "0 to 65535" in hanpan("backup", "--language", "en")[1]


@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
def test_git_takes_no_backup_from_a_checkout(settings, tmp_path):
    shutil.copy(Path(__file__).parents[3] / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "-q"], check=True)
    add_person(f"sqlite://{tmp_path}/hanpan.db")
    for folder in "saved", "docs":
        Path(folder).mkdir()
    for words in [], ["friday"], ["saved/friday.json"], ["docs"]:
        assert hanpan("backup", *words)[0] == 0
    status = subprocess.run(["git", "status", "--porcelain"], capture_output=True, check=True)
    assert status.stdout == b"?? .gitignore\n"


async def test_there_is_no_restore_under_a_running_bot(settings, tmp_path):
    async with locks.holding(f"sqlite://{tmp_path}/hanpan.db", locks.BOT):
        code, line = await asyncio.to_thread(hanpan, "restore", BACKUP, "--replace")
    assert code == 1 and "stop it first" in line


async def test_a_backup_is_of_one_moment_though_play_goes_on(database_url, tmp_path, monkeypatch):
    await backups.restore(BACKUP, database_url, APPS)
    read_into = backups._read_into

    async def play():
        async with open_as_it_is(database_url, APPS):
            await transact(lambda: MoveRow.create(table_id=1, number=99_999, text="too late"))

    async def interrupted(*arguments):
        await play()
        await read_into(*arguments)

    monkeypatch.setattr(backups, "_read_into", interrupted)
    await backups.back_up(database_url, APPS, tmp_path / "saved")
    assert b"too late" not in gzip.decompress((tmp_path / "saved").read_bytes())
    async with open_database(database_url, APPS):
        assert await MoveRow.exists(text="too late")


async def test_a_backup_does_not_migrate_but_a_restore_does(database_url, tmp_path):
    async with open_database(database_url, CORE):
        await transact(lambda: PersonRow.create(name="Ann"))
    await backups.back_up(database_url, APPS, tmp_path / "saved")
    async with open_as_it_is(database_url, APPS) as context:
        assert (await read_schema(context.db(), APPS)).pending

    await backups.restore(tmp_path / "saved", database_url, APPS, replace=True)
    async with open_as_it_is(database_url, APPS) as context:
        assert not (await read_schema(context.db(), APPS)).pending
        assert await PersonRow.all().values_list("name", flat=True) == ["Ann"]


async def test_an_upgrade_first_makes_a_backup_and_keeps_the_last_few(
    settings, database_url, tmp_path
):
    async with open_database(database_url, CORE):
        await transact(lambda: PersonRow.create(name="Ann"))
    file = sqlite_file(database_url)
    folder, name = (file.parent, file.stem) if file else (tmp_path / "hanpan", "postgres")
    (folder := folder / "backups").mkdir(parents=True)
    for kept in "mine", *(f"{name}-before-upgrade-200{n}" for n in range(4)):
        (folder / f"{kept}.db.gz").touch()
    for _ in range(2):
        async with database(database_url, Translator("en")):
            assert await PersonRow.exists(name="Ann")
    (saved,) = [backup for backup in folder.iterdir() if backup.stat().st_size]
    content = gzip.decompress(saved.read_bytes())
    assert b"Ann" in content and b"receipt" not in content
    left = {backup.name[-10:-6] for backup in folder.iterdir() if backup != saved}
    assert left == {"mine", "2002", "2003"}
