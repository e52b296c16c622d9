"""The log can be shown to anyone."""

import asyncio
import gc
import logging
import sys

import pytest
from telegram.error import InvalidToken

from core.records import read_records
from core.storage.database import open_database
from core.storage.models import MoveRow
from core.storage.transactions import OUTAGES
from core.tables.service import fault_records
from telegram_bot.cli.logs import start_logging
from tests.harness import open_world

TOKEN = "123456:a-token-that-must-be-in-no-log-at-all"
HAND = "DRG PHX Ak"
log = logging.getLogger(__name__)


@pytest.fixture
def printed(settings, monkeypatch, capsys):
    """Call it to start logging, and again for all that has been printed."""
    handlers = []

    def read():
        if not handlers:
            monkeypatch.setattr(logging.root, "handlers", [])
            monkeypatch.setattr(fault_records, "handlers", [])
            start_logging(TOKEN)
            handlers.extend(logging.root.handlers + fault_records.handlers)
        return capsys.readouterr().err

    yield read
    for handler in handlers:
        handler.close()


def test_no_token_and_no_password_is_logged(printed, tmp_path):
    printed()
    log.error("At /bot%s/getMe, postgres://ann:p@ss@127.0.0.1/x", TOKEN.replace(":", "%3A"))
    log.error("Refused", exc_info=InvalidToken(f"The token `{TOKEN}` was rejected"))
    for text in printed(), (tmp_path / "hanpan/faults.log").read_text():
        assert "<token>" in text and "no-log" not in text and "ss@" not in text


async def test_an_exception_shows_its_place_but_not_its_words(printed, tmp_path):
    async def fail():
        try:
            {}[HAND]
        except KeyError as error:
            raise ExceptionGroup(HAND, [ValueError(HAND), error]) from error

    printed()
    try:
        await fail()
    except ExceptionGroup as error:
        log.exception("It failed: %r", error.exceptions[0])
    asyncio.ensure_future(fail())  # noqa: RUF006 - nobody retrieves its exception
    await asyncio.sleep(0.01)
    gc.collect()
    text = printed()
    assert "in fail" in text and "KeyError" in text and "never retrieved" in text
    assert HAND not in text
    assert HAND in (tmp_path / "hanpan/faults.log").read_text()


async def test_a_database_error_quotes_no_move(printed, database_url):
    printed()
    async with open_database(database_url) as context:
        mark = "?" if database_url.startswith("sqlite") else "$1"
        for columns, values in [("text", mark), ("number", mark)]:
            with pytest.raises(OUTAGES) as failure:
                insert = f"INSERT INTO {MoveRow._meta.db_table} ({columns}) VALUES ({values})"
                await context.db().execute_insert(insert, [HAND])
            log.warning("Not stored: %s", failure.value, exc_info=failure.value)
    assert "Not stored" in (text := printed()) and HAND not in text


async def test_a_faulty_tables_record_goes_to_a_private_file(printed, tmp_path, monkeypatch):
    async with open_world() as world:
        ann, *others = world.people("Ann", "Bo", "Cy")
        await world.open_table("/kuhhandel untimed", ann, *others)
        moves = await world.moves()
        printed()
        monkeypatch.setattr(
            "core.tables.saving.repository.schedule_deadlines",
            lambda t, *_: int(t.moves[0]),
        )
        await world.answer(others[0].tap("Pass"))
    assert "A bug at table 1" in (text := printed()) and moves[0][:20] not in text
    faults = tmp_path / "hanpan/faults.jsonl"
    assert next(iter(read_records(faults))).moves == (*moves, "1 pass")
    assert sys.platform == "win32" or faults.stat().st_mode & 0o077 == 0


def test_a_fault_that_cannot_be_filed_is_not_printed_instead(printed, tmp_path):
    (tmp_path / "hanpan").write_text("a file, where the folder should be")
    printed()
    fault_records.error("%s", HAND)
    assert "could not be written" in (text := printed()) and HAND not in text
