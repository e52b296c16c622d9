"""The pages in Chromium, behind a tunnel that can fail."""

import asyncio

import pytest
from axe_playwright_python.async_playwright import Axe
from msgspec.structs import replace
from playwright.async_api import expect
from starlette.responses import PlainTextResponse

from core.clock import Clock
from core.storage.models import TableRow
from core.tables.public.views import Stage
from tests.contract.playing import random_game
from tests.harness import on_loopback
from tests.harness.databases import database_in
from tests.viewer.announced import up_to_a
from tests.viewer.staging import (
    AWKWARD,
    a_group,
    moment,
    play,
    replay_of,
    reviewed,
    set_clock,
    staged,
)
from viewer.app import Viewer

pytestmark = pytest.mark.long

KUHHANDEL = random_game("kuhhandel", 5, {"short": True}, seed=1)
TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
SEIGNEUR = random_game("tichu", 12, {"variant": "seigneur", "rounds": 1})


class Tunnel:
    """Stands before the viewer, which it passes the prefix of its address."""

    def __init__(self):
        self.buffering, self.polls = False, 0
        self.start()

    def start(self):
        # A server whose clock is far from the browser's.
        self.clock = Clock(wall=lambda: Clock().wall() - 5000)
        self.viewer = Viewer("https://example.org/games", self.clock)

    def stop(self):
        self.viewer.end_streams()
        self.viewer = None

    async def __call__(self, scope, receive, send):
        async def hold_back(message):
            if message["type"] == "http.response.start":
                await send(message)

        self.polls += scope["path"].endswith("/board")
        held = self.buffering and scope["path"].endswith("/events")
        app = self.viewer or PlainTextResponse("The tunnel has lost its server", 404)
        await app(scope, receive, hold_back if held else send)


@pytest.fixture
async def tunnel(tmp_path):
    tunnel = Tunnel()
    async with database_in(tmp_path), on_loopback(tunnel) as url:
        tunnel.url = f"{url}/games"
        yield tunnel


async def test_a_page_follows_its_table_through_a_restart_to_the_scores(tunnel, page):
    lead = moment(TICHU, lambda view: view.trick)
    table = await staged(TICHU, lead - 1)
    await set_clock(table, tunnel.clock.wall() + 600)
    await page.goto(f"{tunnel.url}/t/{table.key}")
    await expect(page.get_by_role("timer")).to_contain_text("9:5")
    await page.get_by_role("link", name="Replay").focus()
    await page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.flown = 0;
        Element.prototype.animate = function (...how) {
            flown += this.matches(".trick .card");
            return animate.apply(this, how);
        };
    }""")

    await play(table, TICHU.moves[lead - 1])
    cards = len(table.game.view(None).top.cards)
    await expect(page.locator(".trick .card")).to_have_count(cards)
    await expect(page.locator("#announcer")).to_contain_text("played")
    await expect(page.get_by_role("link", name="Replay")).to_be_focused()
    assert await page.evaluate("flown") == cards

    tunnel.stop()
    await expect(page.get_by_text("Connection lost")).to_be_visible()
    await play(table, *TICHU.moves[lead:])
    tunnel.start()
    for team, score in enumerate(table.game.totals):
        await expect(page.locator(f'[data-team="{team}"]')).to_have_attribute(
            "data-score", str(score)
        )
    await expect(page.get_by_text("Connection lost")).to_be_hidden()
    assert await page.evaluate("flown") >= cards, "the page was loaded again"


async def test_a_television_polls_where_the_stream_is_held_back(tunnel, page):
    tunnel.buffering, group = True, await a_group()
    await page.goto(f"{tunnel.url}/tv/{group.key}?lang=ko")
    await expect(page.get_by_text("아직 게임이 없어요")).to_be_visible()
    table = await staged(KUHHANDEL, 1, group=group)
    await expect(page.locator(".seat")).to_have_count(5)
    await play(table, *KUHHANDEL.moves[1:])
    await expect(page.locator("[data-score]")).to_have_count(5)
    rematch = await staged(TICHU, 1, group=group)
    await expect(page.get_by_role("heading", name="티츄")).to_be_visible()

    tunnel.buffering = False
    await page.goto(f"{tunnel.url}/t/{rematch.key}")
    while tunnel.viewer.live.watchers != 1:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    await TableRow.filter(id=rematch.id).update(key="renewed")
    await expect(page.get_by_text("There is no table here")).to_be_visible()


async def test_a_replay_is_stepped_by_buttons_keys_and_the_slider(tunnel, page):
    table, last = await staged(TICHU), len(TICHU.moves)
    await page.goto(f"{tunnel.url}/t/{table.key}")
    await page.get_by_role("link", name="Watch the replay").click()

    async def is_at(move):
        await expect(page.locator("output")).to_have_text(f"{move} / {last}")

    await is_at(1)
    await expect(page.locator(".hand .card")).to_have_count(0)
    await page.get_by_label("Whose cards").select_option(label="As Cy saw it")
    await expect(page.locator(".bottom .hand .card")).to_have_count(8)
    await page.get_by_label("Whose cards").select_option(label="All cards up")
    await expect(page.locator(".hand .card")).to_have_count(56)
    await page.get_by_role("link", name="Next move").click()
    await is_at(2)
    for key, move in (
        ("ArrowRight", 3),
        ("Shift+ArrowRight", table.game.sheet[0].move),
        ("End", last),
    ):
        await page.keyboard.press(key)
        await is_at(move)
    await page.get_by_role("slider").fill(str(last - 2))
    await is_at(last - 2)
    await page.get_by_role("button", name="Play by itself").click()
    await is_at(last)
    await expect(page).to_have_url(f"{tunnel.url}/t/{table.key}/replay?move={last}&seat=all")
    await page.get_by_role("link", name="한국어").click()
    await is_at(last)
    await expect(page.get_by_role("combobox")).to_have_value("all")


async def test_a_mark_leads_to_its_mistake_as_its_player_saw_it(tunnel, page):
    table = await reviewed(await staged(TICHU, moment(TICHU, lambda view: view.round == 2)))
    first, *_, last = (await replay_of(table.id)).review.flagged
    await page.goto(f"{tunnel.url}/t/{table.key}/replay")
    for mark, verdict in (
        (page.get_by_role("link", name="Next mistake"), first),
        (page.locator(".marks circle").last, last),
    ):
        await mark.click()
        await expect(page.locator("output")).to_contain_text(f"{verdict.move} /")
        await expect(page.locator("#controls .mistake")).to_contain_text(
            TICHU.players[verdict.seat]
        )
        await expect(page.locator(f"#seat-{verdict.seat} .hand")).to_be_visible()


async def test_a_link_to_a_mistake_shows_the_hand_clear_of_a_phones_controls(tunnel, page):
    table = await reviewed(await staged(TICHU, moment(TICHU, lambda view: view.round == 2)))
    first, *_ = (await replay_of(table.id)).review.flagged
    await page.set_viewport_size({"width": 360, "height": 560})
    query = f"move={first.move}&seat={first.seat}#seat-{first.seat}"
    await page.goto(f"{tunnel.url}/t/{table.key}/replay?{query}")
    hand = await page.locator(f"#seat-{first.seat} .hand").bounding_box()
    controls = await page.locator("#controls").bounding_box()
    room_for_a_reason = 60  # Three lines. These staged mistakes have none.
    assert hand["y"] >= 0 and hand["y"] + hand["height"] + room_for_a_reason <= controls["y"]


async def test_dates_are_in_the_readers_time_zone(tunnel, browser):
    page, group = await browser.new_page(timezone_id="Pacific/Honolulu"), await a_group()
    await staged(KUHHANDEL, 1, group=group)
    await page.goto(f"{tunnel.url}/g/{group.key}")
    await expect(page.locator("time")).to_have_attribute("datetime", "2027-01-15T08:00:00+00:00")
    await expect(page.locator("time")).to_contain_text("Jan 14, 2027")


SAME_AS_SERVED = """async (url) => {
    const served = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    return served.querySelector(".position").isEqualNode(document.querySelector(".position"));
}"""


async def test_a_trick_is_swept_away_and_the_morphed_page_is_the_served_one(tunnel, page):
    table, taken = await staged(TICHU), TICHU.moves.index("* collect") + 1
    url = f"{tunnel.url}/t/{table.key}/replay?seat=all&move="
    await page.goto(f"{url}{taken - 1}")
    await page.evaluate("""() => {
        const append = document.body.append.bind(document.body);
        window.swept = 0;
        document.body.append = (ghost) => (swept += !!ghost.querySelector(".face"), append(ghost));
    }""")
    in_trick = await page.locator(".trick .card").count()
    for move in taken, taken + 1:
        await page.keyboard.press("ArrowRight")
        await expect(page.locator("output")).to_contain_text(f"{move} /")
        assert await page.evaluate(SAME_AS_SERVED, f"{url}{move}")
    assert await page.evaluate("swept") == in_trick > 0


async def test_the_table_and_its_replay_are_whole_without_javascript(tunnel, browser):
    page = await browser.new_page(java_script_enabled=False)
    table = await staged(KUHHANDEL, 1)
    await page.goto(f"{tunnel.url}/t/{table.key}")
    await expect(page.locator(".seat")).to_have_count(5)
    await play(table, *KUHHANDEL.moves[1:])
    await page.get_by_role("link", name="Watch the replay").click()
    await page.get_by_role("link", name="Next move").click()
    await page.get_by_label("Whose cards").select_option("all")
    await page.get_by_role("button", name="Show").click()
    await expect(page.locator("output")).to_contain_text("2 /")
    await expect(page.locator(".seat .money.open")).to_have_count(5)


SPILLS = """() => [...document.querySelectorAll("html, .seat, .middle, .panel, .ranks li")]
    .filter((box) => box.scrollWidth > box.clientWidth + (box.matches("html") ? 0 : 8))
    .map((box) => box.className)"""


async def test_every_page_fits_a_phone_and_a_television_and_passes_axe(tunnel, page):
    group, axe = await a_group(AWKWARD[1]), Axe()

    async def at(record, *moves, **how):
        awkward = replace(record, players=AWKWARD[: len(record.players)])
        return f"/t/{(await staged(awkward, *moves, group=group, **how)).key}"

    trade = moment(KUHHANDEL, lambda view: view.trade and view.left < 9)
    trick = moment(TICHU, lambda view: view.sheet and len(view.trick) > 2)
    herds, teams, crowd = await at(KUHHANDEL), await at(TICHU), await at(SEIGNEUR)
    judged = await staged(replace(TICHU, players=AWKWARD[:4]), trick, stage=Stage.ENDED)
    mistake = (await replay_of((await reviewed(judged)).id)).review.flagged[0].move
    screens = [
        await at(KUHHANDEL, trade),
        await at(TICHU, trick),
        await at(SEIGNEUR, 90),
        await at(TICHU, stage=Stage.LOBBY),
        f"{herds}/replay?move={trade}&seat=all",
        f"{teams}/replay?move={trick}&seat=all",
        f"{crowd}/replay?move=9&seat=all",
        f"/t/{judged.key}/replay?move={mistake}&seat=all",
        herds,
        crowd,
    ]
    long = [f"/t/{judged.key}", f"{teams}/log", f"{herds}/log", f"/g/{group.key}", "/t/unknown"]
    findings = []
    for number, path in enumerate(screens + long):
        scheme, language = ("light", "dark")[number % 2], ("en", "en", "ko")[number % 3]
        await page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        await page.set_viewport_size({"width": 360, "height": 740})
        await page.goto(f"{tunnel.url}{path}{'&' if '?' in path else '?'}lang={language}")
        assert await page.evaluate(SPILLS) == [], path
        await page.set_viewport_size({"width": 1920, "height": 1080})
        assert await page.evaluate(SPILLS) == [], path
        if path in screens:
            assert await page.evaluate("document.documentElement.scrollHeight") == 1080, path
        found = (await axe.run(page)).response["violations"]
        findings += [f"{path} {fault['id']}: {fault['nodes'][0]['html']}" for fault in found]
    assert not findings, "\n".join(findings)


async def test_the_television_announces_a_move_that_it_only_saw_with_the_next(tunnel, page):
    record, group = up_to_a("gavel"), await a_group()
    table = await staged(record, len(record.moves) - 1, group=group)
    await page.goto(f"{tunnel.url}/tv/{group.key}")
    switch = page.get_by_role("button", name="Sound")
    await expect(switch).to_have_attribute("aria-pressed", "true")
    await play(table, record.moves[-1], f"{table.game.view(None).turn} sell")
    await page.wait_for_selector(".banner:has-text('Highest bid')")
    await switch.click()
    await page.reload()
    await expect(switch).to_have_attribute("aria-pressed", "false")
    await expect(page.locator(".banner")).to_have_count(0)


async def test_the_last_moves_banner_comes_before_the_final_scores(tunnel, page):
    table = await staged(KUHHANDEL, len(KUHHANDEL.moves) - 1)
    await page.goto(f"{tunnel.url}/t/{table.key}")
    await play(table, KUHHANDEL.moves[-1])
    await page.wait_for_selector("body:not(:has(.final)) .banner")
    await page.wait_for_selector("body:not(:has(.banner)) .final")
