"""Every iPhone is WebKit. A few moves of each game, and every drawer, at a phone's size."""

import asyncio
from urllib.parse import urlencode

import pytest
from markupsafe import escape
from starlette.responses import HTMLResponse
from starlette.routing import Route

from core.games import Move
from core.players import decide
from telegram_bot.mini_app import controls_of
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.site import open_real_site
from tests.telegram_bot.mini_app.webkit import PATIENCE, open_webkit

GAMES = {"tichu": {"target": 300}, "kuhhandel": {"short": True, "bidding": "sealed"}}
ME, OWN_MOVES = 0, 5
# What can be scrolled sideways and is not meant to be.
SIDEWAYS = """
return [...document.querySelectorAll("html, #board, dialog[open], dialog[open] :is(.leaf, .tabs)")]
  .filter((node) => node.scrollWidth > node.clientWidth)
  .map((node) => `${node.id} ${node.scrollWidth} > ${node.clientWidth}`)"""


async def holder(request):
    frame = f'<iframe width=360 height=640 src="{escape(request.query_params["app"])}"></iframe>'
    return HTMLResponse(frame)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
async def test_a_few_moves_and_every_drawer(tmp_path, name):
    record = random_game(name, 4, GAMES[name], seed=1, moves=1)
    async with open_real_site(tmp_path, scale=0.01) as site, open_webkit() as phone:
        site.router.routes.append(Route("/holder", holder))
        seats = await site.stage(record, 1, display={"counting": True}, hints=True)
        await phone.open(f"{site.url}/holder?{urlencode({'app': site.address(seats[ME])})}")
        assert await phone.page.run("return [innerWidth, innerHeight]") == [360, 640]
        game, made = record.replay(), 0
        while made < OWN_MOVES:
            view = game.view(min(game.asked))
            move = decide(name, "normal", view, 0).move
            if move.seat == ME:
                await phone.make(move, view)
                made += 1
            else:
                (await seats[move.seat].move(str(move))).raise_for_status()
            async with asyncio.timeout(PATIENCE):
                while game.moves == view.moves or not game.asked:
                    await asyncio.sleep(0.05)
                    for text in (stored := await site.world.moves())[game.moves :]:
                        game.apply(Move.parse(text))
            assert stored[view.moves] == str(move)
            assert not await phone.page.run(SIDEWAYS)

        panels = controls_of(name).panels(site.table.view())
        for way in [["#rules"], ["#menu"], *(["#look-up", f"#tab-{tab}"] for tab in panels)]:
            for button in way:
                await phone.tap(button)
            await phone.page.wait_for_selector(f"#leaf-{way[-1][1:].removeprefix('tab-')}")
            assert not await phone.page.run(SIDEWAYS)
            await phone.tap("#panel [data-tap=dismiss]")
