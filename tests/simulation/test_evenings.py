"""A few evenings, and a few kills. `tests.benchmarks.simulate` and `kill_bot` run many."""

import pytest

from tests.simulation.club import Plan
from tests.simulation.evening import evening
from tests.simulation.kills import kill_during_play
from tests.simulation.rush import rush

EVENINGS = [
    (1, [Plan("kuhhandel open short", 5, 2), Plan("tichu seigneur 1", 5, 2, "untimed")]),
    (2, [Plan("kuhhandel sealed short", 5, 2, "slow")]),
    (3, [Plan("tichu classic 300", 4, 1)]),
]


@pytest.mark.parametrize(("seed", "plans"), EVENINGS)
async def test_every_game_ends_and_no_check_fails(seed, plans):
    report = await evening(seed, plans)
    assert not report.findings
    assert all(outcome != "stalled" and moves > 50 for _, outcome, moves in report.games)
    for exercised in ("moves acknowledged", "secret lines checked", "screens audited"):
        assert report.counts[exercised]


async def test_kill_9_loses_no_move_and_doubles_none():
    ledger = await kill_during_play(2)
    assert not ledger.findings
    assert ledger.counts["moves acknowledged"] >= 9 and ledger.counts["screens audited"] >= 9


async def test_a_budget_that_two_tables_overrun_delays_the_onlookers_and_not_the_players():
    plans = [Plan("kuhhandel sealed", 4, 4)] * 2
    figures = await rush(plans, opening=5, measured=40, rate=2.5)
    assert not figures.findings
    assert figures.lag("next player", 0.5) < 2 < figures.lag("other hand")
