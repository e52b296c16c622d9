"""Hints and reviews."""

import pickle
from random import Random

import pytest

from core import Move, Record, decide
from core.games.tichu.notation import write_cards
from core.players import Hint, hint
from core.players.review import Position, Verdict, flagged, positions, review, reviewable
from core.players.tichu import coach
from core.players.tichu.elimination import Effort
from core.players.tichu.evaluation import evaluate
from core.players.tichu.lines import Line
from core.text import LANGUAGES, Translator
from telegram_bot.screens.hints import hint_lines
from tests.core.games.tichu.positions import new
from tests.core.players.tichu.sure_moves import ending

PASS, ACE = Move.parse("3 pass"), Move.parse("3 play Ag")


def last_chance():
    """Seat 0 has called, and goes out unless seat 3 plays its Ace."""
    game = ending("Kg 6k", "2g 4k 8b 9r", "3b 5r 7g Tk", "Ag 5g 5k Jb Jr", seen_by=3)
    game.round.calls[0] = 100
    return game.after("0 play Kg", "1 pass", "2 pass").view(3)


def decisions(moves):
    record = Record(game="tichu", players=tuple("ABCD"), moves=tuple(moves))
    return positions(record.game, record.steps(), record.moves)


def opening(hands):
    """Seat 0 calls Grand Tichu, and gives its first three cards."""
    draws = "0 grand", "1 draw", "2 draw", "3 draw"
    return f"* deal {' / '.join(map(' '.join, hands))}", *draws, f"0 give {' '.join(hands[0][:3])}"


def dealt(seed):
    """Seat 0's hand is the same for every seed, and poor."""
    deck = write_cards(new().variant.deck(4))
    own = [*deck[2:44:3]]
    rest = Random(seed).sample([card for card in deck if card not in own], 42)
    return [own, rest[:14], rest[14:28], rest[28:]]


@pytest.fixture
def hurried(monkeypatch):
    for effort in "_FINDING", "_COMPARING", "_EXPLAINING", "_HINTING", "FULL_EFFORT":
        monkeypatch.setattr(coach, effort, Effort(1, batch=2, solving=2000))


def test_a_preference_changes_the_order_and_not_the_values():
    plain, biased = (
        evaluate(last_chance(), {Line(PASS): liking, Line(ACE): 0}, Random(0), Effort(1))
        for liking in (0, 1000)
    )
    for estimates in plain, biased[::-1]:
        assert [each.candidate.move for each in estimates] == [ACE, PASS]
    assert [each.value for each in plain] == pytest.approx([each.value for each in biased[::-1]])


def test_a_hint_is_hards_move_with_the_runner_up_and_the_gap():
    move, _, runner_up, gap, _ = hint("tichu", last_chance())
    assert move == decide("tichu", "hard", last_chance()).move
    assert (move, runner_up) == (ACE, PASS)
    assert 150 < gap < 300


def test_a_forced_move_has_no_runner_up():
    assert hint("tichu", ending("Kg", "5k", "Ag", "2k").view(0)).runner_up is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_says_whether_the_runner_up_is_behind_level_or_ahead(language):
    tr = Translator(language)
    behind, level, ahead = (
        hint_lines("tichu", tr, Hint(ACE, None, PASS, gap))[1] for gap in (12, 0, -12)
    )
    assert ["12" in line for line in (behind, level, ahead)] == [True, False, True]
    assert behind != ahead


def test_a_blunder_is_costly_and_the_best_move_costs_nothing():
    passed, played = (
        review(Position("tichu", 9, 1, 3, str(m), last_chance())) for m in (PASS, ACE)
    )
    assert (passed.best, passed.costly) == (str(ACE), True)
    assert (played.best, played.loss, played.costly) == (str(ACE), 0, False)


def test_a_call_is_judged_and_the_cards_that_were_not_seen_change_nothing():
    first, second = (review(decisions(opening(dealt(seed)))[0]) for seed in (1, 2))
    assert first == second
    assert (first.played, first.best, first.costly) == ("0 grand", "0 draw", True)


def test_a_position_survives_the_trip_to_a_worker(hurried):
    position = decisions(opening(dealt(1)))[-1]
    assert review(pickle.loads(pickle.dumps(position))) == review(position)


def test_a_gift_that_was_taken_back_is_not_reviewed():
    hands = dealt(1)
    moves = *opening(hands), "0 retract", f"0 give {' '.join(hands[0][3:6])}"
    assert [each.move for each in decisions(moves)] == [1, 2, 3, 4, 7]


def test_whatever_is_played_in_turn_or_out_of_it_gets_a_verdict_with_a_legal_best(hurried):
    game, rng, moves = new(), Random(3), []
    while len(game.sheet) < 2:
        choices = [move for seat in game.seats for move in game.view(seat).choices()]
        move = game.deal(rng) or rng.choice(choices or [game.countdown.move])
        moves.append(str(game.apply(move)))
    found = decisions(moves)
    assert {each.round for each in found} == {1, 2}
    assert all(len(each.view.choices()) > 1 or not each.view.question for each in found)
    kinds = {(each.view.stage, bool(each.view.question), each.played[2:6]): each for each in found}
    assert len(kinds) > 6
    for position in kinds.values():
        verdict = review(position)
        assert verdict.loss >= 0
        if verdict.best or position.view.question:
            new().after(*moves[: position.move], verdict.best)


@pytest.mark.parametrize(
    ("seats", "variant"), [(4, "classic"), (6, "tientsin"), (7, "seigneur")], ids=str
)
def test_a_hint_has_words_from_the_deal_to_the_last_card(hurried, seats, variant):
    game, rng, views = new(seats, variant=variant), Random(4), {}
    while not game.sheet:
        if game.asked:
            view = game.view(min(game.asked))
            views.setdefault((view.stage, len(view.out), len(view.choices()) > 1), view)
            game.apply(rng.choice(view.choices()))
        else:
            game.apply(game.deal(rng) or game.countdown.move)
    assert any(out == seats - 2 for _, out, _ in views)
    for view in views.values():
        advice = hint("tichu", view)
        assert advice.move.verb in {move.verb for move in view.choices()}
        for language in LANGUAGES:
            tr = Translator(language, "ABCDEFG"[:seats], view.seat)
            assert len(hint_lines("tichu", tr, advice, view)) == 2 + bool(advice.runner_up)


def test_only_each_players_three_costliest_of_a_round_are_flagged_and_none_within_the_noise():
    def verdict(move, loss, error=5, seat=0, round_=1):
        return Verdict(move, round_, seat, "", "", loss, error)

    verdicts = [verdict(move, loss) for move, loss in enumerate((30, 60, 40, 50))]
    verdicts += verdict(4, 90, error=50), verdict(5, 25, seat=1), verdict(6, 25, round_=2)
    verdicts += (verdict(7, 15, seat=2),)
    assert [each.move for each in flagged(verdicts[::-1]) if each.flagged] == [1, 2, 3, 5, 6]


def test_only_tichu_for_four_is_reviewed():
    assert reviewable("tichu", {})
    assert not reviewable("tichu", {"variant": "tientsin"})
    assert not reviewable("kuhhandel", {})
