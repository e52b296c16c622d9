"""The manual's nginx configuration, in front of real processes."""

import asyncio
import signal

import httpx
import pytest

from telegram_bot.webhook import SECRET_HEADER
from tests.harness import open_process
from tests.harness.transports import free_port
from tests.operations.ongoing_game import OngoingGame
from tests.operations.processes import SCALE, TIMEOUT, another_process, fetch
from tests.operations.servers import running_nginx


@pytest.mark.long
async def test_webhooks_and_live_pages_work_under_a_prefix(page):
    proxy_port, port, private = free_port(), free_port(), free_port()
    site = f"http://127.0.0.1:{proxy_port}/hanpan"
    settings = {"port": port, "public_url": site, "updates": "webhook", "metrics_port": private}
    with running_nginx(proxy_port, [port]):
        async with open_process(scale=SCALE, **settings) as world:
            game = await OngoingGame(world).begin()
            assert world.sandbox.updates.webhook.url == f"{site}/telegram"
            assert "getUpdates" not in {call.method for call in world.sandbox.calls}

            asked = []
            page.on("response", lambda response: asked.append((response.url, response.status)))
            await page.goto(f"{site}/t/{game.table.key}")
            shown = await page.inner_text("main")
            await game.play_on(3)
            async with asyncio.timeout(TIMEOUT):
                while await page.inner_text("main") == shown:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            assert all(url.startswith(site) and status == 200 for url, status in asked), asked
            assert any("/events" in url for url, _ in asked)

            # A buffering proxy would hold back the stream's first event.
            async with (
                httpx.AsyncClient(trust_env=False, timeout=5) as client,
                client.stream("GET", f"{site}/t/{game.table.key}/events") as stream,
            ):
                assert (await anext(stream.aiter_bytes())).startswith(b"id:")

            forged = await fetch(f"{site}/telegram", "POST", headers={SECRET_HEADER: "a guess"})
            assert forged.status_code == 403
            assert (await fetch(f"{site}/health")).json() == {"database": "up", "bot": "active"}
            for public in site, f"http://127.0.0.1:{port}":
                assert (await fetch(f"{public}/metrics")).status_code == 404
            metrics = (await fetch(f"http://127.0.0.1:{private}/metrics")).text.splitlines()
            assert 'hanpan_tables{stage="playing"} 1.0' in metrics
            assert 'hanpan_updates_total{outcome="failed"} 0.0' in metrics
            assert 'hanpan_updates_total{outcome="done"} 0.0' not in metrics
            await page.goto("about:blank")
        assert not world.sandbox.refusals


@pytest.mark.long
async def test_a_proxy_that_strips_the_prefix_finds_the_active_bot(postgres, tmp_path):
    proxy_port, ports = free_port(), [free_port(), free_port()]
    settings = {"public_url": f"http://127.0.0.1:{proxy_port}/hanpan", "updates": "webhook"}
    with running_nginx(proxy_port, ports, strip_prefix=True):
        async with (
            open_process(scale=SCALE, name="bot", port=ports[0], **settings) as world,
            another_process(world, "bot", tmp_path, port=ports[1]),
        ):
            game = await OngoingGame(world).begin()
            before = await game.play_on(2)
            assert not world.sandbox.updates.webhook_error

            await world.command.stop(signal.SIGKILL)
            assert (await game.play_on(2))[: len(before)] == before
