import pytest

from tests.simulation.evening import simulate_evening


@pytest.mark.parametrize(
    ("size", "words", "steady", "tables"),
    [(5, "tichu", False, 4), (9, "tichu nobots", True, 8), (7, "kuhhandel", False, 8)],
)
@pytest.mark.long
async def test_an_evening_keeps_its_promises_through_a_crash(size, words, steady, tables):
    counts = await simulate_evening(size, words, seed=size, steady=steady, moves=2)
    assert counts["tables"] == tables
