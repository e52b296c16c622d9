"""Whole games through the real bot's buttons over HTTP to the scores in Chromium, and their cost.

    python -m tests.benchmarks.whole_games [WORD...]

plays the games whose names have one of the words, or all. Each has up to two restarts. A player
taps 4 s after being asked, and again as soon as the screen has changed, and makes exactly the
record's move, suits and all, with no typing and no pass in advance. Messages are sends and edits
from the first deal on; moves are the players' own.
"""

import asyncio
import shutil
import sys
from collections import Counter
from statistics import mean
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.conftest import CHROMIUM_FLAGS
from tests.end_to_end.whole_game import computers_game, play_and_watch
from tests.shared import SHARED, shared_records

COMPUTERS = {
    "sealed 4": ("kuhhandel", 4, {"bidding": "sealed"}),
    "short 4": ("kuhhandel", 4, {"bidding": "open", "short": True}),
    "Tientsin 6": ("tichu", 6, {"variant": "tientsin", "target": 500}),
    "Seigneur 12": ("tichu", 12, {"variant": "seigneur", "rounds": 2}),
}
ROW = "{:<23}" + "{:>9}" * 12
HEADS = (
    "seats rounds moves taps/dec one-tap group private all/move all/round minutes refused scores"
)


def games(words):
    """Each one's name, record and final scores."""

    def wanted(name):
        return not words or any(word.lower() in name.lower() for word in words)

    for name, setup in COMPUTERS.items():
        if wanted(name):
            record = computers_game(*setup)
            yield name, record, list(record.replay().view(None).scores)
    if not SHARED.exists():
        print("The recorded games are left out: ../shared is not here.")
        return
    people = [record for record in shared_records("tichu-people") if "spielwelt" in record["name"]]
    for record in shared_records("kuhhandel-peer")[:3] + people:
        if wanted(record["name"]):
            yield record["name"], record, record["expect"]["scores"]


def figures(match):
    messages = Counter(
        call.chat_id
        for call in match.world.sandbox.calls
        if call.method in ("sendMessage", "editMessageText") and call.time >= match.began
    )
    taps = [count for _, count in match.taps]
    moves = sum(not move.startswith("*") for move in match.record.moves)
    rounds = sum(move.startswith("*") and len(move.split()) > 2 for move in match.record.moves)
    return [
        len(match.players),
        rounds,
        moves,
        f"{mean(taps):.2f}",
        f"{taps.count(1) / len(taps):.0%}",
        messages[match.group.id],
        round(mean(messages[player.id] for player in match.players)),
        f"{messages.total() / moves:.1f}",
        round(messages.total() / rounds),
        f"{(match.ended - match.began) / 60:.0f}",
    ]


async def main(words):
    print(ROW.format("", *HEADS.split()))
    failed = False
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = await browser.new_page()
        for name, record, expected in games(words):
            with TemporaryDirectory() as folder:
                match, scores = await play_and_watch(record, folder, page)
            refusals = match.world.sandbox.refusals
            verdict = "right" if scores == expected else "WRONG"
            print(ROW.format(name, *figures(match), len(refusals), verdict), flush=True)
            for refusal in {str(call.refusal) for call in refusals}:
                print(f"    {refusal}")
            failed |= bool(refusals) or scores != expected
    return failed


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1:])))
