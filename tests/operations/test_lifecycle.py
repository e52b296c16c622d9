"""One process on SQLite, from its start to its stop."""

import asyncio
import signal

import pytest

from tests.harness import ALWAYS, open_process
from tests.operations.ongoing_game import OngoingGame
from tests.operations.processes import SCALE, TIMEOUT, eventually, fetch, run_hanpan, wait_for_state

TOKEN = "123456:a-token-that-must-be-in-no-log"


@pytest.mark.long
async def test_the_life_of_a_process(settings, tmp_path, monkeypatch):
    monkeypatch.delenv("HANPAN_TEST_DATABASE_URL", raising=False)
    async with open_process(scale=SCALE) as world:
        running, game = world.command, await OngoingGame(world).begin()
        settings(**running.settings | {"port": 0})
        assert "Another bot is already running" in (await run_hanpan("run")).error_line

        elsewhere = f"sqlite://{tmp_path}/other.db"
        settings(token=TOKEN, database_url=elsewhere)
        refused = (await run_hanpan("bot")).error_line
        assert "Telegram refuses HANPAN_TOKEN" in refused and TOKEN not in refused

        outage = world.faults.fail(method="getUpdates", times=ALWAYS)
        before = await game.play_on(1)
        await wait_for_state(running, "offline")
        outage.stop()
        await wait_for_state(running, "active")

        watching = asyncio.create_task(fetch(f"{world.viewer_url}/t/{game.table.key}/events"))
        await game.play_on(1)
        delay = world.faults.slow(0.8, method="answerCallbackQuery")

        async def answer_is_on_its_way():
            return not delay.times

        player, screen, data = await game.next_tap()
        last_tap = player.press(screen, data)
        await eventually(answer_is_on_its_way)
        assert await running.stop(signal.SIGTERM) == 0
        assert last_tap.answered
        assert (await watching).status_code == 200
        await running.start()
        assert (await game.play_on(1))[: len(before)] == before

        token, world.sandbox.token = world.sandbox.token, "1:revoked"
        game.players[0].say("/help")
        assert await asyncio.wait_for(running.process.wait(), TIMEOUT) == 1
        await running.process.communicate()
        assert "Telegram refuses HANPAN_TOKEN" in running.log.splitlines()[-1]
        assert token not in running.log and "Traceback" not in running.log
