"""The Mini App through the manual's nginx configuration, with a viewer beside the bot."""

import asyncio

import httpx
import pytest

from telegram_bot.sandbox.demo.launch import init_data_of
from tests.harness import open_process
from tests.harness.transports import free_port
from tests.operations.processes import SCALE, another_process
from tests.operations.servers import running_nginx


@pytest.mark.long
async def test_play_finds_the_bot_under_a_prefix(tmp_path):
    proxy_port, ports = free_port(), [free_port(), free_port()]
    with running_nginx(proxy_port, ports):
        async with (
            open_process(
                scale=SCALE, port=ports[0], public_url="https://x.example/hanpan"
            ) as world,
            another_process(world, "viewer", tmp_path, port=ports[1]),
        ):
            ann, bo, cy, di = world.people("Ann", "Bo", "Cy", "Di")
            await world.open_table("/tichu untimed", ann, bo, cy, di)
            (url,) = [b.web_app.url for b in ann.screen.keyboard.buttons if b.web_app]
            url = url.replace("https://x.example", f"http://127.0.0.1:{proxy_port}")
            headers = {"Authorization": f"tma {init_data_of(ann)}"}
            async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=30) as client:
                # Each request goes to the other process first.
                assert [(await client.get(url)).status_code for _ in ports] == [200, 200]
                cursor = (await client.get(f"{url}/updates")).json()["cursor"]
                choice = (await client.get(f"{url}/seat")).json()["choices"][0]
                update, moved = await asyncio.gather(
                    client.get(f"{url}/updates", params=cursor),
                    client.post(f"{url}/move", json=choice),
                )
            assert moved.status_code == 200 and update.json()["cursor"]["moves"] == 2
            assert "auth_date" not in world.command.log
