"""Two bots and a viewer on PostgreSQL, while a bot or the database is killed."""

import asyncio
import signal

import httpx
import pytest

from core.storage.engines import connect
from tests.harness import open_process
from tests.operations.ongoing_game import OngoingGame
from tests.operations.processes import (
    SCALE,
    TIMEOUT,
    another_process,
    fetch,
    health,
    wait_for_state,
)

DISCONNECT_LOCK_HOLDER = """SELECT pg_terminate_backend(pid) FROM pg_locks
    WHERE locktype = 'advisory'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


@pytest.mark.long
async def test_the_standby_takes_over_from_a_bot_that_is_killed_or_loses_its_lock(
    postgres, tmp_path
):
    async with (
        open_process(scale=SCALE) as world,
        another_process(world, "run", tmp_path) as second,
    ):
        first, game = world.command, await OngoingGame(world).begin()
        assert await health(second) == {"database": "up", "bot": "standby"}
        dealt = await game.moves()

        await first.stop(signal.SIGKILL)
        await world.answer(game.players[1].tap("Pass"))
        assert await game.moves() == [*dealt, "1 pass"]
        before = await game.play_on(2)

        await first.start()
        await wait_for_state(first, "standby")
        admin = await connect(world.database_url)
        await admin.execute(DISCONNECT_LOCK_HOLDER)
        await admin.close()
        await wait_for_state(first, "active")
        await wait_for_state(second, "standby")
        assert "The bot has stopped" in second.log
        assert (await game.play_on(2))[: len(before)] == before

        assert await second.stop() == 0
        assert "Traceback" not in first.log + second.log and "409" not in first.log + second.log


@pytest.mark.long
async def test_a_crash_of_postgresql_loses_nothing_and_pages_catch_up(postgres, tmp_path):
    async with (
        open_process(scale=SCALE, name="bot") as world,
        another_process(world, "viewer", tmp_path) as viewer,
        httpx.AsyncClient(trust_env=False, timeout=TIMEOUT) as browser,
    ):
        game = await OngoingGame(world).begin()
        site = f"http://127.0.0.1:{viewer.settings['port']}"
        page, before = f"{site}/t/{game.table.key}", await game.moves()
        async with browser.stream("GET", f"{page}/events") as stream:
            events = stream.aiter_lines()
            await anext(line async for line in events if line == "event: ping")

            await asyncio.to_thread(postgres.stop)
            try:
                tap = game.players[1].tap("Pass")
                assert (await fetch(page)).status_code == 503
                assert (await fetch(f"{site}/health")).status_code == 503
            finally:
                await asyncio.to_thread(postgres.start)

            await world.answer(tap)
            assert await game.moves() == [*before, "1 pass"]
            async with asyncio.timeout(TIMEOUT):
                await anext(line async for line in events if line == "event:board")
        moves = await game.play_on(3)
        assert (await fetch(f"{page}.json")).json()["moves"] == len(moves)
        assert "Traceback" not in world.command.log + viewer.log
