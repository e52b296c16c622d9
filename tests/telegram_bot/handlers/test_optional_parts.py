"""A game without computer players or a Mini App seat: here Kuhhandel, with those packages gone."""

import re
import sys

import pytest

from core.games import Refusal
from core.games.registry import package_of
from core.players import coach_of, players_of
from core.tables.public.option_words import _vocabulary
from core.tables.public.settings import usual_settings, with_choices
from telegram_bot.mini_app.api import ENDPOINTS
from tests.harness.player import from_bot, labels
from tests.telegram_bot.handlers.party import auction, live_message, sale, say, tap
from tests.telegram_bot.mini_app.site import open_site

NO_COMPUTERS = "has no computer players"
OFFERS = re.compile("🤖|computer|hint|Live|Slow|Untimed", re.IGNORECASE)


@pytest.fixture(autouse=True)
def without_the_packages(monkeypatch):
    for layer in "core.players", "telegram_bot.mini_app":
        monkeypatch.setitem(sys.modules, f"{layer}.kuhhandel", None)
    package_of.cache_clear(), _vocabulary.cache_clear()
    yield
    package_of.cache_clear(), _vocabulary.cache_clear()


def offers_in(*chats):
    return [
        text
        for chat in chats
        for message in from_bot(chat)
        for text in (message.text, *labels(message))
        if "Pick a game" not in text and OFFERS.search(text)
    ]


async def test_the_lobby_offers_no_computer_level_hint_or_clock_and_refuses_each(world):
    ann = world.person("Ann")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    await say(world, ann, "/menu", group)
    assert "Seats: as listed" in labels(from_bot(group)[-1])
    assert offers_in(group, ann.private) == []
    assert NO_COMPUTERS in await say(world, ann, "/addbot", group)
    for command in "/begin", "/begin fill":
        assert (await say(world, ann, command, group)).endswith("Find 2 more.")
    for word in "hard", "hints", "slow":
        refusal = await say(world, ann, f"/kuhhandel {word}")
        assert refusal.count(word) == 1 and "sealed" in refusal
    assert (await say(world, ann, "/kuhhandel")).endswith("Find 2 more.")
    table = await world.table()
    assert (table.id, table.stage, table.pace) == (1, "lobby", "untimed")


async def test_in_play_no_hint_or_stand_in_is_offered_or_given(world):
    group, ann, bo, _ = await sale(world)
    for command in "/menu", "/nudge":
        await say(world, bo, command, group)
    assert offers_in(group, ann.private, bo.private) == []
    assert NO_COMPUTERS in await world.answer(bo.press(live_message(group), "c:skip #1 0"))
    assert NO_COMPUTERS in await world.answer(ann.press(live_message(group), "c:hint #1"))


async def test_a_seat_that_is_left_waits_for_a_person(world):
    group, ann, *_ = await sale(world)
    moves = await world.moves()
    await say(world, ann, "/leave")
    await tap(world, ann, "Leave", from_bot(ann.private)[-1].chat)
    await world.wait(3600)
    assert "Left" in live_message(group).text
    assert await world.moves() == moves
    assert "empty seats" in await say(world, ann, "/join", group)
    assert offers_in(group, ann.private) == []


async def test_conceding_finishes_the_game_since_nobody_could_play_the_seat(world):
    _, ann, *_ = await auction(world)
    await say(world, ann, "/concede")
    assert offers_in(ann.private) == []
    await say(world, ann, "/concede yes")
    assert (await world.table()).stage == "finished"


def test_the_core_refuses_what_needs_a_computer():
    for choice in {"pace": "live"}, {"level": "hard"}, {"hints": True}:
        with pytest.raises(Refusal, match="no-computers"):
            with_choices("kuhhandel", usual_settings("kuhhandel", alone=True), choice)
    with pytest.raises(Refusal, match="no-computers"):
        players_of("kuhhandel")
    assert coach_of("kuhhandel") is None


async def test_the_app_is_offered_only_for_a_game_that_has_a_seat_in_it(world):
    world.config["mini_app"] = True
    await world.restart()
    _, ann, *_ = await auction(world)
    await say(world, ann, "/tichu")
    screens = (live_message(ann.private, table) for table in (1, 2))
    assert [any(b.web_app for b in each.keyboard.buttons) for each in screens] == [False, True]


async def test_the_app_sends_a_player_of_such_a_game_back_to_the_chat(world):
    _, ann, *_ = await auction(world)
    async with open_site(world) as site:
        seat = site.seat(ann, (await world.table()).key)
        for name, endpoint in ENDPOINTS.items():
            answer = await (seat.get if endpoint.method == "GET" else seat.post)(name)
            assert (answer.status_code, "buttons in the chat" in answer.text) == (403, True)
