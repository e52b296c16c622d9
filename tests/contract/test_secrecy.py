"""Change the secrets that a viewer cannot know, and all that they get stays the same."""

from functools import cache

from msgspec import json

from core.players import LEVELS, STAND_IN
from telegram_bot.screens import screens_of
from telegram_bot.screens.protocol import ScreenContext
from tests.contract.playing import setups, twin_of
from tests.contract.positions import (
    decision_of,
    every_game_with_computers,
    every_setup,
    every_setup_with_computers,
    firsts_of,
    positions_of,
)


@cache
def twins_in(setup):
    """`(position, viewer, game, twin)`, for the public and for seats."""
    found = []
    for position in firsts_of(setup) + positions_of(setup)[1::2]:
        # A finished game may show what it likes.
        for viewer in [] if (game := position.game()).over else position.viewers():
            if twin := twin_of(position.record, viewer, seed=game.moves):
                found.append((position, viewer, game, twin.replay()))
    return found


@every_setup
def test_the_twins_do_hold_other_secrets(setup):
    twins = twins_in(setup)
    differing = [viewer for _, viewer, game, twin in twins if game.cards_up() != twin.cards_up()]
    assert differing.count(None) >= 3
    assert len(differing) - differing.count(None) >= 3


@every_setup
def test_changing_secrets_changes_no_view(setup):
    for _, viewer, game, twin in twins_in(setup):
        assert json.encode(game.view(viewer)) == json.encode(twin.view(viewer))
        assert game.view(viewer).choices() == twin.view(viewer).choices()


@every_setup
def test_changing_secrets_changes_neither_the_pace_nor_the_story(setup):
    def public(game):
        clock = game.asked, game.countdown, game.automatic(), game.settled
        return clock, game.highlights(False), game.tallies()

    for _, _, game, twin in twins_in(setup):
        assert public(game) == public(twin)


@every_setup
def test_changing_secrets_changes_no_screen(setup):
    screens = screens_of(setup.game)
    for position, viewer, game, twin in twins_in(setup):
        shown = [screens.board] if viewer is None else [screens.hand, screens.peek]
        tr = position.translators(viewer)[game.moves % 2]
        for show in (*shown, screens.standings):
            one, other = (show(ScreenContext(1, each.view(viewer), tr)) for each in (game, twin))
            assert one == other


def assert_same_decision(name, level, viewer, game, twin):
    one, other = (decision_of(name, level, each.view(viewer)) for each in (game, twin))
    assert one is not None and one == other


@every_setup_with_computers
def test_changing_secrets_changes_no_decision_of_a_quick_player(setup):
    for _, viewer, game, twin in twins_in(setup):
        for level in (*LEVELS[:-1], STAND_IN) if viewer in game.asked else ():
            assert_same_decision(setup.game, level, viewer, game, twin)


@every_game_with_computers
def test_changing_secrets_changes_no_decision_of_the_best_player(name):
    twins = twins_in(setups(name)[0])
    by_question = {
        g.asked[seat].kind: (seat, g, twin) for _, seat, g, twin in twins if seat in g.asked
    }
    assert len(by_question) >= 3
    for viewer, game, twin in by_question.values():
        assert_same_decision(name, LEVELS[-1], viewer, game, twin)
