"""A place that is emptied, and then used again."""

from types import SimpleNamespace

import pytest

from telegram_bot.delivery.places import Places
from telegram_bot.screens.parts import Button

PAY, PASS = Button("Pay 10", "m:1:pay48:cheapest"), Button("Pass", "m:1:bid50:pass 50")
FOOT = [Button("Menu", "c:menu #1")]


@pytest.mark.parametrize("used_again", [1.1, 1.4])
@pytest.mark.parametrize(("tapped", "held"), [(1.7, True), (1.9, False)])
def test_the_second_half_of_a_double_tap_on_an_emptied_place_is_held(used_again, tapped, held):
    clock = SimpleNamespace(now=lambda: clock.time, span=lambda seconds: seconds)
    places = Places(clock, in_chat=False)
    for clock.time, rows in (-9, [[PAY], FOOT]), (0, [FOOT]), (used_again, [[PASS], FOOT]):
        places.writing(rows, expected=False, covers_another=False)
        places.written()
    clock.time = tapped
    assert places.holds_back(PASS.data) is held
