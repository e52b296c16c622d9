"""Take the README's pictures in `hanpan demo`: `python -m tests.scripts.make_pictures`.

The person at the keyboard taps whatever the `normal` computer player would play.
"""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json
from playwright.async_api import async_playwright

from core import Record, decide
from telegram_bot.screens.parts import Button, Screen
from telegram_bot.screens.protocol import CallbackData
from tests.conftest import CHROMIUM_FLAGS
from tests.harness.process import Command
from tests.harness.transports import free_port

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SHOTS = {
    # The file, and the game, the language and the moment that it shows.
    "kuhhandel": ("kuhhandel", "en", lambda view: view.moves > 85 and view.question.kind == "bid"),
    "tichu-ko": ("tichu", "ko", lambda view: view.moves > 20 and 3 < len(view.choices()) < 9),
}
KEYBOARD = """() => [...[...document.querySelectorAll("#private article")].at(-1)
  .querySelectorAll("[data-press]")].map((key) => [key.textContent, key.dataset.press])"""


def my_view(folder, game):
    (path,) = Path(folder).glob("hanpan-demo-*/demo.db")
    with closing(sqlite3.connect(path)) as database:
        (settings,) = database.execute("SELECT settings FROM game_table").fetchone()
        people = [row[0] for row in database.execute("SELECT person_id FROM seat ORDER BY number")]
        moves = tuple(row[0] for row in database.execute("SELECT text FROM move ORDER BY number"))
    options = json.decode(settings)["options"]
    record = Record(game=game, options=options, players=tuple(map(str, people)), moves=moves)
    return record.replay().view(next(seat for seat, person in enumerate(people) if person))


async def play_until(page, folder, game, is_the_moment):
    buttons = import_module(f"tests.telegram_bot.screens.{game}.find_button")
    while True:
        await asyncio.sleep(0.3)
        view = my_view(folder, game)
        assert not view.over, "the game ended before the moment came"
        if not view.question:
            continue
        if is_the_moment(view):
            return
        screen = Screen("", [[Button(*key)] for key in await page.evaluate(KEYBOARD)])
        # No button is found on a screen that has yet to catch up.
        with suppress(AssertionError, KeyError):
            data = buttons.next_step(decide(game, "normal", view).move, view, None, screen).data
            if view.is_open(CallbackData.parse(data).prompt):
                await page.evaluate(
                    "(s) => document.querySelector(s)?.click()", _key("private", data)
                )


def _key(chat, data):
    return f"#{chat} article:last-of-type [data-press='{data}']"


async def shoot(browser, name, game, language, is_the_moment):
    port = free_port()
    with TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = folder
        async with Command("demo", folder, port=port, time_scale=0.05):
            page = await browser.new_page(viewport={"width": 1440, "height": 860}, locale=language)
            await page.goto(f"http://127.0.0.1:{port}/")
            for data in f"c:lobby {game}", "c:set #1 pace untimed", "c:addbot #1 1":
                await page.click(_key("group", data))
            for data in "c:addbot #1 2", "c:addbot #1 3", "c:begin #1":
                await page.click(_key("group", data))
            await page.wait_for_selector(_key("private", "c:menu #1"))
            await play_until(page, folder, game, is_the_moment)
            await asyncio.sleep(5)
            await page.screenshot(path=PICTURES / f"{name}.png")
            await page.close()


async def main():
    PICTURES.mkdir(exist_ok=True)
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for name, shot in SHOTS.items():
            await shoot(browser, name, *shot)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
