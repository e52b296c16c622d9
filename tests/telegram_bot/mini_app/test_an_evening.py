"""From the group's Join through two games and a review, by touch, with no return to the chat."""

import asyncio

import pytest
from playwright.async_api import expect

from core.players import decide
from telegram_bot.sandbox.demo.launch import launch_url
from tests.harness import app_url, board
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site

REVIEW_MILLISECONDS = 120_000


async def play(site, phones):
    """Each makes the `normal` computer's moves, until the game is over."""
    world, row = site.world, await site.world.table()
    ids = {
        phone: (await world.ask(lambda p=person: site.tables.people.with_account(p.id))).id
        for person, phone in phones.items()
    }
    answered = set()
    while True:
        await asyncio.sleep(0.02)
        for phone, person in ids.items():
            table = await world.ask(lambda person=person: site.tables.look(row.id, person))
            if table.result:
                return
            # A call leaves its question open.
            asked = person, table.view and table.view.question, table.last_move
            if table.on_me and asked not in answered:
                answered.add(asked)
                await phone.make(decide("tichu", "normal", table.view, 0).move, table.view)


@pytest.mark.long
async def test_two_games_and_a_review(tmp_path, browser):
    async with open_real_site(tmp_path, scale=0.01) as site, asyncio.timeout(900):
        world, phones = site.world, {}
        ann, bo = world.person("Ann"), world.person("보", "ko", started=False)
        group = ann.create_group("Friday", bo)
        await world.settle()
        ann.say("/tichu 100 untimed", group)
        await world.settle()
        bo.tap("Join", board(group))
        await world.settle()
        for person in ann, bo:
            phones[person] = phone = await Phone.in_browser(browser, reduced_motion="reduce")
            await phone.open(
                site.url + launch_url(person, app_url(person.screen), dark=person is bo)
            )
        host, guest = phones.values()

        for phone in host, guest:
            await phone.tap("[value='team 0']")
            await expect(phone.page.locator("[value='team 0'][aria-pressed=true]")).to_be_visible()
            assert not await phone.problems()
        await host.tap("[value='begin fill']")
        await play(site, phones)
        first = await world.table()
        assert first.stage == "finished"

        await guest.tap("[data-tap=review]")
        review = guest.page.locator("#leaf-review:not([data-pending])")
        await expect(review).to_be_visible(timeout=REVIEW_MILLISECONDS)
        assert not await guest.problems()
        await guest.tap("#panel [data-tap=dismiss]")
        await guest.tap("[value=rematch]")
        # The other player touches nothing, and is taken there.
        await expect(host.page.locator(".places li")).to_have_count(4)
        await guest.tap("[value=begin]")
        await play(site, phones)
        second = await world.table()
        assert second.stage == "finished" and second.id != first.id
        for phone in host, guest:
            await expect(phone.page.locator("[data-score]")).to_have_count(2)
            assert second.key in phone.page.url
            await phone.tap("#home")
            await expect(phone.page.locator(f".table-row[value='{second.key}']")).to_be_visible()
            assert not await phone.problems()
