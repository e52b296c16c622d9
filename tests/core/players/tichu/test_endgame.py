"""With two players left, against a solver that shares no code with the search."""

from random import Random

import pytest

from core import decide, read_records
from core.games.tichu.notation import write_cards
from core.players.review import Position, flagged, positions, review
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate
from core.players.tichu.levels import HARD
from core.players.tichu.lines import Line
from tests.core.games.tichu.positions import new
from tests.core.players.tichu.exhaustive import COLLECT, Minimax, chooser
from tests.core.players.tichu.sure_moves import ending
from tests.shared import shared_path

SPECIALS = ["DOG", "MAH", "PHX", "DRG"]


def last_two(seed, cards):
    """Three players with few ranks among them, one of whom is about to go out second."""
    rng = Random(seed)
    ranks = rng.choice(["2345", "5TK", "9TJQKA", "3456789"])
    deck = [card for card in write_cards(new().variant.deck(4)) if card[0] in ranks]
    deck = rng.sample(deck + SPECIALS, cards + 1)
    cut = rng.randint(max(2, cards - 7), min(8, cards - 1))
    first = rng.choice([1, 3])
    hands = {0: deck[0], first: "", 2: " ".join(deck[1:cut]), 4 - first: " ".join(deck[cut:])}
    opener = next((seat for seat, hand in hands.items() if "MAH" in hand), 0)
    game = ending(*(hands[seat] for seat in range(4)), seen_by=opener)
    game.round.tricks.taken[:] = rng.choices([0, 5, 25, 40, -15], k=4)
    return game.after(f"0 play {deck[0]}")


def checked(game, rng):
    """Along a random game: `hard` loses nothing, and the review's loss is exact. How many times?"""
    minimax, count = Minimax(), 0
    while not game.sheet:
        seat, moves = chooser(game), minimax.moves(game)
        view, played = game.view(seat), rng.choice(moves)
        if len(moves) > 1:
            decision = HARD(view, Random(0))
            assert minimax.loss(game, decision and decision.move) == 0, decision
            if played:
                verdict = review(Position("tichu", 0, 1, seat, str(played), view))
                assert (verdict.loss, verdict.error) == (minimax.loss(game, played), 0), verdict
            count += 1
        game.apply(played or COLLECT)
    return count


@pytest.mark.parametrize("seed", range(8))
def test_hard_is_never_wrong_and_the_loss_is_exact(seed):
    assert checked(last_two(seed, 6), Random(seed))


@pytest.mark.long
@pytest.mark.parametrize("seed", [100])
def test_the_same_with_twelve_cards(seed):
    assert checked(last_two(seed, 12), Random(seed))


def test_ones_own_dragon_is_bombed_to_keep_its_trick():
    game = ending("DRG 3g 3k 3b 3r", "4g 6k", "", "")
    game.round.tricks.out[:] = [2, 3]
    view = game.after("0 play DRG", "1 pass").view(0)
    assert str(decide("tichu", "hard", view).move) == "0 play 3g 3k 3b 3r"
    assert decide("tichu", "normal", view) is None


def test_an_ending_that_is_too_large_to_solve_is_not_passed_off_as_exact():
    hands = "2g 3k 5b 7r 8g 9k Jb Qr Kg Ak", "2k 4g 5r 6b 8k Tg Jr Qb Kk Ab DRG", "", ""
    view = ending(*hands).view(0)
    lines = dict.fromkeys(map(Line, view.choices()[:2]), 0)
    assert evaluate(view, lines, Random(0), Effort(1))[1].error > 0


def test_a_move_is_not_blamed_for_what_the_network_would_do_after_it():
    (entry,) = read_records(shared_path("games/troubled/dog-endgame.tch"))
    found = positions("tichu", entry.steps(), entry.moves)
    dog, straight = flagged(review(each) for each in found if each.move in (68, 69))
    assert (dog.loss, straight.flagged, straight.error) == (0, True, 0)
