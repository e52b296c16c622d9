"""The Mini App through the manual's nginx configuration, with other processes beside the bot."""

import asyncio
import signal
from contextlib import asynccontextmanager

import httpx
import pytest
from playwright.async_api import expect

from telegram_bot.sandbox.demo.launch import init_data_of, launch_url
from tests.harness import app_url, open_process
from tests.harness.transports import free_port
from tests.operations.processes import SCALE, TIMEOUT, another_process
from tests.operations.servers import running_nginx
from tests.telegram_bot.mini_app.phone import Phone


@asynccontextmanager
async def table_behind_nginx(command, folder):
    """A game of Tichu at the bot, with `hanpan COMMAND` as nginx's other server."""
    proxy_port, ports = free_port(), [free_port(), free_port()]
    with running_nginx(proxy_port, ports):
        async with (
            open_process(
                scale=SCALE, port=ports[0], public_url="https://x.example/hanpan"
            ) as world,
            another_process(world, command, folder, port=ports[1]) as other,
        ):
            people = world.people("Ann", "Bo", "Cy", "Di")
            await world.open_table("/tichu untimed", *people)
            yield world, other, f"http://127.0.0.1:{proxy_port}", people


@pytest.mark.long
async def test_play_finds_the_bot_under_a_prefix(tmp_path):
    async with table_behind_nginx("viewer", tmp_path) as (world, _, proxy, (ann, *_)):
        url = app_url(ann.screen).replace("https://x.example", proxy)
        headers = {"Authorization": f"tma {init_data_of(ann)}"}
        async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=30) as client:
            # Each request goes to the other process first.
            assert [(await client.get(url)).status_code for _ in range(2)] == [200, 200]
            cursor = (await client.get(f"{url}/updates")).json()["cursor"]
            choice = (await client.get(f"{url}/seat")).json()["choices"][0]
            update, moved = await asyncio.gather(
                client.get(f"{url}/updates", params=cursor),
                client.post(f"{url}/move", json=choice),
            )
        assert moved.status_code == 200 and update.json()["cursor"]["moves"] == 2
        assert "auth_date" not in world.command.log


@pytest.mark.long
async def test_an_open_app_goes_on_through_a_failover_with_its_selection(
    postgres, browser, tmp_path
):
    async with table_behind_nginx("run", tmp_path) as (world, standby, proxy, (ann, bo, *_)):
        phone = await Phone.in_browser(browser)
        await phone.open(proxy + launch_url(ann, app_url(ann.screen), dark=False))
        await phone.tap("#hand .face[value='3']")
        lifted = await phone.lifted()

        await world.command.stop(signal.SIGKILL)
        await world.answer(bo.tap("No: take 6 more"))
        drawn = phone.page.locator(".flank .count b", has_text="14")
        await expect(drawn).to_have_count(1, timeout=1000 * TIMEOUT)
        await expect(phone.page.locator("#offline")).to_be_hidden()
        assert len(lifted) == 1 and await phone.lifted() == lifted

        await phone.tap("#draw")
        await expect(phone.page.locator("#hand .face")).to_have_count(14)
        assert [move.split()[1] for move in await world.moves()] == ["deal", "draw", "draw"]
        assert phone.errors == [] and "Traceback" not in standby.log
