"""Debian's WebKitGTK, through WebDriver, with as much of Playwright's page as `Phone` uses."""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress

import httpx
import pytest

from tests.harness import free_port
from tests.telegram_bot.mini_app.phone import Phone

PATIENCE = 60
_FIND = "const all = [...document.querySelectorAll(arguments[0])];"
_SHOWN = "all.find((node) => node.getClientRects().length && !node.disabled)"


class WebKitPage:
    def __init__(self, session):
        self._session = session

    async def send(self, command, **body):
        answer = await self._session.post(command, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    async def run(self, script, *arguments):
        return await self.send("execute/sync", script=script, args=arguments)

    async def wait_for_selector(self, selector, state="visible"):
        wanted = "all[0]" if state == "attached" else _SHOWN
        async with asyncio.timeout(PATIENCE):
            while not (found := await self.run(f"{_FIND} return {wanted}", selector)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return found

    async def is_visible(self, selector):
        return await self.run(f"{_FIND} return !!{_SHOWN}", selector)

    async def wait_for_timeout(self, milliseconds):
        await asyncio.sleep(milliseconds / 1000)


class IPhone(Phone):
    """WebKitGTK has no touch screen, so a tap is a click."""

    def __init__(self, page):
        self.page = page

    async def open(self, holder):
        """`holder` has the app in a frame, since no window can be as small as a phone."""
        await self.page.send("url", url=holder)
        await self.page.send("frame", id=0)
        await self.page.wait_for_selector("#seated")

    async def tap(self, selector):
        await self.page.wait_for_selector(selector)
        await self.page.wait_for_selector("body:not(:has([aria-busy]))")
        # Playwright waits in the same way for a button that is still moving.
        await self.page.run(
            "for (const animation of document.getAnimations())"
            "  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();"
        )
        (element,) = (await self.page.wait_for_selector(selector)).values()
        await self.page.send(f"element/{element}/click")


@asynccontextmanager
async def open_webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("the WebKit test needs Debian's webkit2gtk-driver and xvfb")
    port, quiet = free_port(), asyncio.subprocess.DEVNULL
    driver = await asyncio.create_subprocess_exec(
        *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1024x900x24"),
        *("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"),
        env={**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "127.0.0.1"},
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
    )
    try:
        url = f"http://127.0.0.1:{port}"
        async with httpx.AsyncClient(base_url=url, timeout=PATIENCE, trust_env=False) as client:
            async with asyncio.timeout(PATIENCE):
                while not await _is_up(client):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            page = WebKitPage(client)
            session = await page.send("session", capabilities={})
            client.base_url = f"{url}/session/{session['sessionId']}"
            await page.send("window/rect", width=800, height=850)
            yield IPhone(page)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def _is_up(client):
    with suppress(httpx.TransportError):
        return (await client.get("status")).is_success
    return False
