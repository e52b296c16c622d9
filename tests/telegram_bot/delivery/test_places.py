"""Double taps that end after a place has settled."""

from types import SimpleNamespace

import pytest

from telegram_bot.delivery.places import Places
from telegram_bot.screens.parts import Button

PAY, PASS = Button("Pay 10", "m:1:pay48:cheapest"), Button("Pass", "m:1:bid50:pass 50")
FOOT = [Button("Menu", "c:menu #1")]


def after_writing(*keyboards):
    """Each is a time and its rows."""
    clock = SimpleNamespace(now=lambda: clock.time, span=lambda seconds: seconds)
    places = Places(clock, in_chat=False)
    for clock.time, rows in keyboards:
        places.writing(rows, expected=False, covers_another=False)
        places.written()
    return places, clock


@pytest.mark.parametrize("used_again", [1.1, 1.4])
@pytest.mark.parametrize(("tapped", "held"), [(1.7, True), (1.9, False)])
def test_the_second_half_of_a_double_tap_on_an_emptied_place_is_held(used_again, tapped, held):
    places, clock = after_writing((-9, [[PAY], FOOT]), (0, [FOOT]), (used_again, [[PASS], FOOT]))
    clock.time = tapped
    assert places.holds_back(PASS.data) is held


@pytest.mark.parametrize(("later", "held"), [(0.59, True), (0.84, True), (0.86, False)])
def test_a_held_taps_second_half_is_held_though_it_is_longer_on_its_way(later, held):
    places, clock = after_writing((-9, [[PAY], FOOT]), (0, [[PASS], FOOT]))
    clock.time = 1
    assert places.holds_back(PASS.data)
    clock.time += later
    assert places.holds_back(PASS.data) is held
