import pytest

from tests.telegram_bot.handlers.party import auction, tap

ANN, BO = 1, 2


@pytest.mark.parametrize("reader", [ANN, BO])
async def test_a_note_ends_the_screen_until_its_reader_acts_or_is_asked_anew(world, reader):
    _, ann, bo, cy = await auction(world, "untimed")
    player, delivery = (ann if reader == ANN else bo), world.bot.services.delivery
    await world.ask(lambda: delivery.repost(1, reader, note="<b> is no move"))
    await tap(world, cy, "Pass")
    assert player.screen.text.endswith("⚠️ <b> is no move")
    await tap(world, bo, "Other amount" if reader == BO else "10")
    assert "no move" not in player.screen.text
