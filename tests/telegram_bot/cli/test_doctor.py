import asyncio
import gzip
import socket

import pytest
from click.testing import CliRunner
from starlette.responses import JSONResponse

from core.clock import Clock
from telegram_bot.cli import main
from telegram_bot.cli.config import Config
from telegram_bot.sandbox.chats import BOT
from telegram_bot.sandbox.people import Person
from telegram_bot.sandbox.server import bot_api
from telegram_bot.sandbox.state import Sandbox
from telegram_bot.sandbox.updates import Webhook
from tests.harness import free_port, on_loopback
from tests.promises import RELEASES

pytestmark = pytest.mark.long


@pytest.fixture
async def sandbox(settings):
    sandbox = Sandbox(Clock())
    async with on_loopback(bot_api(sandbox)) as url:
        settings(api_url=url, token=sandbox.token, port=free_port())
        yield sandbox


async def doctor():
    """All that it prints, and its lines about what has to be fixed."""
    result = await asyncio.to_thread(CliRunner().invoke, main, ["doctor"], catch_exceptions=False)
    faults = [line for line in result.output.splitlines() if line.startswith("FIX")]
    assert result.exit_code == bool(faults)
    return result.output, faults


async def test_a_new_set_up_passes_and_nothing_is_changed(sandbox, tmp_path):
    output, faults = await doctor()
    assert not faults and f"@{BOT.username}" in output and "only this computer" in output
    assert "Mini App is off" in output
    assert all(call.method.startswith("get") for call in sandbox.calls)
    assert not list(tmp_path.iterdir())


async def test_it_speaks_the_terminals_language(sandbox, settings):
    settings(token="1:wrong")
    result = await asyncio.to_thread(CliRunner(env={"LC_ALL": "ko_KR"}).invoke, main, ["doctor"])
    assert result.exit_code == 1
    assert [line[:10] for line in result.output.splitlines()[:2]] == [
        "문제 텔레그램  텔",
        "정상 데이터    ",
    ]


async def test_each_fault_is_reported_with_its_cure(sandbox, settings, tmp_path):
    elsewhere = f"http://127.0.0.1:{free_port()}/hanpan"
    settings(token="1:wrong", database_url=f"sqlite://{tmp_path}/no/x.db", public_url=elsewhere)
    _, (token, database, address) = await doctor()
    assert "@BotFather" in token and "make its folder" in database
    assert "does not lead to Hanpan" in address and "HANPAN_PUBLIC_URL" in address


async def test_the_mini_app_must_lead_to_the_active_bot(sandbox, settings, monkeypatch):
    # There is no certificate here, so plain HTTP stands in for HTTPS.
    monkeypatch.setattr(Config, "suits_mini_app", True)
    settings(port=(port := free_port()), public_url=f"http://127.0.0.1:{port}/hanpan")
    output, faults = await doctor()
    assert not faults and f"Mini App is at http://127.0.0.1:{port}/hanpan/play/" in output

    health = JSONResponse({"database": "up", "bot": "none"})
    async with on_loopback(health) as url:
        settings(port=url.rpartition(":")[2], public_url=url)
        _, (fault,) = await doctor()
    assert "hanpan bot --listen" in fault


async def test_telegram_out_of_reach_and_a_port_in_use(settings):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        settings(token="1:unsaid", port=taken.getsockname()[1])
        output, (telegram, port) = await doctor()
    assert "HANPAN_API_URL" in telegram and "is in use" in port and "unsaid" not in output


async def test_a_bot_that_cannot_join_groups_and_an_address_that_is_anothers(settings):
    async def telegram(scope, receive, send):
        me = BOT.as_json() | {"can_join_groups": False, "can_read_all_group_messages": True}
        me["has_topics_enabled"] = True
        answers = {"getMe": me, "getMyCommands": []}
        hook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
        result = answers.get(scope["path"].rpartition("/")[2], hook)
        await JSONResponse({"ok": True, "result": result})(scope, receive, send)

    async with on_loopback(telegram) as url:
        settings(api_url=url, token="1:a", public_url=url, port=free_port())
        output, (groups, address) = await doctor()
    assert "/setjoingroups" in groups and "/setprivacy" in output
    assert "something else answers" in address


async def test_a_webhook_that_is_stuck(sandbox, settings):
    port = free_port()
    settings(updates="webhook", port=port, public_url=f"http://127.0.0.1:{port}/hanpan")
    assert "`hanpan run` sets it" in (await doctor())[0]

    Person(sandbox, "Ann").say("/start")
    sandbox.updates.webhook = Webhook(f"http://127.0.0.1:{port}/hanpan/telegram", "")
    sandbox.updates.webhook_error = {"last_error_message": "Connection refused"}
    _, (stuck,) = await doctor()
    assert "Connection refused" in stuck and "POST" in stuck


async def test_a_database_is_looked_at_but_not_migrated(sandbox, settings, postgres, tmp_path):
    settings(database_url=postgres.url)
    for _ in range(2):
        assert "will be brought up to date" in (await doctor())[0]


async def test_a_damaged_file(sandbox, tmp_path):
    whole = gzip.decompress((RELEASES[-1] / "hanpan.db.gz").read_bytes())
    (tmp_path / "hanpan.db").write_bytes(whole)
    assert not (await doctor())[1]
    (tmp_path / "hanpan.db").write_bytes(whole[:-4096] + bytes(4096))
    _, (damaged,) = await doctor()
    assert "hanpan restore" in damaged
