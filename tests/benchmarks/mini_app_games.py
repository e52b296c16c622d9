"""Whole games by touch, with people split between the Mini App and the chat, through a `kill -9`.

python -m tests.benchmarks.mini_app_games [--game tichu --game kuhhandel] [--pictures FOLDER]

`hanpan run` is a process of its own. Even seats play in Chromium at 360 × 640, and odd ones with
the chat's buttons. Everybody makes the `normal` computer player's moves. axe-core looks at each
kind of question, and at the end.
"""

import asyncio
import shutil
import time
from collections import Counter
from pathlib import Path

import click
from playwright.async_api import async_playwright

from core.games import Move
from core.players import decide
from core.records import Record
from telegram_bot.sandbox.demo.launch import launch_url
from tests.conftest import CHROMIUM_FLAGS
from tests.contract.playing import NAMES
from tests.harness import Match, app_url, open_process
from tests.telegram_bot.mini_app.phone import Phone

GAMES = {
    "tichu": ("tichu", 4, {"target": 300}),
    "tientsin": ("tichu", 6, {"variant": "tientsin", "target": 100}),
    "seigneur": ("tichu", 7, {"variant": "seigneur", "rounds": 2}),
    "kuhhandel": ("kuhhandel", 3, {"short": True, "bidding": "sealed"}),
    "open": ("kuhhandel", 3, {"short": True, "bidding": "open"}),
}
KILLED_AT = 40
PATIENCE = 60


class MixedMatch(Match):
    """It follows the deals that the real bot makes, in place of a record's."""

    async def open_apps(self, browser):
        self.phones, self.made, self.examined = {}, Counter(), set()
        for seat, player in list(enumerate(self.players))[::2]:
            url = app_url(player.screen)
            self.phones[seat] = phone = await Phone.in_browser(browser, reduced_motion="reduce")
            await phone.open(self.world.viewer_url + launch_url(player, url, dark=bool(seat)))

    async def play_out(self):
        killed = False
        while not await self._caught_up():
            if not self.game.asked:
                continue
            if self.game.moves >= KILLED_AT and not killed:
                killed = await self.world.kill() or True
                await self.world.start()
            seat = next(iter(self.game.asked))
            view = self.game.view(seat)
            move = decide(self.record.game, "normal", view, view.moves).move
            await (self._by_touch(move, view) if seat in self.phones else self._decide(move))
            self.made["app" if seat in self.phones else "chat"] += 1
        assert killed

    async def _by_touch(self, move, view):
        phone = self.phones[move.seat]
        await phone.make(move, view)
        async with asyncio.timeout(PATIENCE):
            while not await self._stored():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert (await self.world.moves(self.table))[view.moves] == str(move)
        if (kind := view.question.kind) not in self.examined:
            self.examined.add(kind)
            assert not (problems := await phone.problems()), problems

    async def _caught_up(self):
        """Whether the game is over."""
        await asyncio.sleep(0.01)
        for move in (await self.world.moves(self.table))[self.game.moves :]:
            self.game.apply(Move.parse(move))
        return self.game.over

    async def check_endings(self):
        scores = self.game.view(None).scores
        for phone in self.phones.values():
            await phone.page.wait_for_selector("[data-score]")
            for shown in await phone.page.locator("[data-score]").all():
                seat = int((await shown.get_attribute("data-seats")).split()[0])
                assert int(await shown.get_attribute("data-score")) == scores[seat]
            assert not (problems := await phone.problems()), problems


async def play(browser, name, pictures):
    (game, seats, options), began = GAMES[name], time.monotonic()
    async with open_process(scale=0.01, public_url="https://hanpan.example") as world:
        world.dealers = []
        record = Record(game=game, options=options, players=NAMES[:seats], moves=())
        match = await MixedMatch(world, record, ("en", "en", "ko", "ko")).begin("untimed")
        await match.open_apps(browser)
        try:
            await match.play_out()
            await match.check_endings()
        finally:
            for seat, phone in match.phones.items():
                if pictures:
                    await phone.page.screenshot(path=pictures / f"{name}-{seat}.png")
                await phone.page.close()
        assert "Traceback" not in world.command.log and "auth_date" not in world.command.log
    print(
        f"{name}: {match.game.moves} moves, {match.made['app']} by touch and "
        f"{match.made['chat']} in the chat, in {time.monotonic() - began:.0f} s; "
        f"scores {match.game.view(None).scores}"
    )


async def play_all(names, pictures):
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for name in names:
            await play(browser, name, pictures)
        await browser.close()


@click.command(help=__doc__)
@click.option("--game", "names", type=click.Choice(GAMES), multiple=True, default=list(GAMES))
@click.option("--pictures", type=click.Path(exists=True, path_type=Path), help="For last screens.")
def main(names, pictures):
    asyncio.run(play_all(names, pictures))


if __name__ == "__main__":
    main()
