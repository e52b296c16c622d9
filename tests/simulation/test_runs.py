"""A few short runs. `simulate` and `kill_bot` in tests/benchmarks run many."""

import pytest

from tests.simulation import players_acts, scenario
from tests.simulation.context import TablePlan
from tests.simulation.kills import kill_during_play
from tests.simulation.latency import measure_latency
from tests.simulation.runner import simulate

pytestmark = pytest.mark.long

RUNS = [
    (1, [TablePlan("kuhhandel open short", 3, 2), TablePlan("tichu seigneur 1", 5, 2, "untimed")]),
    (2, [TablePlan("kuhhandel sealed short", 3, 2, "slow")]),
    (3, [TablePlan("tichu classic 100", 4, 1)]),
]


@pytest.mark.parametrize(("seed", "plans"), RUNS)
async def test_every_game_ends_and_no_check_fails(seed, plans, monkeypatch):
    for early_end in "concede", "all_leave", "abandon", "end":
        for acts in scenario.ANYWHERE, scenario.IN_A_GROUP:
            monkeypatch.setitem(acts, getattr(players_acts, early_end), 0)
    report = await simulate(seed, plans)
    assert not report.findings
    assert "stalled" not in [outcome for _, outcome, _ in report.games]
    assert report.counts["moves by a computer"]
    for exercised in ("moves acknowledged", "secret lines checked", "screens audited"):
        assert report.counts[exercised]


async def test_kill_9_loses_no_move_and_doubles_none():
    oracle = await kill_during_play(2)
    assert not oracle.findings
    assert oracle.counts["moves acknowledged"] >= 9 and oracle.counts["screens audited"] >= 9


async def test_a_budget_that_two_tables_overrun_delays_the_onlookers_and_not_the_players():
    plans = [TablePlan("kuhhandel sealed", 4, 4)] * 2
    report = await measure_latency(plans, opening=5, measured=40, rate=2.5)
    assert not report.findings
    assert report.lag("next player", 0.5) < 2 < report.lag("other hand")
