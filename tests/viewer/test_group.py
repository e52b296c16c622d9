"""A group's seasons on its page, and its results as a spreadsheet."""

import csv
from io import StringIO

from core.storage.models import GroupRow
from tests.core.club.history import club_of


async def address(club):
    return f"/g/{(await GroupRow.get(id=club.group)).key}"


async def test_the_page_has_this_season_earlier_ones_and_all_time(site):
    club = await club_of("Ann", "Bo", "Cy", "Di")
    page = await address(club)
    await club.played("tichu", Ann=1000, Bo=0, Cy=1000, Di=0)
    assert "This season" not in await site.words(page)
    await club.leagues.close_season(club.group, 1, 0)
    assert "Ratings appear here" in await site.words(page)
    await club.played("tichu", Bo=1000, Ann=0, Cy=1000, Di=0)
    assert "Tichu 1 game Bo" in await site.words(page)
    assert "Champion Ann , Cy" in await site.words(f"{page}?season=1")
    ever = await site.words(f"{page}?season=all")
    assert "Tichu 2 games Cy won 2 of 2" in ever and "Against rivals Di 2–0" in ever
    assert "from 1 to 2" in await site.words(f"{page}?season=3", 400)


async def test_results_download_as_excel_reads_them_and_names_stay_text(site):
    names = "민수", '=1+"x",y', "007", "@home", "-5", "True", "Sep 1"
    club = await club_of(*names)
    await club.played("kuhhandel", **dict.fromkeys(names, 10) | {"민수": 800, "robot": -5})
    answer = await site.get(f"{await address(club)}/results.csv")
    assert (
        answer.content.startswith(b"\xef\xbb\xbf") and "text/csv" in answer.headers["content-type"]
    )
    rows = list(csv.DictReader(StringIO(answer.content.decode("utf-8-sig"))))
    assert [row["player"] for row in rows] == ["민수", *(f"'{n}" for n in names[1:]), "🤖Bori"]
    facts = [(row["place"], row["score"], row["won"], row["computer"]) for row in rows]
    assert (facts[0], facts[-1]) == (("1", "800", "1", "0"), ("8", "-5", "0", "1"))
    await site.get("/g/unknown/results.csv", 404)
