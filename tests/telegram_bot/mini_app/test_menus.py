"""The lobby, the menu and the home screen, by the buttons that the app is sent."""

import asyncio
import html
import re

import pytest

from core.games import GAMES
from core.text import LANGUAGES
from tests.harness import app_url, board, from_bot
from tests.telegram_bot.handlers.party import auction, say

BUTTON = r'(?s)<button[^>]*data-tap="(\w+)" value="([^"]*)"([^>]*)>(.*?)</button>'


def buttons(markup):
    """By its words, what each does and its value."""
    found = {}
    for kind, value, rest, inside in re.findall(BUTTON, markup):
        words = re.sub("<.*?>", " ", inside) + "".join(re.findall('label="(.*?)"', rest))
        found[" ".join(html.unescape(words).split())] = kind, value
    return found


async def screen(seat):
    return (await seat.get("updates")).json()["frames"][-1]["html"]


async def panel(seat, name):
    return (await seat.get("panel", name=name)).json()["html"]


async def press(seat, *labels):
    """Taps each in turn, through any drawers. Gives the last one's outcome."""
    markup = await screen(seat)
    for label in labels:
        kind, value = next(does for words, does in buttons(markup).items() if label in words)
        if kind == "panel":
            markup = await panel(seat, value)
    await asyncio.sleep(1)
    answer = await seat.post("command", line=value)
    assert answer.status_code == 200, answer.text
    return answer.json()


async def apps(site, *people):
    key = (await site.world.table()).key
    return [site.seat(person, key) for person in people]


async def test_a_lobby_is_set_up_and_started(site, world):
    world.bot.services.links.mini_app = True
    people = world.people("Ann", "Bo", "Cy")
    group = await world.open_table("/tichu", *people, begin=False)
    ann, bo, cy = await apps(site, *people)
    assert app_url(bo.person.screen).endswith(f"/play/{bo.key}")
    await press(bo, "Team B")
    for label in "To 500", "30 s", "Remove Cy", "+ 🤖", "Hard":
        await press(ann, label)
    assert "⏱ 30 s" in await screen(bo) and "To 500" not in buttons(await screen(bo))
    assert (await bo.post("command", line="begin fill")).status_code == 409
    assert (await cy.get("updates")).status_code == 403
    await world.settle()
    assert "freed your seat" in from_bot(cy.person.private)[-1].text
    assert "To 500 · Live · ⏱ 30 s · 🤖 Hard" in board(group).text
    await press(ann, "Start with 1 more")
    assert (await bo.get("seat")).json()["seat"] in (1, 3) and await bo.choices()


async def test_a_game_is_paused_voted_on_and_left(site, world):
    _, *people = await auction(world, "untimed")
    ann, bo, cy = await apps(site, *people)
    await press(bo, "Menu", "Pause")
    assert (await world.table()).stage == "paused"
    await press(cy, "Menu", "Continue")
    assert "waiting for: Bo, Cy" in (await press(ann, "Menu", "Nudge"))["said"]
    assert "1 more" in (await press(ann, "Menu", "Computer plays for Bo"))["said"]
    assert "1 more" in (await press(bo, "Menu", "End the game", "End the game"))["said"]
    assert "Voted to end the game: Bo" in await screen(cy)
    await press(bo, "Menu", "Take back")
    assert "Voted" not in await screen(cy)
    assert "Give up your seat, Cy?" in await panel(cy, "leave")
    assert (await press(cy, "Menu", "Leave", "Leave"))["go"] == "home"


async def test_a_request_for_a_seat_is_shown_and_answered(site, world):
    group, *people = await auction(world, "untimed")
    ann, _, cy = await apps(site, *people)
    await press(cy, "Menu", "Leave", "Leave")
    di = world.person("Di")
    group.members.append(di)
    await say(world, di, "/status", group)
    assert "asked the players" in (await press(site.seat(di, "home"), "Ask for Cy"))["said"]
    await press(ann, "Di asks for Cy", "Let Di in")
    await world.settle()
    assert (await site.seat(di, ann.key).get("seat")).json()["seat"] == 2
    assert any("Di has taken over" in message.text for message in from_bot(group))


async def test_everybody_hears_of_a_rematch_and_a_second_tap_leads_there_too(site, world):
    group, *people = await auction(world, "untimed")
    ann, bo, cy = await apps(site, *people)
    await press(ann, "Menu", "End the game", "End the game")
    assert (await bo.poll())["elsewhere"] == []
    waiting = asyncio.create_task(bo.poll())
    key = (await press(ann, "Rematch"))["go"]
    assert key == (await world.table()).key != ann.key
    assert (await waiting)["elsewhere"] == [[key, False, False]]
    assert (await press(cy, "Rematch"))["go"] == key
    await world.settle()
    assert "#2" in board(group).text


async def test_home_lists_ones_own_tables_and_starts_a_game(site, world):
    _, ann, bo, _ = await auction(world, "untimed")
    home, first = site.seat(ann, "home"), (await world.table()).key
    assert ("go", first) in buttons(listed := await screen(home)).values()
    assert "Friday" in listed and "Waiting for Bo, Cy" in listed
    assert "Your move" in await screen(site.seat(bo, "home"))
    eve = world.person("Eve")
    await world.settle()
    assert first not in await screen(site.seat(eve, "home"))

    alone = site.seat(ann, (await press(home, "New game"))["go"])
    assert (await press(home, "New game"))["go"] == alone.key
    await press(alone, "Start")
    assert (await alone.get("seat")).json()["stage"] == "playing"
    assert ("go", first) in buttons(await panel(alone, "menu")).values()


async def test_a_groups_lobby_is_joined_from_home_by_its_members_alone(site, world):
    ann, bo, eve = world.people("Ann", "Bo", "Eve")
    group = ann.create_group("Friday", bo)
    await say(world, bo, "/help", group)
    await say(world, ann, "/tichu", group)
    assert "Friday" not in await screen(outside := site.seat(eve, "home"))
    assert (await outside.post("command", line="join #1")).status_code == 409
    assert (await press(site.seat(bo, "home"), "Join"))["go"] == (await world.table()).key


async def test_only_what_is_offered_can_be_asked_for(site, world):
    _, ann, *_ = await auction(world, "untimed")
    (seat,), home = await apps(site, ann), site.seat(ann, "home")
    for line in "forget", "", "pause #2", "set short true", "kick 2 2", "<b>":
        assert (await seat.post("command", line=line)).status_code == 409
        assert (await home.post("command", line=line)).status_code == 409
        await asyncio.sleep(1)
    assert (await home.get("seat")).status_code == 403
    assert (await site.client.get("/play/home/updates")).status_code == 401
    stranger = await site.seat(world.person("Eve", started=False), "home").get("updates")
    assert stranger.status_code == 403 and "/start" in stranger.json()["reason"]


async def test_a_name_stays_text(site, world):
    people = world.people("<i>Ann", "<i>Bo")
    await world.open_table("/tichu", *people, begin=False)
    for seat in *await apps(site, *people), site.seat(people[0], "home"):
        assert "&lt;i&gt;Bo" in (shown := await screen(seat)) and "<i>Bo" not in shown


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_rules_need_no_table(site, world, language):
    home = site.seat(world.person("Ann", language), "home")
    await world.settle()
    rules = {game: await panel(home, f"rules-{game}") for game in GAMES}
    assert all(text.count("<details") >= 5 for text in rules.values())
    specials = re.findall(r'class="card face tichu-([\w-]+)".*?<p>(\w+)', rules["tichu"])
    names = (
        ["Mah", "Dog", "Phoenix", "Dragon"]
        if language == "en"
        else ["참새는", "개는", "봉황", "용"]
    )
    assert specials == list(zip(["mah-jong", "dog", "phoenix", "dragon"], names, strict=True))


async def test_the_menu_button_opens_home_at_the_bots_address(world):
    await world.settle()
    assert world.sandbox.menu_button is None
    world.config["mini_app"] = True
    await world.restart()
    await world.settle()
    assert world.sandbox.menu_button.web_app.url == "https://hanpan.example/play/home"
    world.bot.services.links.viewer = "https://moved.example"
    await world.ask(world.bot.services.delivery.redraw)
    await world.settle()
    assert world.sandbox.menu_button.web_app.url == "https://moved.example/play/home"
    world.config["mini_app"] = False
    await world.restart()
    await world.settle()
    assert world.sandbox.menu_button is None
