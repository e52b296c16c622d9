"""Take the README's pictures in `hanpan demo`: `python -m tests.scripts.make_pictures [NAME…]`.

The person at the keyboard plays whatever the `normal` computer player would play.
"""

import asyncio
import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs, urlsplit

import httpx
from msgspec import json
from playwright.async_api import async_playwright

from core import Record, decide
from tests.conftest import CHROMIUM_FLAGS
from tests.harness.process import Command
from tests.harness.transports import free_port

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def a_combination_to_beat(view):
    return view.round > 1 and len(view.hand) > 9 and len(view.top.cards) > 1 and view.plays()


def a_late_auction(view):
    return view.left < 18 and view.question.kind == "bid"


SHOTS = {
    # The file, and the game, the language and the moment that it shows.
    "tichu": ("tichu", "en", a_combination_to_beat),
    "tichu-ko": ("tichu", "ko", a_combination_to_beat),
    "kuhhandel": ("kuhhandel", "en", a_late_auction),
}


def my_view(folder, game):
    (path,) = Path(folder).glob("hanpan-demo-*/demo.db")
    with closing(sqlite3.connect(path)) as database:
        (settings,) = database.execute("SELECT settings FROM game_table").fetchone()
        people = [row[0] for row in database.execute("SELECT person_id FROM seat ORDER BY number")]
        moves = tuple(row[0] for row in database.execute("SELECT text FROM move ORDER BY number"))
    options = json.decode(settings)["options"]
    record = Record(game=game, options=options, players=tuple(map(str, people)), moves=moves)
    return record.replay().view(next(seat for seat, person in enumerate(people) if person))


async def play_until(client, folder, game, is_the_moment):
    """Through the Mini App's routes. Gives the view of that moment."""
    while True:
        await asyncio.sleep(0.05)
        view = my_view(folder, game)
        assert not view.over, "the game ended before the moment came; try again"
        if not view.question:
            continue
        with suppress(AttributeError):
            if is_the_moment(view):
                return view
        move = decide(game, "normal", view).move
        await client.post("move", json={"prompt": str(view.question), "move": str(move)})


async def shoot(browser, name, game, language, is_the_moment):
    url = f"http://127.0.0.1:{(port := free_port())}"
    with TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = folder
        async with Command("demo", folder, port=port, time_scale=0.05):
            page = await browser.new_page(viewport={"width": 1180, "height": 780}, locale=language)
            await page.goto(url)
            await page.fill("#group input", f"/{game} untimed")
            await page.keyboard.press("Enter")
            await page.wait_for_selector("#group [data-press^='c:begin']")
            for command in ["/addbot"] * 3 + ["/begin"]:
                await page.fill("#group input", command)
                await page.keyboard.press("Enter")
            address = await page.get_attribute("[data-launch]", "data-launch")
            async with httpx.AsyncClient(base_url=f"{address}/", trust_env=False) as client:
                launch = await client.post(
                    f"{url}/demo/act", json={"type": "launch", "url": address}
                )
                (init_data,) = parse_qs(urlsplit(launch.json()["app"]).fragment)["tgWebAppData"]
                client.headers["Authorization"] = f"tma {init_data}"
                view = await play_until(client, folder, game, is_the_moment)
            await asyncio.sleep(3)
            await page.click("[data-launch]")
            app = page.frame_locator("#mini-app iframe")
            await app.locator("#seated").wait_for()
            for card in view.plays()[0].cards if game == "tichu" else ():
                await app.locator(f"#hand [value='{view.hand.index(card)}']").click()
            await asyncio.sleep(3)
            await page.screenshot(path=PICTURES / f"{name}.png")
            await page.close()


async def main():
    PICTURES.mkdir(exist_ok=True)
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for name in sys.argv[1:] or SHOTS:
            await shoot(browser, name, *SHOTS[name])
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
