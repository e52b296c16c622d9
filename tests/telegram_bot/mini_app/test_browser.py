"""The app in Chromium, by touch. tests/benchmarks/mini_app_games.py plays whole games."""

import asyncio
import gzip
from functools import partial
from itertools import count, takewhile
from time import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from core.games import Move
from core.games.tichu.notation import play_move, read_card
from core.tables.model.stored_state import Deadline, DeadlineKind
from core.tables.model.table import Table
from core.tables.public.settings import Pace
from telegram_bot.mini_app import controls_of
from tests.contract.playing import random_game, up_to
from tests.telegram_bot.mini_app.site import open_real_site
from tests.viewer.staging import moment

pytestmark = pytest.mark.long

TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
KUHHANDEL = random_game("kuhhandel", 4, {"short": True, "bidding": "sealed"}, seed=1)
ACE_OF_STARS = read_card("Ar")


@pytest.fixture
async def site(tmp_path):
    async with open_real_site(tmp_path, scale=0.01) as site:
        yield site


async def stored(site, least):
    async with asyncio.timeout(20):
        while len(moves := await site.world.moves()) < least:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return moves


async def drag(page, card, to):
    touches = await page.context.new_cdp_session(page)
    start, end = [await page.locator(f"[id='{name}']").bounding_box() for name in (card, to)]
    for kind, share in ("Start", 0), ("Move", 0.5), ("Move", 1):
        point = {axis: start[axis] + share * (end[axis] - start[axis]) + 20 for axis in "xy"}
        await touches.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]}
        )
    await touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def test_a_hand_is_arranged_and_kept_through_a_reload_and_an_outage(site, phone):
    lead, page = moment(TICHU, lambda view: view.stage == "play"), phone.page
    seats = await site.stage(TICHU, lead, display={"counting": True})
    (me,) = site.table.game.asked
    loaded = []
    page.on("response", lambda response: loaded.append(response))
    await phone.open(site.address(seats[me]))
    first_load = [r for r in loaded if "tag=" not in r.url]
    assert sum([len(gzip.compress(await r.body(), 3)) for r in first_load]) < 150_000
    assert await page.locator("#hand .avatar").count() == 3
    assert {"web_app_ready", "web_app_trigger_haptic_feedback"} <= set(
        await page.evaluate("posted")
    )

    dealt = await phone.hand()
    await drag(page, dealt[0], dealt[9])
    assert await phone.hand() == [*dealt[1:10], dealt[0], *dealt[10:]] and not await phone.lifted()
    for place in 8, 11:
        await phone.tap(f"#hand .face[value='{place}']")
    await expect(page.locator("#play-cards")).to_have_text("That is not a combination")
    await phone.tap("#group")
    await phone.tap("#sort")
    arranged = [dealt[8], dealt[11], *dealt[:8], *dealt[9:11], *dealt[12:]]
    assert await phone.hand() == arranged
    await page.focus(f"[id='{dealt[7]}']")
    await page.keyboard.press("Space")
    await expect(page.locator("#play-cards")).to_contain_text("a single")
    assert await phone.problems() == []

    await page.reload()
    await page.wait_for_selector("#hand")
    assert (await phone.hand(), await phone.lifted()) == (arranged, [dealt[7]])

    async with site.outage():
        await expect(page.locator("#offline")).to_be_visible()
        await phone.tap("#play-cards")
        await expect(page.locator("#toast")).to_contain_text("not answering")
        assert await phone.hand() == arranged
    await expect(page.locator("#offline")).to_be_hidden()
    await phone.tap("#play-cards")
    await expect(page.locator(f".trick [id='{dealt[7]}']")).to_be_visible()
    await phone.tap("#look-up")
    await expect(page.locator("#panel")).to_contain_text("This trick")
    assert await phone.problems() == []


async def test_each_kind_of_move_is_made_by_touch(site, phone):
    for record, verbs in (TICHU, "grand give play pass"), (KUHHANDEL, "bid pay trade counter"):
        for verb in verbs.split():
            found = (n for n, move in enumerate(record.moves) if Move.parse(move).verb == verb)
            number = next(found, 1)
            move = Move.parse(record.moves[number])._replace(verb=verb)
            seats = await site.stage(record, number, language="ko")
            await phone.open(site.address(seats[move.seat], dark=True))
            if verb == "trade":
                assert await phone.problems() == []
            await phone.make(move, up_to(record, number).replay().view(move.seat))
            assert (await stored(site, number + 1))[number] == str(move)
    assert phone.errors == []


async def test_an_open_drawer_hides_neither_the_turn_nor_its_clock(site, phone):
    number, page = moment(TICHU, lambda view: view.stage == "play"), phone.page
    lead = Move.parse(TICHU.moves[number])
    (me,) = up_to(TICHU, number + 1).replay().asked
    seats = await site.stage(TICHU, number, pace=Pace.SLOW)
    await phone.open(site.address(seats[me]))
    await phone.tap("#rules")
    await expect(page.locator("#panel")).to_be_visible()
    await seats[lead.seat].move(str(lead))
    await expect(page.locator(".question")).to_contain_text("Your turn")
    drawer = await page.locator("#panel").bounding_box()
    for part in ".question", ".clock":
        box = await page.locator(f"#asking {part}").bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= drawer["y"]


async def test_a_long_row_of_challenges_leaves_the_drawer_on_the_screen(site, phone):
    record = random_game("kuhhandel", 4, {"short": True, "bidding": "sealed"}, seed=2)
    views = (game.view(seat) for game in record.steps() for seat in game.asked)
    view = max(views, key=lambda view: len(controls_of("kuhhandel").challenges(view)))
    await phone.open(site.address((await site.stage(record, view.moves))[view.seat]))
    await phone.tap("#look-up")
    await expect(phone.page.locator("#panel")).to_be_in_viewport(ratio=1)
    assert await phone.problems() == []


async def test_a_hidden_app_lets_the_chat_take_over_and_a_stranger_is_told_why(site, phone):
    (seat, *_), page = await site.stage(KUHHANDEL, 2), phone.page
    await phone.open(site.address(seat))
    gone = asyncio.Event()
    site.tables.presence.listeners.append(lambda *_: gone.set())
    await page.evaluate("Telegram.WebView.receiveEvent('visibility_changed', {is_visible: false})")
    await asyncio.wait_for(gone.wait(), 20)

    await page.goto("about:blank")
    await page.goto(site.address(site.seat(site.world.person("Eve"), seat.key)))
    await expect(page.get_by_role("heading")).to_have_text("You have no seat at this table.")


def first_seat_that(condition):
    """A record, a number of moves, and a seat whose view then meets the condition."""
    records = (random_game("tichu", 4, {"target": 300}, seed, moves=150) for seed in count())
    views = ((r, game.view(seat)) for r in records for game in r.steps() for seat in range(4))
    return next((record, view.moves, view) for record, view in views if condition(view))


async def test_the_moves_that_nobody_is_asked_for(site, phone):
    page = phone.page
    for condition, taps, verb in [
        (lambda v: v.can_interrupt and len(v.plays()) == 1 and v.asked, ["#bomb"], "play"),
        (lambda v: v.may_retract, ["#retract"], "retract"),
        (lambda v: v.seat in v.callers and not v.question, ["#call", "[open] .danger"], "tichu"),
    ]:
        record, number, view = first_seat_that(condition)
        seats = await site.stage(record, number)
        await phone.open(site.address(seats[view.seat]))
        for selector in taps:
            await phone.tap(selector)
        assert (await stored(site, number + 1))[number].startswith(f"{view.seat} {verb}")
    await seats[view.seat - 1].post("react", name="wow")
    await expect(page.locator(".reaction")).to_have_text("😮")

    away = partial(Table.amend, seat=view.seat, away=True)
    await site.world.ask(lambda: site.tables._repository.change(site.table.id, away))
    await phone.tap("#back")
    await expect(page.locator("#back")).to_be_hidden()
    assert phone.errors == []


def with_two_bombs():
    """Seat 1 has four 2s and four 3s once seat 0 has led a 9, and seat 3 is asked."""
    hands = [
        "MAH 4g 4k 4b 9g 9k 9b Tg Tk Tb DOG Ag Ak Ab",
        "2g 2k 2b 2r 3g 3k 3b 3r 5g 5k 5b 6g 7g 8r",
        "4r 5r 6k 6b 6r 7k 7b 7r Jg Jk Jb PHX Kg Kk",
        "8g 8k 8b 9r Tr Jr Qg Qk Qb Qr Kb Kr Ar DRG",
    ]
    gifts = ["0 give Ag Ak Ab", "1 give 5g 5k 5b", "2 give 6k 6b 6r", "3 give Qg Qk Qb"]
    opening = ["* deal " + " / ".join(hands), *(f"{seat} draw" for seat in range(4)), *gifts]
    return replace(TICHU, moves=(*opening, "0 play 9g", "1 pass", "2 pass"))


async def test_one_of_two_bombs_is_chosen_out_of_turn(site, phone):
    record = with_two_bombs()
    await phone.open(site.address((await site.stage(record))[1]))
    await phone.tap("#bomb")
    await expect(phone.page.locator("#ask-bombs [data-move]")).to_have_count(2)
    assert await phone.problems() == []
    await phone.tap("#ask-bombs [data-move*='3g']")
    assert (await stored(site, len(record.moves) + 1))[-1] == "1 play 3g 3k 3b 3r"


async def test_a_bomb_is_set_in_advance(site, phone):
    record = with_two_bombs()
    seats = await site.stage(record)
    await phone.open(site.address(seats[1]))
    await phone.tap("#tray [data-preset]")
    await expect(phone.page.locator("#tray [data-preset]")).to_have_attribute(
        "aria-pressed", "true"
    )
    await seats[3].move("3 pass")
    assert (await stored(site, len(record.moves) + 2))[len(record.moves) + 1].startswith("1 play 2")


async def test_the_second_half_of_a_double_tap_answers_nothing(tmp_path, phone):
    page, record = phone.page, with_two_bombs()
    lead = len(record.moves) - 3

    async def twice(first, second):
        """With the page's time stopped, so that a slow machine makes no difference."""
        await page.clock.run_for(1000)
        box = await page.locator(first).bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await page.touchscreen.tap(*point)
        await page.wait_for_selector(second)
        await page.clock.run_for(400)
        await page.touchscreen.tap(*point)

    async with open_real_site(tmp_path, scale=1) as site:
        seats = await site.stage(record, lead)
        await page.clock.install(time=0)
        await page.clock.pause_at(1)
        await phone.open(site.address(seats[0]))
        await phone.tap("#hand .face[value='1']")
        await twice("#play-cards", "#ask-wish [data-append='']")
        await twice("#ask-wish [data-append='wish 9']", "#pass[data-preset]")
        assert (await site.world.moves())[lead:] == ["0 play MAH wish 9"]
        assert (await site.world.ask(lambda: site.tables.look(site.table.id, 1))).presets == {}


async def warn(site, view):
    """The clock has given the seat its warning, and has ten minutes left."""

    def change(table):
        table.settings = replace(table.settings, pace=Pace.SLOW)
        asked = DeadlineKind.TIME_OUT, view.seat, view.question.since
        table.state.deadlines = [Deadline(*asked, 0, time() + 600, warned=True)]

    await site.world.ask(lambda: site.tables._repository.change(site.table.id, change))


async def test_what_is_lifted_is_sent_as_a_draft_when_the_clock_warns(site, phone):
    record, number, view = first_seat_that(
        lambda v: (ACE_OF_STARS,) in [p.cards for p in v.plays()]
    )
    seats = await site.stage(record, number)
    await phone.open(site.address(seats[view.seat]))
    await phone.tap(f"#hand .face[value='{view.hand.index(ACE_OF_STARS)}']")

    async with phone.page.expect_response("**/draft") as drafting:
        await warn(site, view)
    response = await drafting.value
    assert response.ok and response.request.post_data_json["move"] == f"{view.seat} play Ar"


async def test_the_clock_counts_down_and_would_neither_throw_nor_break_a_bomb(site, phone):
    page, record = phone.page, with_two_bombs()
    record = replace(record, moves=(*record.moves[:-3], "0 play MAH"))
    seats, view = await site.stage(record), record.replay().view(1)
    await warn(site, view)
    await phone.open(site.address(seats[1]))
    clock = page.get_by_role("timer")
    await expect(clock).to_contain_text("9:")
    await expect(clock).not_to_have_text(await clock.inner_text())

    async def tap_until_drafted(cards, count):
        def is_drafted(response):
            sent = response.request.post_data_json if response.url.endswith("/draft") else None
            return sent and len(sent["move"].split()) == 2 + count

        async with page.expect_response(is_drafted):
            for card in cards:
                await phone.tap(f"#hand .face[value='{view.hand.index(card)}']")
        kept = await site.world.ask(lambda: site.tables.look(site.table.id, 2))
        assert kept.draft.move == ""

    bomb = [play for play in view.plays() if play.bomb][-1].cards
    await tap_until_drafted(bomb, len(bomb))
    await tap_until_drafted(bomb[:-1], 1)
    await phone.tap("#play-cards")
    await expect(page.locator("dialog[open]")).to_contain_text("This breaks up 💣")
    assert len(await site.world.moves()) == len(record.moves)


async def test_a_hint_lifts_the_cards_that_it_suggests(site, phone):
    record = with_two_bombs()
    seats = await site.stage(record, len(record.moves) - 3, hints=True)
    await phone.open(site.address(seats[0]))
    async with phone.page.expect_response("**/hint") as asking:
        await phone.tap("#hint")
    hint = Move.parse((await (await asking.value).json())["move"])
    cards = " ".join(takewhile(lambda word: word != "wish", hint.words))
    await expect(phone.page.locator("#play-cards")).to_have_attribute(
        "data-move", f"0 play {cards}"
    )


async def test_too_little_cannot_be_paid(site, phone):
    number = next(n for n, move in enumerate(KUHHANDEL.moves) if Move.parse(move).verb == "pay")
    seats = await site.stage(KUHHANDEL, number)
    await phone.open(site.address(seats[Move.parse(KUHHANDEL.moves[number]).seat]))
    await expect(phone.page.locator("#send")).to_be_enabled()
    await phone.tap("#clear")
    await expect(phone.page.locator("#send")).to_be_disabled()


async def test_the_page_is_loaded_again_after_an_upgrade(site, phone):
    async def from_a_newer_server(route):
        await route.fulfill(json=await (await route.fetch()).json() | {"version": "newer"})

    await phone.page.route("**/updates?*", from_a_newer_server, times=1)
    await phone.open(site.address((await site.stage(KUHHANDEL, 2))[0]))
    loaded_by = await phone.page.evaluate("performance.getEntriesByType('navigation')[0].type")
    assert loaded_by == "reload"


async def test_the_phoenix_is_asked_about_when_it_matters(site, phone):
    def two_ways(view):
        plays = view.plays() if view.in_turn else ()
        return [p for p in plays if any(o != p and o.cards == p.cards for o in plays)]

    record, number, view = first_seat_that(two_ways)
    move = play_move(view.seat, min(two_ways(view), key=lambda play: play.phoenix))
    await phone.open(site.address((await site.stage(record, number))[view.seat]))
    await phone.make(move, view)
    assert (await stored(site, number + 1))[number] == str(move)


async def test_moves_that_come_at_once_are_shown_one_by_one(site, phone):
    lead = moment(TICHU, lambda view: view.stage == "play")
    await phone.open(site.address((await site.stage(TICHU, lead))[0]))
    await phone.page.evaluate("""() => {
        window.told = [];
        const note = () => told.push(announcer.textContent);
        new MutationObserver(note).observe(announcer, { childList: true });
    }""")

    def three_moves(table):
        for move in TICHU.moves[lead : lead + 3]:
            table.apply(Move.parse(move))

    await site.world.ask(lambda: site.tables._repository.change(site.table.id, three_moves))
    await phone.page.wait_for_function("() => told.length === 3")
