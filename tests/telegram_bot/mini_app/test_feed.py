"""When a poll is answered and with what, and what the chat does meanwhile."""

import asyncio
import re
from itertools import count

from core.clock import Clock
from core.games import Move
from core.games.tichu.plays import whole_bombs
from core.tables.recent_views import MOST_MOVES
from telegram_bot.delivery.debounce import ONLOOKERS_TIME
from telegram_bot.mini_app.feed import BETWEEN_POLLS, LONG_POLL
from telegram_bot.mini_app.reactions import LIMIT, Reactions
from telegram_bot.screens.table import display
from tests.contract.playing import random_game
from tests.harness import Match, app_url, board, transcript
from tests.telegram_bot.mini_app.site import open_site
from tests.viewer.staging import moment

TICHU = random_game("tichu", 4, {"target": 300}, seed=1)
LEAD = moment(TICHU, lambda view: view.stage == "play")


async def timed(world, polling):
    began = world.clock.now()
    return await polling, world.clock.now() - began


async def test_a_move_reaches_a_waiting_seat_at_once(site, world):
    seats = await site.stage(TICHU, 1)
    assert len((await seats[1].poll())["frames"]) == 1
    waiting = asyncio.create_task(timed(world, seats[1].poll()))
    await world.wait(2)
    await seats[0].move("0 grand")
    update, waited = await waiting
    assert 2 <= waited < 2.5 and "Ann called Grand Tichu" in update["frames"][0]["html"]


async def test_anothers_draft_or_order_wakes_nobody(site, world):
    seats = await site.stage(TICHU, LEAD)
    await seats[1].poll()
    waiting = asyncio.create_task(timed(world, seats[1].poll()))
    await world.wait(1)
    preset = {"prompt": "call1", "name": "tichu-pass-forced", "value": "yes"}
    assert (await seats[0].post("preset", **preset)).status_code == 200
    update, waited = await waiting
    assert update["frames"] == [] and waited >= LONG_POLL - 0.01


async def test_moves_that_were_stored_together_come_one_by_one(site):
    last = TICHU.replay().sheet[0].move
    seats = await site.stage(TICHU, last - 1)
    mover = int(TICHU.moves[last - 1].split()[0])
    await seats[mover - 1].poll()
    assert (await seats[mover].move(TICHU.moves[last - 1])).status_code == 200
    ending, dealt = (await seats[mover - 1].poll())["frames"]
    assert (ending["data"]["round"], dealt["data"]["round"]) == (1, 2)
    assert "Round 1 is over" in ending["html"] and ending["pause"] > 1
    assert (ending["turn"], dealt["turn"]) == ("", f"draw{last + 1}")


async def make(site, world, moves):
    """Behind the apps' backs, as the chat would."""

    def apply(table):
        for move in moves:
            table.apply(Move.parse(move))

    await world.ask(lambda: site.tables._repository.change(site.table.id, apply))


async def test_two_devices_are_both_sent_every_frame(site, world):
    phone, *_ = await site.stage(TICHU, LEAD)
    desktop, late = (site.seat(phone.person, phone.key) for _ in range(2))
    for device in late, desktop, phone:
        await device.poll()
    await make(site, world, TICHU.moves[LEAD : LEAD + 2])
    desktop.cursor = (await phone.get("updates")).json()["cursor"]
    await make(site, world, TICHU.moves[LEAD + 2 : LEAD + 6])
    few, every, again = [(await device.poll())["frames"] for device in (desktop, phone, late)]
    assert every == again and len(every) >= 6 and few == every[2:]


async def test_no_result_is_skipped_however_much_was_missed(site, world):
    second = TICHU.replay().sheet[1].move
    assert second - LEAD > 2 * MOST_MOVES
    seat, *_ = await site.stage(TICHU, LEAD)
    await seat.poll()
    await make(site, world, TICHU.moves[LEAD : second + 3])
    one, two, now = (await seat.poll())["frames"]
    assert "Round 1 is over" in one["html"] and "Round 2 is over" in two["html"]
    assert now["data"]["round"] == 3


async def test_a_lead_with_a_bomb_in_hand_that_was_made_while_the_app_was_hidden(site, world):
    records = (random_game("tichu", 4, {"target": 300}, seed, moves=150) for seed in count())
    views = ((r, game.view(seat)) for r in records for game in r.steps() for seat in game.asked)
    record, view = next(
        (record, view)
        for record, view in views
        if view.in_turn and not view.top and whole_bombs(view.hand) and view.moves < 140
    )
    seat = (await site.stage(record, view.moves - 1))[view.seat]
    await seat.poll()
    await make(site, world, record.moves[view.moves - 1 : view.moves + 1])
    leading, led, *_ = (await seat.poll())["frames"]
    assert leading["turn"] == "" and leading["html"] != led["html"]


async def test_the_last_move_is_shown_before_the_scores(site):
    seats = await site.stage(TICHU, len(TICHU.moves) - 1)
    seat = seats[int(TICHU.moves[-1].split()[0])]
    await seat.poll()
    await seat.move(TICHU.moves[-1])
    move, scores = (await seat.poll())["frames"]
    assert "is over" in move["html"] and "data-score" in scores["html"]


async def test_a_reaction_reaches_every_seat_once_and_is_limited(site, world):
    seats = await site.stage(TICHU, LEAD)
    for seat in seats:
        await seat.poll()
    statuses = [(await seats[2].post("react", name="wow")).status_code for _ in range(LIMIT[0] + 1)]
    assert statuses[0] == 200 and statuses[-1] == 429
    assert (await seats[3].post("react", name="<b>")).status_code == 422
    for seat in seats:
        assert {tuple(r[1:]) for r in (await seat.poll())["reactions"]} == {(2, "😮")}
    assert (await seats[0].poll())["reactions"] == []
    assert len(await world.moves()) == LEAD


def test_two_reactions_in_one_instant_are_both_heard():
    reactions = Reactions(Clock(now=lambda: 1e9))
    reactions.add(1, 1, 0, "wow")
    (first,) = reactions.since(1, 0)
    reactions.add(1, 2, 1, "good")
    assert [reaction.sign for reaction in reactions.since(1, first.at)] == ["👍"]


async def keep_open(seat):
    """As an app that is being touched all the time."""
    while True:
        await seat.poll(idle=0)


async def test_the_board_is_in_no_hurry_until_a_player_leaves_the_app(world):
    match = await Match(world, TICHU).begin("untimed")
    async with open_site(world) as site:
        seats = [site.seat(player, match.table.key) for player in match.players]
        apps = [asyncio.create_task(keep_open(seat)) for seat in seats]

        async def board_changes(move, within):
            before = board(match.group).text
            await seats[int(move[0])].move(move)
            await world.wait(within)
            return board(match.group).text != before

        await world.wait(60)
        before = board(match.group).text
        assert not await board_changes("0 grand", ONLOOKERS_TIME - 1)
        await world.wait(2)
        assert board(match.group).text != before

        before = board(match.group).text
        assert not await board_changes("1 draw", 1)
        apps.pop().cancel()
        await world.wait(BETWEEN_POLLS + 1)
        assert board(match.group).text != before
        assert await board_changes("2 draw", 3)
        for app in apps:
            app.cancel()


async def test_a_board_that_waits_is_not_drawn_and_holds_back_no_news(world, monkeypatch):
    match, drawn = await Match(world, TICHU).begin("untimed"), []
    scored = moment(match.record, lambda view: view.news)
    await match.skip(scored - 4)

    def counted(table, *more):
        drawn.append(table.me)
        return display(table, *more)

    async with open_site(world) as site:
        seats = [site.seat(player, match.table.key) for player in match.players]
        apps = [asyncio.create_task(keep_open(seat)) for seat in seats]
        await world.wait(60)
        monkeypatch.setattr("telegram_bot.delivery.table_messages.display", counted)
        before, messages = transcript(match.group), len(match.group.messages)
        while (made := len(await world.moves())) < scored:
            assert (drawn, transcript(match.group)) == ([], before)
            if (move := Move.parse(match.record.moves[made])).seat is not None:
                assert (await seats[move.seat].move(str(move))).is_success
            await world.wait(1)
        assert len(match.group.messages) > messages
        for app in apps:
            app.cancel()


async def test_the_chat_steps_back_while_the_app_is_open_and_returns_when_it_is_not(world):
    world.config["mini_app"] = True
    await world.restart()
    match = await Match(world, TICHU).begin("untimed")
    ann = match.players[0]
    assert app_url(ann.screen) == f"https://hanpan.example/play/{match.table.key}"

    def calls_to_ann():
        return [call for call in world.sandbox.calls if call.chat_id == ann.id]

    async with open_site(world) as site:
        seats = [site.seat(player, match.table.key) for player in match.players]
        looking = asyncio.create_task(keep_open(seats[0]))
        await world.wait(1)
        world.sandbox.calls.clear()
        for number, seat in enumerate(seats):
            await seat.move(f"{number} draw")
        await world.wait(60)
        assert calls_to_ann() == []
        looking.cancel()
        await world.wait(BETWEEN_POLLS + 2)
    (ring,) = [call for call in calls_to_ann() if call.method == "sendMessage"]
    assert not ring.params.get("disable_notification")
    assert any(re.match(r"m:\d+:exchange", b.callback_data) for b in ann.screen.keyboard.buttons)
