"""A score sheet in the app, and on the viewer's pages."""

import pytest
from playwright.async_api import expect

from core.tables.public.settings import usual_settings
from core.tables.service import Actor
from tests.telegram_bot.handlers.party import say
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site, open_site


@pytest.fixture
async def real_site(tmp_path):
    async with open_real_site(tmp_path, scale=0.01) as site:
        yield site


async def seats_at(site, game="tichu_sheet", guests=("<i>철수</i>", "영희"), language="ko"):
    """The apps of two members, who are rivals."""
    people, tables = site.world.people("민수", "지우", language=language), site.tables

    async def opened():
        ids = [(await tables.people.meet(p.id, p.name, language, reached=True)).id for p in people]
        seatings = [[*ids, *guests]]
        (table,) = await tables.open_seated(Actor(ids[0]), game, usual_settings(game), seatings)
        return (await tables.look(table)).key

    key = await site.world.ask(opened)
    return [site.seat(person, key) for person in people]


async def test_a_round_is_posted_once_and_a_bad_one_gets_its_reason(world):
    async with open_site(world) as site:
        ann, bo = await seats_at(site, language="en")
        choice = (await ann.choices())[0]
        refused = await ann.post("move", **choice | {"move": "* round cards 62"})
        assert refused.status_code == 422 and "fives" in refused.json()["reason"]
        assert [(await s.post("move", **choice)).status_code for s in (ann, bo)] == [200, 409]
        assert (await bo.post("pick", prompt=choice["prompt"], word="double0")).status_code == 409
        assert await world.moves() == [choice["move"]]


@pytest.mark.long
async def test_a_game_is_scored_and_confirmed_by_double_taps(real_site, browser):
    ann, bo = await seats_at(real_site)
    phone = await Phone.in_browser(browser, reduced_motion="reduce")
    await phone.open(real_site.address(ann))
    for key in "side1", "cards-10", "seat2", "call2failedgrand":
        await phone.page.dblclick(f"#pick-{key}")
        assert await phone.problems() == []
    await expect(phone.page.locator(".entry")).to_contain_text("<i>철수</i> 라지 실패")
    await phone.page.dblclick("#save")
    await expect(phone.page.locator("#felt .totals strong")).to_have_text(["−210", "110"])
    for number in 1, 2, 3:
        await bo.post("move", prompt=f"entry{number}", move="* round double 1 made 1 tichu")
    await expect(phone.page.locator(".unconfirmed")).to_contain_text("민수님이 확인하면")
    await phone.page.wait_for_timeout(100)
    await phone.tap("[value='confirm 4']")
    await expect(phone.page.locator(".ending")).to_contain_text("1,010")
    assert await phone.problems() == []
    assert len(await real_site.world.moves()) == 4


async def test_the_lobby_seats_guests_and_the_drawers_open(world):
    async with open_site(world) as site:
        person = world.person("Ann")
        await say(world, person, "/score kuhhandel")
        ann = site.seat(person, (await world.table()).key)
        for line in "guests 1", "guests 2", "guests 3", "guests 2", "begin":
            assert f'value="{line}"' in (await ann.poll())["frames"][-1]["html"]
            assert (await ann.post("command", line=line)).status_code == 200
        drawers = {name: await ann.get("panel", name=name) for name in ("scores", "rules", "menu")}
        html = {name: drawer.json()["html"] for name, drawer in drawers.items()}
        assert "Guest 3" in html["scores"] and "Guest 4" not in html["scores"]
        assert "auction" in html["rules"] and "concede" not in html["menu"]
