import httpx
import pytest

from tests.harness import open_process


def button(message, words):
    return next(
        b.callback_data for b in message.keyboard.buttons if b.callback_data.endswith(words)
    )


@pytest.mark.long
async def test_after_kill_9_in_mid_auction_the_old_buttons_go_on_working():
    async with open_process(scale=0.05) as world:
        ann, bo, cy = world.people("Ann", "Bo", "Cy")
        await world.open_table("/kuhhandel untimed", ann, bo, cy)
        bos, cys = bo.screen, cy.screen
        bid_10, bid_20 = button(bos, ":bid 10"), button(cys, ":bid 20")
        await world.answer(bo.press(bos, bid_10))

        await world.kill()
        cy.press(cys, bid_20)
        await world.start()
        await world.settle()
        assert "Your earlier move was made" in await world.answer(bo.press(bos, bid_10))
        await world.answer(ann.press(ann.screen, button(ann.screen, ":sell")))

        assert (await world.moves())[1:] == ["0 auction", "1 bid 10", "2 bid 20", "0 sell"]
        async with httpx.AsyncClient(trust_env=False) as client:
            public = await client.get(f"{world.viewer_url}/t/{(await world.table()).key}.json")
        assert public.json()["moves"] == 5
        assert await world.stop() == 0
        assert "Traceback" not in world.command.log
