"""How soon the Mini App shows a move, in Chromium at 360 × 640 and at the real pace.

python -m tests.benchmarks.mini_app_latency [--moves 80] [--latency 300]

One's own play is timed from the tap on Play to the first painted frame in which a card has moved,
with the latency added to every request. Another's move is timed from the sending of its request
to the first frame painted after the table has changed, on loopback. It is made half a second
after the last move was shown, or after a big moment's pause, so that nothing is queued.
"""

import asyncio
import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.async_api import async_playwright

from core.games import Move
from core.text.moments import seconds_for
from tests.conftest import CHROMIUM_FLAGS
from tests.contract.playing import random_game
from tests.telegram_bot.mini_app.phone import Phone
from tests.telegram_bot.mini_app.site import open_real_site
from tests.viewer.announced import moments_in
from tests.viewer.staging import moment

ME = 0
# A timer that is set in an animation frame runs once that frame has been painted.
WATCH = """() => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, 1)));
  window.own = [];
  window.changed = () => new Promise((done) => {
    const watcher = new MutationObserver(async () => {
      watcher.disconnect();
      await painted();
      done(Date.now());
    });
    watcher.observe(news, { childList: true, characterData: true, subtree: true });
  });
  addEventListener("click", async ({ target, timeStamp }) => {
    if (!target.closest("#play-cards[data-move]") || target.closest("button").dataset.then) return;
    const card = document.querySelector("#hand [aria-pressed=true]");
    const { y } = card.getBoundingClientRect();
    let paints = 0;
    do paints += await painted();
    while (card.isConnected && y - card.getBoundingClientRect().y < 12);
    own.push([performance.now() - timeStamp, paints]);
  }, true);
}"""


async def measure(browser, site, moves, latency):
    record = random_game("tichu", 4, {"target": 300}, seed=9)
    first = moment(record, lambda view: view.stage == "play")
    seats, phone, others = await site.stage(record, first), await Phone.in_browser(browser), []
    await phone.open(site.address(seats[ME]))
    await phone.page.evaluate(WATCH)
    network = await phone.page.context.new_cdp_session(phone.page)
    await network.send("Network.enable")

    async def lag(milliseconds):
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        await network.send(
            "Network.emulateNetworkConditions", unlimited | {"latency": milliseconds}
        )

    for game in record.steps():
        if not first <= game.moves < first + moves:
            continue
        move, view = Move.parse(record.moves[game.moves]), game.view(ME)
        pause = seconds_for(moments_in("tichu", view))
        if len(await site.world.moves()) > game.moves or move.seat is None:
            while len(await site.world.moves()) == game.moves:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            await asyncio.sleep(pause + 1)
            continue
        await asyncio.sleep(0.5 if pause < 1.5 else pause)
        await phone.page.evaluate("void (window.shown = changed())")
        if move.seat == ME and view.question:
            await lag(latency)
            await phone.make(move, view)
            await phone.page.evaluate("shown")
            await lag(0)
            await asyncio.sleep(latency / 1000)
        else:
            prompt, sent = game.asked.get(move.seat) or view.chance("trick"), time.time()
            await seats[move.seat].post("move", prompt=str(prompt), move=str(move))
            others.append(await phone.page.evaluate("shown") - 1000 * sent)
    return await phone.page.evaluate("own"), others


async def run(moves, latency):
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        with TemporaryDirectory() as folder:
            async with open_real_site(Path(folder), scale=1) as site:
                own, others = await measure(browser, site, moves, latency)
                await browser.close()
    delays, paints = zip(*own, strict=True)
    # On a busy machine paints come late, but their number stays the same.
    print(f"own play: seen to move by paint {max(paints)} at worst, each 17 ms on an idle screen")
    for name, times in ("own play", delays), ("another's move", others):
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} of {len(times)}")


@click.command(help=__doc__)
@click.option("--moves", default=80)
@click.option("--latency", default=300, help="In milliseconds.")
def main(moves, latency):
    asyncio.run(run(moves, latency))


if __name__ == "__main__":
    main()
