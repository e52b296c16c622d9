"""Each check of the simulation catches the bug that it is there for."""

import asyncio
from itertools import count

import pytest
from msgspec.structs import replace

from core.tables import play
from core.tables.sweeper import Sweeper
from core.tables.table import Table
from telegram_bot.delivery import bot_api, rate_limits
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.screens.tichu import SCREENS
from tests.simulation import scenario
from tests.simulation.context import TablePlan
from tests.simulation.runner import simulate


def nothing(patch):
    pass


def the_first_move_is_acknowledged_and_dropped(patch):
    submit, taps = play.submit, count()

    def dropping(table, person, prompt, move, *rest):
        submit(table, person, prompt, move if next(taps) else None, *rest)

    patch.setattr(play, "submit", dropping)


def a_tap_also_answers_the_next_question(patch):
    submit = play.submit

    def twice(table, *answer):
        submit(table, *answer)
        for seat in list(table.game.asked)[:1]:
            table.apply(table.game.view(seat).choices()[0])

    patch.setattr(play, "submit", twice)


def a_player_is_shown_the_next_seats_hand(patch):
    view = Table.view

    def slipped(table, *reader):
        seen = view(table, *reader)
        if not (seen.view and seen.me is not None and not seen.on_me):
            return seen
        return replace(seen, view=table.game.view((seen.me + 1) % len(seen.seats)))

    patch.setattr(Table, "view", slipped)


def a_tap_with_nothing_to_say_is_left_spinning(patch):
    answer = UpdateContext.answer
    patch.setattr(
        UpdateContext, "answer", lambda ctx, text="", **how: text and answer(ctx, text, **how)
    )


def the_last_board_is_never_sent(patch):
    send = bot_api.send

    async def forgetful(bot, chat, topic, screen, ring):
        last = chat < 0 and "c:rematch" in str(screen.rows)
        return 1 if last else await send(bot, chat, topic, screen, ring=ring)

    patch.setattr(bot_api, "send", forgetful)


def a_group_is_paced_like_a_person(patch):
    patch.setattr(rate_limits, "GROUP_GAP", 1)


def the_clocks_stand_still(patch):
    patch.setattr(Sweeper, "_fire", lambda sweeper, table: sweeper._clock.sleep(1000))
    patch.setattr(scenario, "STALLED_AFTER", 100)
    patch.setattr(scenario.TableScenario, "_end", lambda *_: asyncio.sleep(0))


def drawing_the_board_raises(patch):
    patch.setattr(SCREENS, "board", lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("bug", "check"),
    [
        (nothing, None),
        (the_first_move_is_acknowledged_and_dropped, "lost"),
        (a_tap_also_answers_the_next_question, "doubled"),
        (a_player_is_shown_the_next_seats_hand, "secret"),
        (a_tap_with_nothing_to_say_is_left_spinning, "unanswered"),
        (the_last_board_is_never_sent, "stale"),
        (a_group_is_paced_like_a_person, "refused"),
        (the_clocks_stand_still, "stalled"),
        (drawing_the_board_raises, "bug"),
    ],
)
async def test_a_planted_bug_is_found(monkeypatch, bug, check):
    async def end_soon(table):
        await table.sim.clock.sleep(70)
        await table._end(None)

    monkeypatch.setattr(scenario.TableScenario, "_disrupt", end_soon)
    monkeypatch.setattr(scenario, "RECOVERED_AFTER", 0)
    bug(monkeypatch)
    report = await simulate(1, [TablePlan("tichu seigneur 1", 5, 1)], with_outages=False)
    found = {name for name, _ in report.findings}
    assert check in found if check else not found
