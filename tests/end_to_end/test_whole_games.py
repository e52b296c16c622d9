"""The shortest game of each kind, through the bot and into the viewer."""

import pytest

from tests.end_to_end.whole_game import computers_game, play_and_watch
from tests.shared import shared_records

LONG = pytest.mark.long


@pytest.mark.long
@pytest.mark.parametrize(
    ("file", "name"),
    [("kuhhandel-peer", "outside engine game 1"), ("tichu-people", "Brettspielwelt game 6")],
)
async def test_a_recorded_game_ends_in_its_recorded_scores(file, name, tmp_path, page):
    record = next(record for record in shared_records(file) if record["name"] == name)
    match, scores = await play_and_watch(record, tmp_path, page)
    assert scores == record["expect"]["scores"]
    assert not match.world.sandbox.refusals


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        pytest.param("kuhhandel", 3, {"short": True, "bidding": "sealed"}, id="short-and-sealed"),
        pytest.param("tichu", 4, {"target": 50}, id="tichu"),
        pytest.param("tichu", 6, {"variant": "tientsin", "target": 50}, id="tientsin", marks=LONG),
        pytest.param(
            "tichu", 12, {"variant": "seigneur", "rounds": 1}, id="grand-seigneur", marks=LONG
        ),
    ],
)
async def test_a_game_is_played_to_its_final_scoring(game, seats, options, tmp_path, page):
    record = computers_game(game, seats, options)
    # Sockets are slow and the same in every game, so only one of these uses them.
    http = options.get("variant") == "tientsin"
    match, scores = await play_and_watch(record, tmp_path, page, http=http)
    assert scores == list(record.replay().view(None).scores)
    assert not match.world.sandbox.refusals
