from core.history.lookups import Version
from core.storage.database import open_database
from core.tables.public.views import Stage
from tests.contract.playing import random_game
from tests.viewer.site import Site
from tests.viewer.staging import a_group, play, staged
from viewer.addresses import Address, Kind, locate
from viewer.app import Viewer

GAME = random_game("tichu", 4, {"target": 100})


async def test_tables_televisions_and_groups_are_found_on_every_engine(database_url):
    async with open_database(database_url):
        busy, idle = await a_group(), await a_group()
        await staged(GAME, group=busy)
        table = await staged(GAME, 1, group=busy)
        await staged(GAME, stage=Stage.LOBBY, group=busy)
        await play(table, GAME.moves[1])
        living = {
            Address(Kind.TABLE, table.key): Version(table.id, 1),
            Address(Kind.TELEVISION, busy.key): Version(table.id, 1),
            Address(Kind.TELEVISION, idle.key): None,
        }
        dead = [Address(Kind.TABLE, busy.key), Address(Kind.TELEVISION, "\0")]
        assert await locate([*living, *dead], now=1000) == living
        assert "Ann won 1 of 1" in await Site(Viewer()).words(f"/g/{busy.key}")
