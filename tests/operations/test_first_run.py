"""From no token to friends at a table, as a host on a terminal does it."""

import os
import signal

import pytest

from core.clock import Clock
from telegram_bot.cli.config import token_file
from tests.harness import free_port
from tests.harness.player import from_bot
from tests.harness.transports import on_loopback
from tests.harness.world import BaseWorld
from tests.operations.processes import SCALE, run_hanpan
from tests.operations.terminal import FakeCloudflared, on_a_terminal

LINK = r"https://t\.me/hanpan_bot\?start=[\w-]+(?=\s)"


@pytest.fixture
async def telegram(settings):
    world = BaseWorld(Clock(SCALE), "")
    async with on_loopback(world.faults) as url:
        settings(api_url=url, port=free_port(), time_scale=SCALE)
        yield world


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    fake = FakeCloudflared(tmp_path / "bin")
    monkeypatch.setenv("PATH", str(fake.folder))
    return fake


def has_app_at(host, *people):
    def leads_there(person):
        buttons = (b for message in from_bot(person.private) for b in message.keyboard.buttons)
        return any(b.web_app and b.web_app.url.startswith(f"https://{host}/play/") for b in buttons)

    return lambda: all(map(leads_there, people))


def says(chat, text):
    return lambda: any(text in message.text for message in from_bot(chat))


@pytest.mark.long
async def test_one_command_one_paste_and_one_scan(telegram, cloudflared):
    token, (ann, bo) = telegram.sandbox.token, telegram.people("Ann", "Bo", started=False)
    async with on_a_terminal("run", "--tunnel") as terminal:
        await terminal.shows("/newbot")
        for pasted, answer in {
            "my_bot": "not a token",
            "1:typo": "not know",
            token: "kept",
        }.items():
            await terminal.shows("press Enter: ")
            terminal.type(f' "{pasted}"')
            await terminal.shows(answer)
        ann.follow(await terminal.shows(LINK))
        assert token not in terminal.text and "█" in terminal.text
        assert token_file().stat().st_mode & 0o077 == 0
        await telegram.until(says(ann.private, "now yours"))

        group = ann.create_group("Friday", bo)
        ann.say("/kuhhandel untimed", group)
        await telegram.until(says(group, "1. Ann"))
        bo.say("/start")
        await telegram.until(says(bo.private, "Pick a game"))
        bo.say("/join", group)
        for command in "/addbot", "/begin":
            ann.say(command, group)
        await telegram.until(has_app_at("tunnel-1.example", ann, bo))

        os.kill(int(cloudflared.starts[0][0]), signal.SIGKILL)
        await telegram.until(has_app_at("tunnel-2.example", ann, bo))
        await telegram.until(lambda: "tunnel-2" in telegram.sandbox.menu_button.web_app.url)
    with pytest.raises(ProcessLookupError):
        os.kill(int(cloudflared.starts[1][0]), 0)


@pytest.mark.long
async def test_a_tunnel_that_fails_is_explained_and_tried_again(telegram, cloudflared, settings):
    settings(token=telegram.sandbox.token)
    (cloudflared.folder / "offline").touch()
    async with on_a_terminal("run", "--tunnel") as terminal:
        await terminal.shows("failed to request quick Tunnel")
        (cloudflared.folder / "offline").unlink()
        await terminal.shows("The tunnel is open at https://tunnel-")
    assert {given_token for _, given_token, *_ in cloudflared.starts} == {"False"}


@pytest.mark.long
async def test_a_revoked_token_is_asked_for_again_in_the_hosts_language(telegram, cloudflared):
    token_file().parent.mkdir()
    token_file().write_text("1:revoked")
    async with on_a_terminal("run", "--language", "ko") as terminal:
        await terminal.shows("(?s)새 토큰.*않아요\\): ")
        terminal.type(telegram.sandbox.token)
        await terminal.shows("hanpan run --tunnel")
        await terminal.shows(LINK)
        code, link = await run_hanpan("owner")
        ann = telegram.person("Ann", started=False)
        ann.follow(link.strip())
        await telegram.until(says(ann.private, "now yours"))
    assert code == 0 and not (cloudflared.folder / "starts").exists()
