"""The real bot against the sandbox.

    async def test_a_friend_joins(world):
        ann, bo = world.people("Ann", "Bo")
        group = ann.create_group("Friday", bo)
        ann.say("/kuhhandel", group)
        await world.settle()
        bo.tap("Join")
        await world.settle()
        assert "2. Bo" in board(group).text

`world` runs on a virtual clock. `open_world` makes one outside a fixture, or over real HTTP, and
`open_process` runs `hanpan run` in real time. `Match` plays a record through the buttons.
"""

from tests.harness.faults import ALWAYS
from tests.harness.match import Match
from tests.harness.player import Player, app_url, board, from_bot, labels, transcript
from tests.harness.process import open_process
from tests.harness.transports import DirectTransport, free_port, on_loopback
from tests.harness.virtual_clock import virtual_time
from tests.harness.world import open_world

__all__ = [
    "ALWAYS",
    "DirectTransport",
    "Match",
    "Player",
    "app_url",
    "board",
    "free_port",
    "from_bot",
    "labels",
    "on_loopback",
    "open_process",
    "open_world",
    "transcript",
    "virtual_time",
]
