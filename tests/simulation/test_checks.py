"""Each check of the simulation catches the bug that it is there for."""

from itertools import count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from core.tables.actions import attendance, play, takeovers
from core.tables.model.table import Table
from core.tables.sweeper import Sweeper
from telegram_bot.delivery import Delivery, bot_api, debounce, rate_limits
from telegram_bot.delivery.places import Places
from telegram_bot.handlers import seats
from telegram_bot.handlers.context import UpdateContext
from telegram_bot.screens.tichu import SCREENS
from tests.simulation import players_acts, scenario, seat_acts
from tests.simulation.context import TablePlan
from tests.simulation.runner import simulate

SEIGNEUR = "tichu seigneur 1", 5
TIDY = {"clumsiness": 0, "typing_rate": 0, "app_rate": 0}


async def idle(table, person=None):
    pass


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
        if not seen.view or seen.me is None:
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

    async def forgetful(bot, chat, topic, screen, notify):
        last = chat < 0 and "c:rematch" in str(screen.rows)
        unsent = SimpleNamespace(id=1)
        return unsent if last else await send(bot, chat, topic, screen, notify=notify)

    patch.setattr(bot_api, "send", forgetful)


def a_result_links_to_another_table(patch):
    send = bot_api.send

    async def mislinked(bot, chat, topic, screen, notify):
        if "c:rematch" in str(screen.rows):
            rows = [[b._replace(url=b.url.replace("/t/", "/t/0")) for b in r] for r in screen.rows]
            screen = screen._replace(text=screen.text.replace("/t/", "/t/0"), rows=rows)
        return await send(bot, chat, topic, screen, notify=notify)

    patch.setattr(bot_api, "send", mislinked)


def a_group_is_paced_like_a_person(patch):
    patch.setattr(rate_limits, "GROUP_GAP", 1)


def the_clocks_stand_still(patch):
    patch.setattr(Sweeper, "_fire", lambda sweeper, table: sweeper._clock.sleep(1000))
    patch.setattr(scenario, "STALLED_AFTER", 100)
    patch.setattr(players_acts, "end", idle)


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
        (a_result_links_to_another_table, "stale"),
        (a_group_is_paced_like_a_person, "refused"),
        (the_clocks_stand_still, "stalled"),
        (drawing_the_board_raises, "bug"),
    ],
)
@pytest.mark.long
async def test_a_planted_bug_is_found(monkeypatch, bug, check):
    bug(monkeypatch)
    found = await findings(monkeypatch, in_play=lambda table, _: table.sim.clock.sleep(70))
    assert check in found if check else not found


async def findings(patch, people=1, in_lobby=idle, in_play=idle, kind=SEIGNEUR, **behaviour):
    """The checks that fail at a table where only this is done, and which is then ended."""

    async def act_and_end(table):
        await in_play(table, table.people[-1])
        await players_acts.end(table, None)

    patch.setattr(scenario.TableScenario, "_disrupt", act_and_end)
    patch.setattr(scenario.TableScenario, "_disrupt_lobby", lambda t: in_lobby(t, t.people[0]))
    patch.setattr(scenario.TableScenario, "_afterwards", idle)
    patch.setattr(scenario, "RECOVERED_AFTER", 0)
    report = await simulate(1, [TablePlan(*kind, people)], with_outages=False, **TIDY | behaviour)
    return {name for name, _ in report.findings}


@pytest.mark.parametrize("check", ["secret", "unagreed"])
@pytest.mark.long
async def test_a_seat_that_is_given_to_whoever_asks_is_found(monkeypatch, check):
    claim = takeovers.claim

    def unasked(table, person, seat):
        claim(table, person, seat)
        return takeovers.agree(table, table.state.host, person, seat)

    async def take_a_computers_seat(table, person):
        if check == "secret":
            person.say("/forget yes")
            await table.sim.settle()
        accounts = [state.person for _, state in table.replica.seat_states]
        table.say(
            person if check == "secret" else table.new_member(), "join", accounts.index(None) + 1
        )
        await table.sim.settle()

    monkeypatch.setattr(takeovers, "claim", unasked)
    assert check in await findings(monkeypatch, 2, in_play=take_a_computers_seat)


@pytest.mark.long
async def test_a_key_that_seats_an_outsider_is_found(monkeypatch):
    async def trusting(ctx, group, then):
        if group:
            await ctx.tables.members.add(group, ctx.person.id)
        await then()

    monkeypatch.setattr(seats, "if_member", trusting)
    assert "outsider" in await findings(monkeypatch, in_lobby=seat_acts.outsider_tries)


@pytest.mark.long
async def test_a_lobby_whose_seat_cannot_be_freed_is_found(monkeypatch):
    monkeypatch.setattr(attendance, "vacate", lambda *_, **__: None)
    assert "stalled" in await findings(monkeypatch, in_lobby=seat_acts.join_and_never_open_the_bot)


@pytest.mark.parametrize("held", [True, False])
@pytest.mark.long
async def test_a_clock_that_runs_through_a_long_429_is_found(monkeypatch, held):
    async def bar(table, person):
        table.sim.monitor.bar(person.private, 160)

    async def wait(table, person):
        with table.sim.fault_in(person.private):
            await table.sim.clock.sleep(160)

    if not held:
        monkeypatch.setattr(Delivery, "is_cut_off", lambda *_: False)
    found = await findings(monkeypatch, 1, bar, wait)
    assert found == (set() if held else {"timed out"})


def a_place_is_used_again_at_once(patch):
    patch.setattr(Places, "holds_back", lambda *_: False)


def a_screen_changes_between_the_halves_of_a_double_tap(patch):
    patch.setattr(debounce, "DOUBLE_TAP", 0)


def text_answers_whatever_is_asked_when_it_arrives(patch):
    async def always(*_):
        return True

    patch.setattr(Delivery, "had_read", always)


@pytest.mark.parametrize(
    ("bug", "kind", "typing_rate", "check"),
    [
        (a_place_is_used_again_at_once, ("kuhhandel sealed", 3), 0, "unmeant"),
        (a_screen_changes_between_the_halves_of_a_double_tap, ("tichu classic", 4), 0, "unmeant"),
        (text_answers_whatever_is_asked_when_it_arrives, ("kuhhandel sealed", 3), 1, "doubled"),
    ],
)
@pytest.mark.parametrize("planted", [True, False])
@pytest.mark.long
async def test_a_move_that_nobody_meant_is_found(
    monkeypatch, bug, kind, typing_rate, check, planted
):
    async def play_on(table, _):
        await table.sim.clock.sleep(500)

    if planted:
        bug(monkeypatch)
    clumsy = {"clumsiness": 0.6, "typing_rate": typing_rate}
    found = await findings(monkeypatch, 3, in_play=play_on, kind=kind, **clumsy)
    assert found == ({check} if planted else set())
