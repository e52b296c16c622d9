import pytest

from core.club.league import Partnership, league_of
from core.club.own_results import GroupRating, results_of
from core.club.ratings import FIRST_RATING
from core.storage.models import PersonRow, new_key
from core.tables.model.stored_state import SeatState
from core.tables.model.table import Table
from core.tables.public.settings import Settings
from core.tables.public.views import Result, Stage
from core.tables.saving.rows import insert_table
from tests.harness.databases import database_in
from tests.viewer.staging import a_group, people


class Club:
    def __init__(self, group, members):
        self.group, self.members = group, members

    async def played(self, game, stage=Stage.FINISHED, **scores):
        """A stored result. A name that is no member's is a computer player."""
        points, seats = tuple(scores.values()), range(len(scores))
        teams = ((0, 2), (1, 3)) if game == "tichu" else tuple((seat,) for seat in seats)
        winners = tuple(seat for seat in seats if points[seat] == max(points))
        table = Table(0, new_key(), game, Settings({}), self.group, stage=stage)
        table.seats = [SeatState(self.members.get(name)) for name in scores]
        table.result = Result(points, winners, teams, tuple({"seat": seat} for seat in seats))
        await insert_table(table, 0)

    async def standings(self):
        (ladder,) = (await league_of(self.group)).ladders
        return {standing.name: standing for standing in ladder.standings}


@pytest.fixture
async def club(tmp_path):
    async with database_in(tmp_path):
        names = "Ann", "Bo", "Cy", "Di"
        yield Club((await a_group()).id, dict(zip(names, await people(*names), strict=True)))


async def test_ratings_follow_the_order_of_the_scores(club):
    await club.played("kuhhandel", Ann=90, Bo=4000, Cy=800)
    standings = await club.standings()
    assert list(standings) == ["Bo", "Cy", "Ann"]
    assert standings["Bo"].rating > FIRST_RATING > standings["Ann"].rating


async def test_a_shared_win_counts_for_both(club):
    await club.played("kuhhandel", Ann=800, Bo=800, Cy=10)
    ann, bo, cy = (await club.standings()).values()
    assert (ann.rating, ann.wins, cy.wins) == (bo.rating, bo.wins, 0) and ann.wins == 1
    assert (ann.place, bo.place, cy.place) == (1, 1, 3)


async def test_each_game_has_its_own_ladder_and_only_finished_tables_count(club):
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=10)
    await club.played("kuhhandel", Stage.ENDED, Ann=0, Bo=800, Cy=0)
    await club.played("tichu", Ann=0, Bo=1000, Cy=0, Di=1000)
    await club.played("tichu", Stage.CLOSED, Ann=0, Bo=0, Cy=0, Di=0)
    league = await league_of(club.group)
    leaders = [(ladder.game, ladder.games, ladder.standings[0].name) for ladder in league.ladders]
    assert leaders == [("kuhhandel", 1, "Ann"), ("tichu", 1, "Bo")]
    assert [fixture.stage for fixture in league.fixtures] == ["finished", "ended", "finished"]
    assert await league_of((await a_group()).id) == type(league)((), ())


async def test_partnerships_and_tallies_add_up_wherever_people_sat(club):
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Di=0, Cy=1000, Bo=0, Ann=1000)
    await club.played("tichu", Ann=0, Cy=1000, Bo=0, Di=1000)
    (ladder,) = (await league_of(club.group)).ladders
    assert ladder.partnerships == (
        Partnership(("Ann", "Cy"), 2, 2),
        Partnership(("Cy", "Di"), 1, 1),
        Partnership(("Ann", "Bo"), 1, 0),
        Partnership(("Bo", "Di"), 2, 0),
    )
    assert (await club.standings())["Cy"].tallies == {"seat": 2 + 1 + 1}


async def test_games_with_computers_are_marked_and_computers_are_not_ranked(club):
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=40)
    await club.played("kuhhandel", Ann=800, robot=10, android=40)
    standings = await club.standings()
    assert {name: s.with_computers for name, s in standings.items()} == {"Ann": 1, "Bo": 0, "Cy": 0}
    assert [f.computers for f in (await league_of(club.group)).fixtures] == [True, False]


async def test_forgetting_someone_changes_nobody_elses_rating(club):
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Ann=1000, Cy=0, Bo=1000, Di=0)
    before = {name: own.rating for name, own in (await club.standings()).items()}
    await PersonRow.filter(name="Ann").update(name="")
    del before["Ann"]
    assert {name: own.rating for name, own in (await club.standings()).items()} == before
    assert "Ann" not in repr(await league_of(club.group))


async def test_ones_own_results_take_in_every_group_and_games_alone(club):
    await club.played("kuhhandel", Bo=800, Ann=40, Cy=10)
    await club.played("kuhhandel", Stage.ENDED, Ann=800, Bo=0, Cy=0)
    await Club(None, club.members).played("kuhhandel", robot=0, android=10, Ann=800)
    (own,) = await results_of(club.members["Ann"])
    assert own[:5] == ("kuhhandel", 2, 1, 1, {"seat": 1 + 2})
    rating = (await club.standings())["Ann"].rating
    assert own.ratings == (GroupRating("Friday night", rating, 2, 3),)
    assert await results_of(club.members["Di"]) == ()
