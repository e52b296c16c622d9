"""Whole games on PostgreSQL, over several connections at once, in sped-up real time."""

import pytest

from core.clock import Clock
from tests.harness import Match
from tests.harness.world import World
from tests.operations.processes import eventually
from tests.operations.records import SHORTEST, orderly_game
from tests.promises.pages import broken_pages, public_facts

COMMANDS = ("/stats", "/tv", "/renew", "/language ko", "/rematch", "/status", "/end")


class RealTimeMatch(Match):
    async def _await_table(self):
        await eventually(self._stored)


@pytest.mark.long
@pytest.mark.parametrize("game", SHORTEST)
@pytest.mark.parametrize("engine", ["postgres"], indirect=True)
async def test_a_whole_game_with_a_restart(game, database_url, caplog):
    record, world = orderly_game(game, *SHORTEST[game]), World(Clock(0.001), database_url)
    world.sandbox.rate_limiter.disabled = True
    await world.start()
    try:
        match = await RealTimeMatch(world, record).begin("untimed")
        await match.play(len(record.moves) // 2)
        await world.restart()
        await match.play()
        assert await world.moves(match.table) == list(record.moves)

        host, *_, guest = match.players
        for command in COMMANDS:
            host.say(command, match.group)
        guest.say("/tables")
        guest.say("/forget yes")
        await world.settle()
        finished, rematch = (await world.ask(public_facts)).values()
        assert finished["scores"] == list(record.replay().view(None).scores)
        assert guest.name not in finished["players"] and rematch["stage"] == "closed"
        assert await world.ask(broken_pages) == []
    finally:
        await world.stop()
    assert not caplog.records
