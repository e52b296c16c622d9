import asyncio

import pytest

from core.text import LANGUAGES
from telegram_bot.sandbox.methods import ANSWERABLE_FOR
from telegram_bot.screens.widths import fits
from tests.harness.player import as_screen, from_bot
from tests.telegram_bot.handlers.party import auction, live_message, offers, sale, say, tap


async def bids(world):
    return [move for move in await world.moves() if " bid " in move]


async def test_a_sealed_bid_shows_only_in_its_own_chat(world):
    group, ann, bo, cy = await auction(world)
    await tap(world, bo, "70")
    assert "Your bid: 70" in live_message(bo.private).text
    for chat in group, ann.private, cy.private:
        assert not any("70" in message.text for message in from_bot(chat))


async def test_a_doubled_tap_counts_once_and_says_why(world):
    _, _, bo, _ = await auction(world)
    bo.tap("20")
    answer = await tap(world, bo, "30")
    assert answer == "Your earlier move was made; this tap did nothing. Waiting for Cy."
    assert await bids(world) == ["1 bid 20"]


@pytest.mark.parametrize("on_the_board", [False, True])
async def test_the_second_half_of_a_double_tap_does_not_answer_the_next_question(
    world, on_the_board
):
    group, _, bo, cy = await auction(world, "untimed")
    where = group if on_the_board else cy.private
    await tap(world, bo, "Pass")
    await world.wait(20)
    cy.tap("Pass", where)
    await world.wait(0.3)
    assert "move was made" in await tap(world, cy, "Pass", where)
    assert (await world.moves())[-1] == "1 auction"


async def test_somebody_elses_button_says_whose_turn_it_is(world):
    group, _, bo, _ = await sale(world)
    assert await tap(world, bo, "Sell", group) == "That button is not for you. Waiting for Ann."


async def test_a_button_says_so_if_the_computer_answered_its_question(world):
    _, ann, _, _ = await sale(world)
    screen = live_message(ann.private)
    sell = screen.keyboard.buttons[0].callback_data
    await world.wait(100)
    assert "The computer has moved for you" in await world.answer(ann.press(screen, sell))
    assert "Your stand-in 🤖" in live_message(ann.private).text


async def test_the_log_is_one_tap_away_and_a_group_reads_only_the_publics(world):
    group, ann, bo, _ = await sale(world)
    await tap(world, ann, "Sell")
    await tap(world, bo, "Pay")
    for where in group, bo.private:
        await tap(world, bo, "Log", where)
    assert from_bot(group)[-1].text.endswith("Bo bought the cow from Ann for 10 (1 card)")
    assert from_bot(bo.private)[-1].text.endswith("You bought the cow from Ann for 10")
    await tap(world, bo, "Close")
    assert from_bot(bo.private)[-1] is live_message(bo.private)


async def test_a_question_does_not_ring_below_the_log_that_its_player_is_reading(world):
    _, _, bo, cy = await auction(world, "untimed")
    await tap(world, bo, "Pass")
    cy.tap("Pass")
    await world.until(lambda: "Bo is selling" in live_message(cy.private).text)
    await tap(world, cy, "Log")
    await world.wait(20)
    assert cy.private.messages[-1].text.startswith("📜")


async def test_a_typed_bid_gets_the_tapped_bids_warning(world):
    _, ann, bo, cy = await auction(world, "untimed")
    for player, label in (bo, "20"), (cy, "Pass"), (ann, "Buy"), (ann, "Pay"):
        await tap(world, player, label)
    await world.wait(2)
    await say(world, ann, "30")
    assert "With no change given, your 30 would cost you 50" in ann.private.messages[-1].text


async def test_another_players_answer_does_not_spoil_a_button(world):
    _, _, bo, cy = await auction(world)
    bo.tap("20")
    await tap(world, cy, "30")
    assert await bids(world) == ["1 bid 20", "2 bid 30"]


async def test_a_redelivered_update_has_no_second_effect(world):
    ann = world.person("Ann")
    group = await world.open_table("/kuhhandel", ann, begin=False)
    seen = []
    receive = world.bot.dispatcher.receive
    world.bot.dispatcher.receive = lambda update: seen.append(update) or receive(update)
    await say(world, ann, "/addbot", group)
    assert await world.ask(lambda: receive(seen[0]))
    await world.settle()
    assert live_message(group).text.count(". 🤖") == 1


async def test_somebody_without_a_seat_cannot_play(world):
    group, *_ = await auction(world)
    assert "no seat" in await tap(world, world.person("Di"), "Pass", group)
    assert "no seat" in await tap(world, world.person("Ed"), "My money", group)


async def test_another_groups_table_is_closed_to_forged_buttons(world):
    await auction(world)
    di = world.person("Di")
    elsewhere = await world.open_table("/tichu", di, begin=False)
    for data in "c:watch #1", "c:join #1", "c:end #1 yes", "c:menu #1":
        assert "no seat" in await world.answer(di.press(live_message(elsewhere, 2), data))


@pytest.mark.parametrize(
    "junk",
    [
        ["", "m:", "m:1", "m:1:bid2:", "x:1", "c:", "c:nonsense", "m:1:bid2:\u0663", "m:１:bid2:x"],
        ["m:99:bid2:bid 10", "m:1:bid2:steal", "m:1:bid2:bid x", "m:999999999999:bid2:pass"],
        ["c:set #1", "c:set #1 pace fast", "c:join #x", "c:skip #1 9", "c:team #1 ²", "c:lobby x"],
    ],
)
async def test_button_data_that_we_never_sent_gets_a_reason_and_changes_nothing(world, junk):
    _, _, bo, _ = await auction(world, "untimed")
    before = (await world.table()).revision
    for data in junk:
        assert await world.answer(bo.press(live_message(bo.private), data)), data
    assert (await world.table()).revision == before


async def test_forged_data_can_neither_deface_nor_delete_the_board(world):
    group, _, bo, _ = await auction(world, "untimed")
    board = live_message(group)
    for data in "c:rules tichu 2", "c:cancel .":
        await world.answer(bo.press(board, data))
    await world.settle()
    assert live_message(group) is board


async def test_public_decisions_work_from_the_board_and_my_hand_is_a_pop_up(world):
    group, _, bo, cy = await auction(world, "open untimed")
    await tap(world, bo, "20", group)
    await tap(world, cy, "Pass", group)
    assert (await world.moves())[-2:] == ["1 bid 20", "2 pass"]
    query = bo.tap("My money", group)
    assert "= 90" in await world.answer(query)
    assert query.alert


async def test_a_typed_number_is_a_bid_and_bad_ones_name_their_cause(world):
    _, _, bo, _ = await auction(world, "untimed")
    await world.wait(2)
    causes = {"abc": "not an amount", "-10": "negative", "15": "10, 20, 30", "9" * 20: "digits"}
    for text, cause in causes.items():
        await say(world, bo, text)
        *_, mine, question = bo.private.messages
        assert mine.text == text
        assert question is live_message(bo.private)
        assert cause in question.text.splitlines()[-1]
    await say(world, bo, "６０원")
    assert await bids(world) == ["1 bid 60"]
    assert "⚠️" not in live_message(bo.private).text
    assert from_bot(bo.private)[-1] is live_message(bo.private)


async def test_text_typed_as_the_question_changes_is_confirmed_first(world):
    _, _, bo, cy = await auction(world, "untimed")
    await tap(world, bo, "Pass")
    cy.tap("Pass")
    await world.until(lambda: "Bo is selling" in live_message(cy.private).text)
    assert "Did you mean" in await say(world, cy, "20")
    assert not await bids(world)
    await tap(world, cy, "Bid 20 for the cow")
    assert await bids(world) == ["2 bid 20"]
    assert not any("Did you mean" in message.text for message in cy.private.messages)
    assert cy.private.messages[-1] is live_message(cy.private)


async def test_text_is_confirmed_when_two_tables_await_the_player(world):
    _, ann, bo, cy = await auction(world, "untimed")
    await world.open_table("/kuhhandel untimed", ann, bo, cy)
    await world.wait(2)
    await say(world, bo, "20")
    await tap(world, bo, "Cancel")
    assert bo.private.messages[-1] is live_message(bo.private)
    await say(world, bo, "20")
    await tap(world, bo, "#2 Bid 20")
    assert await bids(world) == ["1 bid 20"]


async def test_text_with_no_game_is_answered(world):
    ann = world.person("Ann")
    assert "No game of yours" in await say(world, ann, "hello")
    assert "do not know that command" in await say(world, ann, "/dance")


async def test_a_draft_survives_a_restart(world):
    _, _, bo, _ = await auction(world, "untimed")
    await world.wait(2)
    await say(world, bo, "500")
    await world.restart()
    await tap(world, bo, "Bluff 500")
    assert await bids(world) == ["1 bid 500"]


async def test_hints_are_for_tables_that_allow_them(world):
    _, ann, _, _ = await sale(world)
    assert not offers(live_message(ann.private), "Hint")
    await say(world, ann, "/hint")
    assert "Hints are off" in ann.private.messages[-2].text


async def test_a_hint_gives_a_move_and_a_reason_to_the_asker_alone(world):
    group, ann, bo, _ = await sale(world, "hints")
    advice, reason = (await tap(world, ann, "Hint")).splitlines()
    assert advice.startswith(("💡 Sell", "💡 Buy", "💡 Use"))
    assert reason
    assert "not your move" in await tap(world, bo, "Hint")
    assert "only in a private chat" in await say(world, ann, "/hint", group)


async def test_a_tap_for_a_slow_hint_is_answered_while_telegram_still_takes_an_answer(world):
    jobs = []

    async def slowly(job, *_):
        jobs.append(job)
        await asyncio.sleep(2 * ANSWERABLE_FOR)
        return job()

    world.config["run"] = slowly
    await world.restart()
    _, ann, _, _ = await sale(world, "hints untimed")
    query = ann.tap("Hint")
    await world.wait(2 * ANSWERABLE_FOR)
    assert "still working" in await world.answer(query)
    assert (await tap(world, ann, "Hint")).startswith("💡")
    assert len(jobs) == 1


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_frames_labels_fit_a_phone_in_play_and_at_the_end(world, language):
    ann = world.person("Ann", language)
    group = await world.open_table("/kuhhandel untimed hints", ann, *world.people("Bo", "Cy"))
    for command in "/log", "/pause", "/end yes":
        await say(world, ann, command)
        messages = [*from_bot(group), *from_bot(ann.private)]
        assert [row for m in messages for row in as_screen(m).rows if not fits(row)] == []
