"""Scoring real cards in the chat."""

import pytest

from core.tables.actions import time_limits
from core.tables.public.settings import usual_settings
from core.tables.service import Actor
from telegram_bot.screens.widths import fits
from tests.harness.player import as_screen, board, labels
from tests.telegram_bot.handlers.party import live_message, offers, say, tap


async def taps(world, person, *names):
    for name in names:
        toast = await tap(world, person, name)
    return toast


async def look(world, table=1):
    return await world.ask(lambda: world.bot.services.tables.look(table))


async def sheet(world, rival="B", language="en", guests="Cy, Di"):
    """Ann and Bo are members, and the others are guests."""
    ann, bo = world.people("Ann", "Bo", language=language)
    group = ann.create_group("Saturday", bo)
    await world.settle()
    await say(world, ann, "/score tichu 300", group)
    await world.press(ann, board(group), "c:team #1 0")
    await world.press(bo, board(group), f"c:team #1 {'AB'.index(rival)}")
    await say(world, ann, f"/guest {guests}", group)
    assert ("will be rated" in board(group).text) == (rival == "B" and language == "en")
    await say(world, ann, "/begin", group)
    return group, ann, bo


WIN = "🔷 Double", "Ann", "Tichu made", "Save"


async def test_a_game_is_scored_corrected_confirmed_and_rated(world):
    group, ann, bo = await sheet(world)
    await taps(world, bo, "🔴 Card", "35", "Di", "Grand failed", "Save")
    await taps(world, ann, *WIN)
    assert "over once Bo confirms" in live_message(group).text
    assert not offers(ann.screen, "Confirm") and offers(bo.screen, "Confirm")
    assert "another side" in await tap(world, ann, "Confirm", group)

    seen = board(group).keyboard.buttons[0].callback_data
    await taps(world, bo, "Correct", "Ann", "Grand made", "Save")
    assert "has changed" in await world.press(ann, board(group), seen)
    await tap(world, ann, "Confirm")

    assert await world.moves() == [
        "* round cards 65 failed 3 grand",
        "* round double 0 made 0 tichu",
        "* correct 2 double 0 made 0 grand",
    ]
    table = await look(world)
    assert table.names == ("Ann", "Bo", "Cy", "Di")
    assert table.result.scores == (465, -165) * 2 and len(table.result.ratings) == 2
    stats = await say(world, ann, "/stats", group)
    assert "Tichu ·" in stats and "Cy" not in stats and "🤖" not in stats

    await say(world, ann, "/rematch", group)
    assert (await look(world, 2)).names == table.names


async def test_with_no_member_on_another_side_anybody_confirms_and_nobody_is_rated(world):
    _, ann, _ = await sheet(world, rival="A")
    await taps(world, ann, *WIN, "Confirm")
    result = (await look(world)).result
    assert result.winners == (0, 2) and not result.ratings


async def test_a_rival_who_has_left_is_not_rated_on_the_winners_word(world):
    _, ann, bo = await sheet(world)
    await say(world, bo, "/leave yes")
    await taps(world, ann, *WIN, "Confirm")
    result = (await look(world)).result
    assert result.winners == (0, 2) and not result.ratings


async def test_a_loser_who_leaves_instead_of_confirming_is_rated(world):
    _, ann, bo = await sheet(world)
    await taps(world, ann, *WIN)
    await say(world, bo, "/leave yes")
    await taps(world, ann, "Confirm")
    assert len((await look(world)).result.ratings) == 2


async def test_a_host_who_has_lost_can_neither_end_the_sheet_nor_sit_it_out(world, monkeypatch):
    monkeypatch.setattr(time_limits, "CONFIRMATION", 100)
    _, ann, bo = await sheet(world)
    await taps(world, bo, "🔴 Double", "Bo", "Tichu made", "Save")
    await say(world, ann, "/end yes")
    await world.wait(80)
    assert (await look(world)).confirmers == (0,)
    await world.wait(30)
    result = (await look(world)).result
    assert result.winners == (1, 3) and len(result.ratings) == 2


async def test_two_people_who_enter_one_round_enter_it_once(world):
    _, ann, bo = await sheet(world)
    for person in ann, bo:
        await tap(world, person, "🔴 Double")
    first, second = ann.tap("Save"), bo.tap("Save")
    await world.settle()
    assert not first.text and "just written" in second.text
    assert "already on the sheet" in await taps(world, bo, "🔴 Double", "Save")
    assert await world.moves() == ["* round double 1"]
    await taps(world, bo, "happened again", "Save")
    assert await world.moves() == ["* round double 1"] * 2


@pytest.mark.parametrize("gap", [0, 0.4, 2])
async def test_every_tap_may_be_a_double_tap(world, gap):
    _, ann, _ = await sheet(world)
    for label in "🔷 Card", "120", "Bo", "Tichu failed", "Save":
        rows = ann.screen.keyboard.inline_keyboard[::-1]
        height, row = next((n, r) for n, r in enumerate(rows) if any(label in b.text for b in r))
        across = (next(n for n, b in enumerate(row) if label in b.text) + 0.5) / len(row)
        ann.tap(label)
        await world.wait(gap)
        for row in ann.screen.keyboard.inline_keyboard[::-1][height : height + 1]:
            ann.press(ann.screen, row[int(across * len(row))].callback_data)
        await world.settle()
    assert await world.moves() == ["* round cards 120 failed 1 tichu"]


async def test_an_impossible_round_says_why_and_a_wrong_one_is_removed(world):
    _, ann, _ = await sheet(world)
    assert "call failed" in await taps(world, ann, "🔴 Double", "Ann", "Tichu made", "Save")
    await taps(world, ann, "Ann", "No call", "Save", "Correct", "Remove round 1", "🗑 Remove")
    assert await world.moves() == ["* round double 1", "* strike 1"]


async def test_only_its_players_write_on_a_sheet_or_confirm_it(world):
    group, ann, _ = await sheet(world)
    ed = world.person("Ed")
    ed.join(group)
    await taps(world, ann, *WIN)
    refused = await tap(world, ed, "Confirm", group)
    assert refused and refused == await world.press(ed, board(group), "m:1:entry1:pick correct1")
    assert not (await look(world)).result


async def test_a_member_takes_a_guests_seat_once_a_player_agrees(world):
    group, ann, _ = await sheet(world)
    ed = world.person("Ed")
    ed.join(group)
    await say(world, ed, "/join 3", group)
    await tap(world, ann, "Let Ed in", group)
    table = await look(world)
    assert (table.names[2], table.seats[2].earlier[0].name) == ("Ed", "Cy")


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_a_guests_name_stays_text_and_every_key_fits_a_phone(world, language):
    _, ann, _ = await sheet(world, language=language, guests="<b>x&y</b>, 가나다라마바사아자차")
    assert "<b>x&y</b>" in ann.screen.text
    for pick in "side0", "cards-25", "seat3", "call3failedgrand", "correct":
        await world.press(ann, ann.screen, f"m:1:entry0:pick {pick}")
        await world.settle()
        assert all(map(fits, as_screen(ann.screen).rows)), labels(ann.screen)


async def test_buttons_alone_score_kuhhandel_in_a_private_chat(world):
    ann = world.person("Ann")
    await say(world, ann, "/score")
    await taps(world, ann, "Kuhhandel", "Start with 2 guests")
    await say(world, ann, "/guest Bo")
    await taps(world, ann, "🐎", "🐄", "Bo", "🐄", *"🐖🦓🐐🐑", "Guest 3", *"🐕🐈🦆🐓")
    await taps(world, ann, "Save", "Confirm")
    assert (await look(world)).result.scores == (1000, 12750, 1200)


async def test_a_sheet_opens_for_given_people_who_need_no_private_chat(world):
    tables = world.bot.services.tables

    async def opened():
        host, ann = [(await tables.people.meet(n, "Ann", "en", reached=False)).id for n in (1, 2)]
        settings, players = usual_settings("tichu_sheet"), [None, ann, "Cy", "Di"]
        return (await tables.open_seated(Actor(host), "tichu_sheet", settings, [players]))[0]

    table = await look(world, await world.ask(opened))
    assert (table.stage, table.names) == ("playing", ("Guest 1", "Ann", "Cy", "Di"))
