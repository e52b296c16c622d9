"""Each of the host's faults is forced on a table in play: harmless, but for a planted bug."""

from itertools import count

import pytest

from core.history import restoring
from core.tables.service import TableService
from telegram_bot.delivery import Delivery
from telegram_bot.handlers.access import Gate
from telegram_bot.handlers.receipts import Receipt
from telegram_bot.handlers.senders import identify
from tests.simulation import players_acts, restores, runner, scenario
from tests.simulation.context import TablePlan
from tests.simulation.outages import Outages
from tests.simulation.test_checks import idle, nothing

pytestmark = pytest.mark.long


def commands_carry_no_stamp(patch):
    async def none(_):
        return ""

    patch.setattr(TableService, "last_restore", none)


def a_restore_gets_no_stamp(patch):
    async def none(*_):
        pass

    patch.setattr(restoring, "_new_stamp", none)


def the_screens_keep_their_address(patch):
    patch.setattr(Delivery, "redraw", idle)
    patch.setattr("telegram_bot.delivery.redraw.Redrawer.drawing_with", "")


def strangers_are_stored_and_then_refused(patch):
    admit = Gate.admit

    async def storing(gate, ctx, update, handle):
        await identify(ctx, update)
        await admit(gate, ctx, update, handle)

    patch.setattr(Gate, "admit", storing)


def an_older_update_still_counts(patch):
    patch.setattr(Receipt, "still_counts", lambda _: True)


def a_repeat_looks_new(patch):
    start, numbers = Receipt.__init__, count()

    def renumbered(receipt, *arguments):
        start(receipt, *arguments)
        receipt._row.update_id = next(numbers)

    patch.setattr(Receipt, "__init__", renumbered)


EXERCISED = {
    "restore": ["moves taken back by a restore", "taps on buttons from a lost future"],
    "new_address": ["screens audited"],
    "strangers": ["strangers turned away"],
    "webhook": ["webhook posts that were overtaken", "webhook posts that came twice"],
}


@pytest.mark.parametrize(
    ("fault", "bug", "check"),
    [
        *((fault, nothing, None) for fault in EXERCISED),
        ("restore", commands_carry_no_stamp, "restored"),
        ("restore", a_restore_gets_no_stamp, "restored"),
        ("new_address", the_screens_keep_their_address, "stale"),
        ("strangers", strangers_are_stored_and_then_refused, "stranger"),
        ("webhook", an_older_update_still_counts, "overtaken"),
        ("webhook", a_repeat_looks_new, "doubled"),
    ],
)
async def test_a_fault_shows_only_the_bug_that_was_planted(monkeypatch, fault, bug, check):
    outages = []

    def kept(*arguments):
        outages.append(Outages(*arguments))
        return outages[0]

    async def strike(table):
        sim, host = table.sim, table.people[0]
        await sim.clock.sleep(15)
        if fault == "new_address":
            table.abandon()  # Or the next move would draw the screens again in any case.
            await sim.settle()
        await outages[0].inject(getattr(outages[0], f"_{fault}"))
        await sim.clock.sleep(90 if fault == "new_address" else 30)
        await players_acts.end(table, host)

    bug(monkeypatch)
    monkeypatch.setattr(runner, "Outages", kept)
    monkeypatch.setattr(Outages, "_for_a_while", lambda self: self._sim.clock.sleep(10))
    monkeypatch.setattr(restores, "SHORTEST_FUTURE", 30)
    monkeypatch.setattr(scenario.TableScenario, "_disrupt", strike)
    for skipped in "_disrupt_lobby", "_afterwards":
        monkeypatch.setattr(scenario.TableScenario, skipped, idle)
    monkeypatch.setattr(scenario, "RECOVERED_AFTER", 0)
    plan = TablePlan("kuhhandel sealed", 3, 3, "untimed" if fault == "new_address" else "live")
    report = await runner.simulate(1, [plan], with_outages=False)
    if check:
        assert check in dict(report.findings)
    else:
        assert not report.findings
        assert all(report.counts[name] for name in EXERCISED[fault])
