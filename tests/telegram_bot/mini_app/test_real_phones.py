"""What Telegram's own clients do to a page, and what a poor connection does."""

import pytest
from playwright.async_api import expect

from telegram_bot.mini_app.init_data import LIFE
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.site import open_real_site

TICHU = random_game("tichu", 4, {"target": 300}, seed=1, moves=10)
BACK_BUTTON = """TelegramWebviewProxy.postEvent = (type, json) => {
  posted.push(type);
  if (type === "web_app_setup_back_button") window.hasBack = JSON.parse(json).is_visible;
};"""


@pytest.fixture
async def site(tmp_path):
    async with open_real_site(tmp_path, scale=0.01) as site:
        site.seats = await site.stage(TICHU, 1)
        yield site


async def tell(page, event, data):
    await page.evaluate(
        "([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data]
    )


@pytest.mark.long
async def test_back_a_height_of_nothing_and_a_day_old_window(site, phone):
    page = phone.page
    await phone.open(site.address(site.seats[0]))
    await page.evaluate(f"() => {{ {BACK_BUTTON} }}")
    for button in "#rules", "#menu", "#react":
        await phone.tap(button)
        await page.wait_for_function("() => window.hasBack")
        assert not await phone.problems()
        await tell(page, "back_button_pressed", None)
        await page.wait_for_function("() => !window.hasBack")
        await expect(page.locator("dialog[open]")).to_have_count(0)

    for reported, height in (600, 600), (0, 640):
        await tell(page, "viewport_changed", {"height": reported, "is_state_stable": True})
        assert await page.evaluate("board.offsetHeight") == height

    await tell(page, "visibility_changed", {"is_visible": False})
    site.world.step_clock(LIFE + 1)
    await tell(page, "visibility_changed", {"is_visible": True})
    await expect(page.locator("#board h1")).to_contain_text("expired")
    await expect(page.locator("#board button:visible")).to_have_text(["Close"])
    await phone.tap("#quit")
    assert await page.evaluate("posted.at(-1)") == "web_app_close"
    assert not phone.errors


@pytest.mark.long
@pytest.mark.parametrize("script", ["static/guard.js", "tichu/game.js", "idiomorph.min.js"])
async def test_a_script_that_fails_to_load_is_tried_again(site, phone, script):
    await phone.page.route(f"**/{script}", lambda route: route.abort(), times=1)
    await phone.page.goto(site.address(site.seats[0]))
    await expect(phone.page.locator("#hand .card")).to_have_count(8)


@pytest.mark.long
async def test_one_that_never_loads_leads_to_the_chats_buttons(site, phone):
    page, loads = phone.page, []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.route("**/main.js", lambda route: route.abort())
    await page.goto(site.address(site.seats[0]))
    await expect(page.locator("[data-failed] #failed")).to_be_visible()
    await expect(page.locator("#failed")).to_contain_text("The buttons in the chat")
    assert len(loads) == 3
    await page.unroute("**/main.js")
    await phone.tap("#again")
    await expect(page.locator("#hand .card")).to_have_count(8)


@pytest.mark.long
async def test_so_does_a_browser_that_is_too_old(site, phone):
    await phone.page.add_init_script("delete window.HTMLDialogElement")
    await phone.page.goto(site.address(site.seats[0]))
    await phone.page.wait_for_timeout(500)
    await expect(phone.page.locator("[data-failed] #failed")).to_be_visible()
