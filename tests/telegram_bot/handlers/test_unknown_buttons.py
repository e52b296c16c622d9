"""A button that is not understood makes no move, is answered, and brings a fresh screen."""

import pytest

from tests.harness.player import from_bot, labels
from tests.telegram_bot.handlers.party import auction, live_message, say

UNKNOWN = [
    *("", "x:1", "m:1", "c:nonsense", "c:nonsense #1 pace slow", "c:lobby chess"),
    *("c:set #1 pace fast", "c:team #1 x", "c:menu #99"),
    *("m:1:bid2:steal", "m:1:bid2:bid x", "m:99:bid2:pass"),
]


@pytest.mark.parametrize("in_group", [False, True], ids=["private", "group"])
async def test_at_a_table_its_screen_comes_again(world, in_group):
    group, _, bo, _ = await auction(world, "untimed")
    chat, before = group if in_group else bo.private, (await world.table()).revision
    for data in UNKNOWN:
        old = live_message(chat)
        assert "Nothing was changed" in await world.answer(bo.press(old, data)), data
        await world.wait(10)
        assert old is not live_message(chat) is from_bot(chat)[-1], data
    assert (await world.table()).revision == before


@pytest.mark.parametrize("in_group", [False, True], ids=["private", "group"])
async def test_with_no_table_here_the_games_are_offered(world, in_group):
    elsewhere, *_ = await auction(world, "untimed")
    board, di = live_message(elsewhere), world.person("Di")
    chat = di.create_group("Monday") if in_group else di.private
    await say(world, di, "/help", chat)
    for data in "c:nonsense #1", "m:99:bid2:pass":
        last = from_bot(chat)[-1]
        assert "Nothing was changed" in await world.answer(di.press(last, data))
        await world.settle()
        assert from_bot(chat)[-1] is not last
        assert any("Tichu" in label for label in labels(from_bot(chat)[-1]))
    assert live_message(elsewhere) is board


async def test_a_typed_yes_that_a_button_carries_confirms_nothing(world):
    """An anonymous admin's command becomes a button that anyone in the group may tap."""
    group, _, _, cy = await auction(world, "untimed")
    await world.answer(cy.press(live_message(group), "c:leave yes ."))
    await world.settle()
    assert "Give up your seat, Cy?" in from_bot(group)[-1].text
    assert "Left" not in live_message(group).text
