"""The table in Chromium: its moments, a round's result, and the room that everything has."""

import asyncio

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from core.games import Move
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.phone import SIZE, Phone
from tests.telegram_bot.mini_app.site import open_real_site
from tests.telegram_bot.mini_app.test_browser import warn, with_two_bombs
from tests.viewer.announced import up_to_a

EDGE_GESTURE = 24
COUNT_SOUNDS = """window.sounded = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (at) { sounded++; start.call(this, at); };"""
# Each name or count that something else lies over. Text is measured, since its box has margins.
COVERED = """() => {
  const text = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    const end = Math.min(right, node.getBoundingClientRect().right);
    return { left, right: end, top: top + height / 4, bottom: bottom - height / 4 };
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const needed = all("h2 bdi, .count b, .tally [role], .score b, .play:last-child b");
  return all(".badge, .dots, .taken, .banner, #toast:not(:empty)").flatMap((over) =>
    needed
      .filter((node) => meet(over.getBoundingClientRect(), text(node)))
      .map((node) => [over.outerHTML, node.textContent]),
  );
}"""

pytestmark = pytest.mark.long


@pytest.fixture
async def site(tmp_path):
    async with open_real_site(tmp_path, scale=0.01) as site:
        yield site


async def make(site, *moves):
    def apply(table):
        for move in moves:
            table.apply(Move.parse(move))

    await site.world.ask(lambda: site.tables._repository.change(site.table.id, apply))


async def test_a_bomb_is_seen_heard_and_felt_and_takes_no_tap(site, browser):
    phone, record = await Phone.in_browser(browser), with_two_bombs()
    page = phone.page
    await page.add_init_script(COUNT_SOUNDS)
    await phone.open(site.address((await site.stage(record))[0]))
    await phone.tap("#sort")
    await page.evaluate("""() => {
        posted.length = 0;
        window.seen = new Set();
        const note = () => [...stage.children].forEach((node) => seen.add(node.classList[0]));
        new MutationObserver(note).observe(stage, { childList: true });
    }""")
    await make(site, "1 play 2g 2k 2b 2r")
    await page.wait_for_function("() => seen.has('banner') && seen.has('spark') && sounded > 0")
    assert "web_app_trigger_haptic_feedback" in await page.evaluate("posted")
    await expect(page.locator("#stage")).to_have_css("pointer-events", "none")
    await expect(page.locator("#stage > *")).to_have_count(0)
    assert phone.errors == []


async def test_muted_and_with_reduced_motion_a_moment_has_only_its_words(site, phone):
    page = phone.page
    await page.add_init_script(COUNT_SOUNDS)
    await phone.open(site.address((await site.stage(with_two_bombs()))[0]))
    await phone.tap("#menu")
    await expect(page.locator("[data-sound-switch]")).to_have_attribute("aria-pressed", "true")
    await phone.tap("[data-sound-switch]")
    await page.reload()
    await phone.tap("#sort")
    await make(site, "1 play 2g 2k 2b 2r")
    await page.wait_for_selector(".banner:has-text('Bomb!')")
    assert await page.evaluate("[sounded, stage.querySelectorAll('i').length]") == [0, 0]


async def test_played_cards_are_on_their_way_until_stored_and_come_back_if_not(site, phone):
    page, record, answers = phone.page, with_two_bombs(), asyncio.Queue()

    async def held(route):
        await (route.continue_() if await answers.get() else route.abort())

    await page.route("**/move", held)
    await phone.open(site.address((await site.stage(record, len(record.moves) - 3))[0]))
    await phone.tap("#hand .card[value='2']")
    card = page.locator(f"[id='{(await phone.lifted())[0]}']")
    for stored in False, True:
        await page.wait_for_timeout(50)
        await phone.tap("#play-cards")
        await expect(card).to_have_css("outline-style", "dashed")
        assert (await card.bounding_box())["y"] < SIZE["height"] / 2
        answers.put_nowait(stored)
        await expect(card).not_to_have_css("outline-style", "dashed")
        assert await page.locator(".trick .card").count() == stored
        assert ((await card.bounding_box())["y"] < SIZE["height"] / 2) == stored


async def test_a_rounds_result_stays_until_it_is_dismissed_or_the_clock_warns(site, phone):
    page, ended = phone.page, up_to_a("round")
    record = replace(ended, moves=(*ended.moves, ended.moves[0]))
    seats = await site.stage(record, len(ended.moves) - 1)
    await phone.open(site.address(seats[1]))
    await make(site, *record.moves[-2:])
    result = page.locator("#result")
    await expect(result).to_be_visible()
    them, us = (f"{total:,}".replace("-", "−") for total in record.replay().totals)
    await expect(result.locator(".total b")).to_have_text([us, them])
    await expect(page.locator(".score b")).to_have_text([us, them])
    await expect(result.locator(".names")).to_have_text(["Bo & Di", "Ann & Cy"])
    assert await phone.problems() == []

    for seat in range(4):
        await seats[seat].move(f"{seat} draw")
    await expect(page.locator(".parcel")).to_have_count(3)
    await expect(result).to_be_visible()
    await phone.tap("#dismiss-result")
    await expect(result).to_be_hidden()

    await phone.open(site.address((await site.stage(record))[1]))
    await expect(result).to_be_visible()
    await warn(site, record.replay().view(1))
    await expect(result).to_be_hidden()


async def test_grand_seigneurs_result_has_the_tribute(site, phone):
    record = up_to_a("coins")
    wretch = record.replay().view(None).order[-1]
    await phone.open(site.address((await site.stage(record))[wretch]))
    await expect(phone.page.locator("#result .finishers li")).to_have_count(5)
    await expect(phone.page.locator("#result .tribute")).to_have_count(2)
    await expect(phone.page.locator("#result .card")).to_have_count(2)
    assert await phone.problems() == []
    await phone.tap("#dismiss-result")
    await phone.page.reload()
    await phone.page.wait_for_selector("#hand")
    await expect(phone.page.locator("#result")).to_be_hidden()


async def test_the_fullest_hand_of_each_variant_is_wide_enough_and_clear_of_the_edges(site, phone):
    for seats, options, most in [
        (4, {"target": 300}, 14),
        (6, {"variant": "tientsin", "target": 100}, 10),
        (7, {"variant": "seigneur", "rounds": 2}, 19),
    ]:
        record = random_game("tichu", seats, options, seed=1)
        hands = ((game.moves, [*map(len, game.round.hands)]) for game in record.steps())
        moves, sizes = next(found for found in hands if max(found[1]) == most)
        await phone.open(site.address((await site.stage(record, moves))[sizes.index(most)]))
        boxes = [await c.bounding_box() for c in await phone.page.locator("#hand .card").all()]
        assert len(boxes) == most
        for box in boxes:
            assert min(box["width"], box["height"]) >= 40
            assert EDGE_GESTURE <= box["x"] <= SIZE["width"] - EDGE_GESTURE - box["width"]
            assert sum(abs(box["x"] - b["x"]) < 40 > abs(box["y"] - b["y"]) for b in boxes) == 1


async def test_no_badge_banner_or_hint_covers_a_name_a_count_or_the_trick(site, phone):
    page = phone.page
    twelve = random_game("tichu", 12, {"variant": "seigneur", "rounds": 1}, moves=30)
    five = random_game("kuhhandel", 5, {"bidding": "open"}, moves=60)
    for record in up_to_a("made"), up_to_a("bomb"), twelve, five, up_to_a("gavel"):
        await phone.open(site.address((await site.stage(record, language="ko"))[1]))
        assert await page.evaluate(COVERED) == []
        await page.evaluate("""async () => {
            const { href } = document.querySelector("link[href$='notices.js']");
            (await import(href)).say("A hint\\nhas a reason\\nof three lines");
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        }""")
        assert await page.evaluate(COVERED) == []


async def test_every_sound_can_be_heard_and_none_is_loud_enough_to_crackle(site, phone):
    await phone.open(site.address((await site.stage(with_two_bombs()))[0]))
    peaks = await phone.page.evaluate("""async () => {
        const load = (name) => import(document.querySelector(`link[href$='/${name}.js']`).href);
        const [{ SOUNDS }, { perform }] = await Promise.all(["sounds", "speaker"].map(load));
        return Object.fromEntries(await Promise.all(Object.keys(SOUNDS).map(async (name) => {
            const context = new OfflineAudioContext(1, 3 * 22050, 22050);
            perform(context, SOUNDS[name]);
            const samples = (await context.startRendering()).getChannelData(0);
            return [name, samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)];
        })));
    }""")
    assert "bomb" in peaks
    assert {name: peak for name, peak in peaks.items() if not 0.02 < peak < 1} == {}
