"""One process on SQLite, from its start to its stop."""

import asyncio
import signal

from tests.harness import ALWAYS, open_process
from tests.operations.sitting import PATIENCE, SCALE, Sitting, becomes, eventually, fetch, hanpan

TOKEN = "123456:a-token-that-must-be-in-no-log"


async def test_the_life_of_a_process(settings, tmp_path, monkeypatch):
    monkeypatch.delenv("HANPAN_TEST_DATABASE_URL", raising=False)
    async with open_process(scale=SCALE) as world:
        running, sitting = world.command, await Sitting(world).begin()
        settings(**running.settings | {"port": 0})
        assert "Another bot is already running" in (await hanpan("run")).complaint

        elsewhere = f"sqlite://{tmp_path}/other.db"
        settings(token=TOKEN, database_url=elsewhere)
        refused = (await hanpan("bot")).complaint
        assert "Telegram refuses HANPAN_TOKEN" in refused and TOKEN not in refused

        outage = world.faults.fail(method="getUpdates", times=ALWAYS)
        before = await sitting.play_on(1)
        await becomes(running, "offline")
        outage.stop()
        await becomes(running, "active")

        watching = asyncio.create_task(fetch(f"{world.viewer_url}/t/{sitting.table.key}/events"))
        await sitting.play_on(1)
        delay = world.faults.slow(0.8, method="answerCallbackQuery")

        async def answer_is_on_its_way():
            return not delay.times

        player, screen, data = await sitting.next_tap()
        last_tap = player.press(screen, data)
        await eventually(answer_is_on_its_way)
        assert await running.stop(signal.SIGTERM) == 0
        assert last_tap.answered
        assert (await watching).status_code == 200
        await running.start()
        assert (await sitting.play_on(1))[: len(before)] == before

        token, world.sandbox.token = world.sandbox.token, "1:revoked"
        sitting.players[0].say("/help")
        assert await asyncio.wait_for(running.process.wait(), PATIENCE) == 1
        await running.process.communicate()
        assert "Telegram refuses HANPAN_TOKEN" in running.log.splitlines()[-1]
        assert token not in running.log and "Traceback" not in running.log
