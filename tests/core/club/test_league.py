import pytest

from core.club.fixtures import newest_fixtures
from core.club.ladders import HeadToHead, Partnership, Totals
from core.club.leagues import Leagues
from core.club.ledger import ALL_TIME
from core.club.own_results import GroupRating, results_of
from core.club.ratings import FIRST_RATING
from core.storage.models import PersonRow, ResultRow
from core.tables.public.views import Stage
from core.tables.saving.rows import merge_history
from tests.core.club.history import Club, club_of
from tests.core.tables.driver import refused
from tests.harness.databases import database_in
from tests.viewer.staging import a_group


@pytest.fixture
async def club(tmp_path):
    async with database_in(tmp_path):
        yield await club_of("Ann", "Bo", "Cy", "Di")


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
    league = await club.leagues.current(club.group)
    leaders = [(ladder.game, ladder.games, ladder.standings[0].name) for ladder in league.ladders]
    assert leaders == [("kuhhandel", 1, "Ann"), ("tichu", 1, "Bo")]
    fixtures = await newest_fixtures(club.group, ALL_TIME, 0, 9)
    assert [fixture.stage for fixture in fixtures] == ["finished", "ended", "finished"]
    assert (await club.leagues.current((await a_group()).id)).ladders == ()


async def test_partnerships_and_tallies_add_up_wherever_people_sat(club):
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Di=0, Cy=1000, Bo=0, Ann=1000)
    await club.played("tichu", Ann=0, Cy=1000, Bo=0, Di=1000)
    (ladder,) = (await club.leagues.current(club.group)).ladders
    assert ladder.partnerships == (
        Partnership(("Ann", "Cy"), 2, 2),
        Partnership(("Cy", "Di"), 1, 1),
        Partnership(("Ann", "Bo"), 1, 0),
        Partnership(("Bo", "Di"), 2, 0),
    )
    assert (await club.standings())["Cy"].tallies == {"seat": 2 + 1 + 1}


async def test_games_with_computers_are_marked_and_computers_are_not_ranked(club):
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=40)
    await club.played("kuhhandel", Ann=800, robot=10, Cy=40)
    standings = await club.standings()
    assert {name: s.with_computers for name, s in standings.items()} == {"Ann": 1, "Bo": 0, "Cy": 1}
    assert [f.computers for f in await newest_fixtures(club.group, ALL_TIME, 0, 9)] == [True, False]


async def test_forgetting_someone_changes_nobody_elses_rating(club):
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Ann=1000, Cy=0, Bo=1000, Di=0)
    before = {name: own.rating for name, own in (await club.standings()).items()}
    await PersonRow.filter(name="Ann").update(name="")
    del before["Ann"]
    assert {name: own.rating for name, own in (await club.standings()).items()} == before
    assert "Ann" not in repr(await club.leagues.current(club.group))


async def test_ones_own_results_take_in_every_group_and_games_alone(club):
    await club.played("kuhhandel", Bo=800, Ann=40, Cy=10)
    await club.played("kuhhandel", Stage.ENDED, Ann=800, Bo=0, Cy=0)
    await Club(None, club.members).played("kuhhandel", robot=0, android=10, Ann=800)
    (own,) = await results_of(club.members["Ann"], club.leagues)
    assert own[:2] == ("kuhhandel", Totals(2, 1, 1, {"seat": 1 + 2}))
    rating = (await club.standings())["Ann"].rating
    assert own.ratings == (GroupRating("Friday night", rating, 2, 3),)
    assert await results_of(club.members["Di"], club.leagues) == ()


async def test_only_games_between_people_without_hints_are_rated_but_all_are_ones_own(club):
    await club.played("tichu", Ann=1000, robot=0, Bo=1000, android=0)
    await club.played("tichu", Stage.FINISHED, {"hints": True}, Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Stage.FINISHED, {"rated": False}, Ann=1000, Bo=0, Cy=1000, Di=0)
    assert (await club.leagues.current(club.group)).ladders == ()
    (own,) = await results_of(club.members["Ann"], club.leagues)
    assert (own.totals.wins, own.ratings) == (3, ())
    await club.played("tichu", Ann=1000, Bo=0, robot=1000, android=0)
    assert [(name, s.games) for name, s in (await club.standings()).items()] == [
        ("Ann", 1),
        ("Bo", 1),
    ]


async def test_each_person_has_a_record_with_each_partner_and_rival(club):
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    await club.played("tichu", Ann=0, Bo=1000, Cy=0, Di=1000)
    await club.played("tichu", Ann=1000, Cy=0, Di=1000, Bo=0)
    ann = (await club.standings())["Ann"]
    assert ann.partners == (HeadToHead("Cy", 2, 1, 1), HeadToHead("Di", 1, 1, 0))
    assert ann.rivals == (("Bo", 3, 2, 1), ("Di", 2, 1, 1), ("Cy", 1, 1, 0))
    assert (len(ann.history), ann.history[0], ann.history[-1]) == (4, FIRST_RATING, ann.rating)


async def test_a_season_starts_afresh_and_all_time_goes_on(club):
    with refused("season-empty"):
        await club.leagues.close_season(club.group, 1, 0)
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=40)
    viewer = Leagues()
    await viewer.current(club.group)
    closed = await club.leagues.close_season(club.group, 1, 50)
    await club.played("kuhhandel", Bo=800, Ann=10, Cy=40)
    with refused("season-closed-already"):
        await club.leagues.close_season(club.group, 1, 60)
    first, second = await viewer.seasons(club.group)
    (ann,), (bo,) = (league.ladders[0].leaders for league in (first, second))
    assert first == closed and (ann.name, bo.name, bo.rating) == ("Ann", "Bo", ann.rating)
    (ever,) = (await viewer.all_time(club.group)).ladders
    assert ever.games == 2
    assert await viewer.ratings(club.group, "kuhhandel") == {
        s.person: s.rating for s in ever.standings
    }
    assert len(await newest_fixtures(club.group, first.season, 0, 9)) == 1


async def test_forgetting_a_champion_crowns_nobody_else(club):
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=40)
    await club.leagues.close_season(club.group, 1, 0)
    await PersonRow.filter(name="Ann").update(name="")
    first, _ = await club.leagues.seasons(club.group)
    assert [s.name for s in first.ladders[0].standings] == ["", "Cy", "Bo"]


async def test_what_is_kept_in_memory_follows_a_merge_and_a_restore(club):
    other = Club((await a_group()).id, club.members)
    await club.played("kuhhandel", Ann=800, Bo=10, Cy=40)
    await other.played("kuhhandel", Di=800, Bo=10, Cy=40)
    before = await club.standings()
    await merge_history(club.group, other.group)
    assert (await club.standings())["Di"].wins == 1
    await ResultRow.filter(number=2).delete()
    assert await club.standings() == before
