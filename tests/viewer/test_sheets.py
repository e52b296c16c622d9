"""A score sheet has the pages of any table."""

import pytest

from core.history.imports import store_record
from core.records import Record
from tests.viewer.staging import AWKWARD, a_group, staged

SETS = "horse cat rooster / cow pig / donkey goat sheep dog goose /"
SHEETS = {
    "tichu_sheet": ("round cards 65 made 0 tichu", "correct 1 double 0 made 0 grand", "400"),
    "kuhhandel_sheet": (f"sets {SETS}", f"correct 1 / {SETS[:-2]}", "6,500"),
}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("game", SHEETS)
async def test_every_page_shows_a_sheet_with_its_names_as_text(site, game, language):
    *moves, total = SHEETS[game]
    record = Record(game=game, players=AWKWARD[:4], moves=tuple(f"* {move}" for move in moves))
    for key in (await staged(record)).key, await store_record(record):
        for page in "?", "/replay?move=2&", "/log?":
            html = (await site.get(f"/t/{key}{page}lang={language}")).text
            assert total in html and "<img src=x" not in html
    assert (await site.get(f"/t/{key}/record.json")).json()["moves"] == [*record.moves]


async def test_the_television_and_the_groups_page_show_an_open_sheet(site):
    record = Record(game="tichu_sheet", players=AWKWARD[:4], moves=("* round cards 65",))
    await staged(record, group=(group := await a_group()))
    assert "Cards 65" in await site.words(f"/tv/{group.television_key}")
    assert "Tichu score sheet" in await site.words(f"/g/{group.key}")
