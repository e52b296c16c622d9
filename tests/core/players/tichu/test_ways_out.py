"""A seat's own way out, and positions made by program in which it is sure."""

from random import Random

import pytest

from core.games.tichu.notation import write_cards
from core.players.tichu.lines import WaysOut
from tests.core.games.tichu.positions import new
from tests.core.players.tichu.sure_moves import ending
from tests.core.players.tichu.test_levels import HURRIED

pytestmark = pytest.mark.long

DECK = write_cards(new().variant.deck(4))
WINNERS = [
    ["DRG"],
    ["Ag Ak"],
    ["Ag Ak", "Kg Kk Kb"],
    ["Qg Qk Qb Qr"],
    ["Qg Qk Qb Qr", "Ag", "Kg Kk"],
    ["Tg Jk Qb Kr Ag", "DRG"],
    ["Jg Jk Qg Qk", "Ag Ak PHX"],
    ["Kg Kk Kb Kr", "Jg Jk Jb Qg Qk", "Tg Tk Tb"],
]
BEAT_A_SINGLE = {"DRG", "Qg Qk Qb Qr", "Kg Kk Kb Kr"}
LAST = ["2g", "DOG", "3g 3k", "MAH", "2g 3k 4b 5r 6g"]


def sure_thing(seed):
    """Seat 0 holds plays that nothing left can beat, and one more. It or a rival has called.

    The others hold low cards and no bomb. With the Dragon, it may hold another low single too.
    In half of them a rival leads a single, which seat 0 must first beat.
    """
    rng = Random(seed)
    winners = rng.choice(WINNERS)
    own = " ".join([*winners, rng.choice(LAST)]).split()
    follows = rng.random() < 0.5 and not BEAT_A_SINGLE.isdisjoint(winners)
    spare = ["7g"] if "DRG" in own and not follows else []
    # No rank has four cards, and no suit five in a row.
    low = [c for c in DECK if c[0] in "23456789" and c[1] != "gkbr"[int(c[0]) % 4]]
    low = rng.sample([card for card in low if card not in own + spare], 15)
    sizes = [rng.randint(1 + len(spare), 4) for _ in range(3)]
    hands = [own + spare, *(low[4 * n : 4 * n + size] for n, size in enumerate(sizes))]
    hands[3] += low[-1:] * follows
    game = ending(*map(" ".join, hands))
    game.round.calls[rng.choice([0, 1, 3])] = rng.choice([100, 200])
    if follows:
        game.round.tricks.lead(3)
        game.after(f"3 play {low[-1]}")
    return game


def first_out(level, game, rng):
    """The level plays seat 0. The others go out if they can, and mostly beat what they can."""
    while not game.round.tricks.out:
        if 0 in game.asked:
            move = level(game.view(0), rng).move
        elif game.asked:
            moves = game.view(game.turn).choices()
            move = max(moves, key=lambda each: len(each.words) + 1.3 * rng.random())
        else:
            move = game.countdown.move
        game.apply(move)
    return game.round.tricks.out[0]


@pytest.mark.parametrize("seed", range(16))
def test_hard_goes_out_first_whenever_it_surely_can_and_a_call_is_at_stake(seed):
    assert first_out(HURRIED, sure_thing(seed), Random(seed)) == 0


def sure_ways(*hands, wish=0):
    game = ending(*hands)
    game.round.tricks.wish = wish
    ways = WaysOut(game.view(0), 0).sure()
    return {", ".join(" ".join(write_cards(play.cards)) for play in way.plays) for way in ways}


def test_a_weak_play_is_covered_only_while_nobody_can_go_out_on_it():
    assert sure_ways("3g 4g 4k DRG", "5g 5k", "6g 6k", "7g 7k") == {"3g, DRG, 4g 4k"}
    assert sure_ways("3g 4g 4k DRG", "5g 5k", "6g 6k", "7g") == set()


def test_an_ace_is_no_cover_while_another_is_unseen():
    assert sure_ways("3g 4g 4k Ag", "5g 5k", "6g 6k", "7g Kk") == {"3g, Ag, 4g 4k"}
    assert sure_ways("3g 4g 4k Ag", "5g 5k", "6g 6k", "7g Ak") == set()


def test_a_bomb_that_somebody_may_hold_spoils_the_proof():
    assert sure_ways("3g DRG", "5g 5k 6g", "5b 6k", "5r") == {"DRG, 3g"}
    assert sure_ways("3g DRG", "5g 5k 6g 6k", "5b", "5r") == set()


def test_the_dog_comes_last():
    assert sure_ways("DOG DRG", "5g 5k", "6g 6k", "7g 7k") == {"DRG, DOG"}


def test_a_wish_that_would_force_the_last_play_early_spoils_the_proof():
    hands = "3g Ag Ak DRG", "5g", "6g", "7g"
    assert "DRG, Ag Ak, 3g" in sure_ways(*hands)
    assert sure_ways(*hands, wish=3) == set()
