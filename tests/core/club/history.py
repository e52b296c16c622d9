"""A group whose results are put straight into the database."""

from core.club.leagues import Leagues
from core.storage.models import new_key
from core.tables.model.stored_state import SeatState
from core.tables.model.table import Table
from core.tables.public.settings import Settings
from core.tables.public.views import Result, Stage
from core.tables.saving.rows import insert_table
from tests.viewer.staging import NOW, a_group, people


class Club:
    def __init__(self, group, members):
        self.group, self.members = group, members
        self.leagues = Leagues()

    async def played(self, game, stage=Stage.FINISHED, settings=None, /, **scores):
        """A stored result. A name that is no member's is a computer player."""
        points, seats = tuple(scores.values()), range(len(scores))
        teams = ((0, 2), (1, 3)) if game == "tichu" else tuple((seat,) for seat in seats)
        winners = tuple(seat for seat in seats if points[seat] == max(points))
        table = Table(0, new_key(), game, Settings({}, **settings or {}), self.group, stage=stage)
        table.seats = [SeatState(self.members.get(name)) for name in scores]
        table.result = Result(points, winners, teams, tuple({"seat": seat} for seat in seats))
        await insert_table(table, NOW)

    async def standings(self):
        (ladder,) = (await self.leagues.current(self.group)).ladders
        return {standing.name: standing for standing in ladder.standings}


async def club_of(*names):
    return Club((await a_group()).id, dict(zip(names, await people(*names), strict=True)))
