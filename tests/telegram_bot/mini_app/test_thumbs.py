"""Slips of the thumb in Chromium, with the page's time stopped so that speed does not matter."""

from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from core.games import Move
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site

OPEN = random_game("kuhhandel", 4, {"bidding": "open"}, seed=1)

pytestmark = pytest.mark.long


@asynccontextmanager
async def bidding(browser, folder, *moves):
    """Seat 1's phone, in an open auction."""
    phone = await Phone.in_browser(browser, reduced_motion="reduce")
    async with open_real_site(folder, scale=1) as site:
        record = replace(OPEN, moves=(OPEN.moves[0], "0 auction", *moves))
        seats = await site.stage(record)
        await phone.page.clock.install(time=0)
        await phone.page.clock.pause_at(1)
        await phone.open(site.address(seats[1]))
        await phone.page.clock.run_for(5000)
        yield site, seats, phone


async def centre(phone, selector):
    box = await phone.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def shown(phone, selector):
    """A tap on the felt skips to the next frame."""
    while not await phone.page.locator(selector).count():
        await phone.page.dispatch_event("#felt", "click")


async def test_an_amount_that_a_rival_has_just_passed_is_refused_as_too_low(browser, tmp_path):
    async with bidding(browser, tmp_path, "2 bid 120") as (site, seats, phone):
        aim = await centre(phone, "[data-move='1 bid 130']")
        await seats[3].post("move", prompt="auction2", move="3 bid 150")
        await shown(phone, "[data-move='1 bid 160']")
        await phone.page.touchscreen.tap(*aim)
        await expect(phone.page.locator("#toast")).to_contain_text("130 is too low")
        assert (await site.world.moves())[-1] == "3 bid 150"


async def test_the_pad_keeps_its_digits_when_a_rival_bids(browser, tmp_path):
    async with bidding(browser, tmp_path, "1 pass") as (_, seats, phone):
        await phone.tap("#other")
        await phone.page.clock.run_for(700)
        await phone.tap("#ask-pad [value='1']")
        await seats[2].post("move", prompt="auction2", move="2 bid 20")
        await shown(phone, "#pass:enabled")
        for digit in "50":
            await phone.tap(f"#ask-pad [value='{digit}']")
        await expect(phone.page.locator("#bid b")).to_have_text("Bid 150")
        await expect(phone.page.locator("#bid")).to_have_attribute("data-move", "1 bid 150")


async def test_a_place_that_is_used_again_waits_a_second_and_says_so(browser, tmp_path):
    async with bidding(browser, tmp_path, "2 bid 120") as (site, _, phone):
        aim = await centre(phone, "#pass")

        def close_and_reopen(table):
            for move in "* close", "0 sell":
                table.apply(Move.parse(move))

        await site.world.ask(
            lambda: site.tables._repository.change(site.table.id, close_and_reopen)
        )
        await shown(phone, "#pass[data-prompt=bid5]")
        await phone.page.touchscreen.tap(*aim)
        await expect(phone.page.locator("#toast")).to_contain_text("only just changed")
        await phone.page.clock.run_for(1000)
        async with phone.page.expect_response("**/move"):
            await phone.page.touchscreen.tap(*aim)
        assert (await site.world.moves())[4:] == ["0 sell", "1 pass"]
