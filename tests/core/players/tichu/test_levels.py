"""How the levels play."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from core.games.tichu.notation import read_play, write_cards
from core.players import STAND_IN
from core.players.arena import Match, run, stats_of
from core.players.tichu import PLAYERS
from core.players.tichu.elimination import Effort
from core.players.tichu.heuristics import caution
from core.players.tichu.levels import EASY, HARD, NORMAL
from tests.benchmarks.tichu_players import play_game
from tests.core.games.tichu.positions import new, read_cards
from tests.core.players.tichu.sure_moves import ending

HURRIED = replace(HARD, effort=Effort(400))
both = pytest.mark.parametrize("level", [NORMAL, HURRIED], ids=["normal", "hard"])

STRONG = "Ag Ak Ab DRG PHX Kg Kk Kb MAH 2g 3k 4b 5r 6g"
WEAK = "MAH 2g 2k 3b 4r 6g 7k 7b 9r Tg Jk Jb Qr DOG"


def holding(hand, seat=0, drawn=True, seed=0):
    """A game in which the seat holds these cards once the exchange is over."""
    game, own = new(), hand.split()
    rest = [card for card in write_cards(game.variant.deck(4)) if card not in own]
    Random(seed).shuffle(rest)
    hands = [rest[:14], rest[14:28], rest[28:]]
    hands.insert(seat, own)
    if not drawn:
        return game.after(f"* deal {' / '.join(map(' '.join, hands))}")
    # Each seat is dealt the three cards that it then passes on.
    passed = [[hands[(giver + step) % 4][-step] for step in (1, 2, 3)] for giver in range(4)]
    dealt = (" ".join(kept[:-3] + given) for kept, given in zip(hands, passed, strict=True))
    game.after(f"* deal {' / '.join(dealt)}").drawn()
    return game.after(*(f"{giver} give {' '.join(cards)}" for giver, cards in enumerate(passed)))


def choice(level, game, seat=None):
    decision = level(game.view(game.turn if seat is None else seat), Random(0))
    return decision and str(decision.move)


@both
def test_a_strong_hand_calls_tichu_and_then_plays(level):
    game = holding(STRONG)
    assert choice(level, game) == "0 tichu"
    assert choice(level, game.after("0 tichu")).startswith("0 play")


@both
def test_a_weak_hand_does_not_call(level):
    assert choice(level, holding(WEAK, drawn=False), 0) == "0 draw"
    assert choice(level, holding(WEAK)).startswith("0 play")


@both
def test_the_best_first_cards_call_grand_tichu_but_never_against_a_partner(level):
    assert choice(level, holding(STRONG, drawn=False), 0) == "0 grand"
    assert choice(level, holding(STRONG, drawn=False).after("2 grand"), 0) == "0 draw"
    assert choice(level, holding(STRONG).after("2 tichu")).startswith("0 play")


def test_a_stand_in_never_calls():
    assert choice(PLAYERS[STAND_IN], holding(STRONG, drawn=False), 0) == "0 draw"
    assert choice(PLAYERS[STAND_IN], holding(STRONG)).startswith("0 play")


def test_calls_are_bolder_when_behind_and_warier_when_ahead_and_more_so_near_the_end():
    def at(ours, theirs):
        return caution(structs.replace(new().view(0), scores=(ours, theirs) * 2), 0)

    assert at(600, 900) < at(100, 400) < at(500, 500) == 0 < at(400, 100) < at(900, 600)


@both
def test_a_straight_is_kept_whole(level):
    game = ending("4g 9k Kg 9b", "5k 6b 7r 8g 9r Jk Ag", "3b 3r Qg Qk", "2k 2b Tg Tk").after(
        "0 play 4g"
    )
    assert choice(level, game) in ("1 play Jk", "1 play Ag", "1 pass")


@both
def test_a_partner_who_is_winning_the_trick_is_left_to(level):
    game = ending("Kg 3k 3b", "5k 6b 8r 9g", "Ag 2r 4g 7k 9b", "2k 5b 8g Tk")
    assert choice(level, game.after("0 play Kg", "1 pass")) == "2 pass"


@both
def test_a_rival_with_one_card_is_not_led_a_low_single(level):
    assert choice(level, ending("3g 8k 8b", "Tg", "2k 4b 6r 7g", "2b 5g 6k 9r")) == "0 play 8k 8b"


@both
def test_the_dog_is_sent_to_a_partner_who_called(level):
    game = ending("DOG 3g 5k 8b 9r", "4g 6k Qb Kr", "7g", "2b 5g Ak Jr")
    game.round.calls[2] = 100
    assert choice(level, game) == "0 play DOG"


def about_to_be_made():
    """Seat 0 has called, and will go out on taking this trick."""
    game = ending("DRG 3g", "7g 7k 7b 7r 9g 9k", "2k 4b 6r Jg", "2b 5g 6k Tr")
    game.round.calls[0] = 200
    return game.after("0 play DRG")


@both
def test_a_rivals_call_is_bombed_in_turn_or_in_the_window(level):
    game = about_to_be_made()
    assert choice(level, game) == "1 play 7g 7k 7b 7r"
    assert choice(level, game.after("1 pass"), 1) is None
    assert choice(level, game.after("2 pass", "3 pass"), 1) == "1 play 7g 7k 7b 7r"


def test_easy_bombs_nobody_out_of_turn_and_makes_no_wish():
    assert choice(EASY, about_to_be_made().after("1 pass", "2 pass", "3 pass"), 1) is None
    view = holding(WEAK).view(0)
    plays = [read_play(EASY(view, Random(seed)).move.words) for seed in range(20)]
    assert read_cards("MAH") in {play.cards for play in plays}
    assert not any(play.wish for play in plays)


def test_a_forced_move_is_not_searched():
    rng = Random(0)
    game = ending("Kg 3k", "5k 6b", "Ag 2r", "2k 5b").after("0 play Kg")
    assert str(HARD(game.view(1), rng).move) == "1 pass"
    assert str(HARD(ending("Kg", "5k", "Ag", "2k").view(0), rng).move) == "0 play Kg"
    assert rng.getstate() == Random(0).getstate()


@pytest.mark.parametrize(
    ("options", "seats"),
    [({"target": 1}, 4), ({"variant": "tientsin", "target": 1}, 6), ({"variant": "seigneur"}, 7)],
    ids=["classic", "tientsin", "seigneur"],
)
@pytest.mark.long
def test_all_levels_play_a_game_together(options, seats):
    levels = [HURRIED, EASY, NORMAL, PLAYERS[STAND_IN], *[NORMAL] * (seats - 4)]
    assert play_game(levels, options, Random(1)).over


@pytest.mark.parametrize(
    ("options", "seats", "seeds"),
    [({}, 4, 8), ({"variant": "tientsin"}, 6, 8), ({"variant": "seigneur"}, 5, 5)],
    ids=["classic", "tientsin", "seigneur"],
)
@pytest.mark.long
def test_normal_clearly_beats_random_play(options, seats, seeds):
    match = Match("tichu", seats, options, "normal", "random", rounds=1)
    stats = stats_of(match, list(run(match, range(seeds))))
    assert stats.lead.interval[0] > 0
    assert [standing.faults for standing in stats.standings] == [0, 0]
