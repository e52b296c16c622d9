"""`hanpan demo`, as a process of its own, in Chromium."""

import re

import httpx
import pytest
from playwright.async_api import expect

from tests.harness.process import Command
from tests.harness.transports import free_port

# Taps the most passive move on offer, until the scores are shown.
PLAY_PASSIVELY = """() => {
  const offered = (id) => document.querySelector(`#${id}:enabled:not([aria-busy])`);
  const sure = document.querySelector("dialog[open] [data-append]");
  const key = sure ?? ["pass", "sell", "accept", "auction", "send"].map(offered).find(Boolean);
  (key ?? document.querySelector(".challenges [aria-pressed=false]"))?.click();
  return document.querySelector("[data-score]");
}"""


@pytest.fixture
async def demo(tmp_path):
    port = free_port()
    async with Command("demo", tmp_path, port=port, host="127.0.0.2", time_scale=0.01) as command:
        # HANPAN_HOST is for the real bot. The demo's sandbox must not follow it.
        yield f"http://127.0.0.1:{port}"
    assert (command.process.returncode, command.log) == (0, "")


def key(page, chat, label):
    return page.locator(f"#{chat} .key", has_text=label).last


@pytest.mark.long
async def test_a_newcomer_plays_a_whole_game_in_the_mini_app(demo, page):
    await page.emulate_media(reduced_motion="reduce")
    await page.goto(demo)
    await key(page, "group", "Kuhhandel").click()
    await key(page, "group", "Options").click()
    for option in ("Short game", "Untimed"):
        await key(page, "group", option).click()
        await expect(key(page, "group", f"✓ {option}")).to_be_visible()
    await key(page, "group", "Start").click()
    await key(page, "private", "Open the table").click()
    app = await (await page.wait_for_selector("#mini-app iframe")).content_frame()
    await app.wait_for_function(PLAY_PASSIVELY, polling=50, timeout=180_000)
    scores = await app.locator("[data-score]").all_inner_texts()
    await page.click("#mini-app button")
    watched = page.frame_locator("#viewer").locator("[data-score]")
    await expect(watched).to_have_text(scores)
    await expect(watched.first).to_be_visible()
    for chat in "group", "private":
        for score in scores:
            await expect(page.locator(f"#{chat} article").last).to_contain_text(score)


@pytest.mark.long
async def test_one_phone_holds_several_people(demo, page):
    await page.set_viewport_size({"width": 390, "height": 800})
    await page.goto(demo)
    await page.locator("#group input").fill("/kuh")
    await expect(page.locator("#group-menu button:visible")).to_have_count(1)
    await page.locator("#group input").fill("/kuhhandel untimed")
    await page.keyboard.press("Enter")
    await expect(key(page, "group", "Join")).to_be_visible()

    await page.click("#add-person")
    await page.get_by_label("Name").fill("<i>보</i>")
    await page.get_by_label("language").select_option("ko")
    await page.click("#invite [value=add]")
    await expect(page.locator("#tab-private")).to_contain_text("개인 대화")
    await key(page, "group", "Join").click()
    await expect(page.locator("#private .mine")).to_contain_text("/start join")
    await expect(page.locator("#group")).to_be_hidden()

    await page.click("#person-1")
    await expect(page.locator("#tab-private")).to_contain_text("Private chat")
    await expect(page.locator("#private")).to_contain_text("only Ann", use_inner_text=True)
    await page.click("#tab-group")
    await expect(page.locator("#group article").last).to_contain_text("2. <i>보</i>")
    await key(page, "group", "Join").click()
    await expect(page.locator("#toast")).to_contain_text("already")
    await key(page, "group", "Options").click()
    await key(page, "group", "Seats").click()
    await key(page, "group", "Start").click()
    await expect(page.locator("#person-2 .badge")).to_be_visible()
    await key(page, "group", "My money").click()
    await expect(page.locator("#alert")).to_contain_text(re.compile(r"= \d+"))
    await page.click("#alert button")
    await page.click("#person-2")
    await expect(page.locator("#tab-private")).to_contain_text("개인 대화")
    await expect(page.locator("#tab-private .badge")).to_be_visible()
    await page.click("#tab-private")
    await expect(page.locator("#tab-private .badge")).to_be_hidden()
    assert await page.evaluate("document.documentElement.scrollWidth") == 390

    async with httpx.AsyncClient(base_url=demo, trust_env=False) as client:
        invitation = {"type": "invite", "name": "Cy", "language": "en"}
        answers = [(await client.post("/demo/act", json=invitation)).json() for _ in range(23)]
        assert "24 people" in answers[-1]["toast"]
        assert (await client.post("/demo/act", json={"type": "say"})).status_code == 400
        assert (await client.post("/demo/act", data=invitation)).status_code == 415
    await expect(page.locator("#people button")).to_have_count(24)
    await expect(page.locator("#add-person")).to_be_hidden()
