"""What the rules of every game promise, at every size of table."""

import pickle
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from core.games import DEALER, Move, Refusal, complete, rules_of
from core.records import read_entries
from tests.contract.playing import harness_of, setups
from tests.contract.positions import all_of, every_game, every_setup, positions_of, records_of

JUNK = ("", "x", "-10", "15", "99", "9" * 5000, "1e3", "١٠", "²", "/", "=", "<b>", "{ $x }", "\0")


@every_game
def test_the_harness_tries_every_option_and_every_size_of_table(name):
    rules = rules_of(name)
    tried = [(complete(rules.options, setup.options), setup.seats) for setup in setups(name)]
    sizes = {seats for options, _ in tried for seats in rules.seats(options)}
    assert {seats for _, seats in tried} == sizes
    for option in rules.options:
        if not option.numbers:
            assert {options.get(option.name) for options, _ in tried} >= set(option.choices)


@every_setup
def test_nothing_is_lost_or_made_up_by_any_move(setup):
    for record in records_of(setup):
        for number, game in enumerate(record.steps()):
            assert game.moves == number
            harness_of(setup.game).check(game)


@every_setup
def test_a_game_waits_for_someone_or_something_until_it_is_over(setup):
    for record in records_of(setup):
        for game in record.steps():
            assert bool(game.asked or game.countdown or game.deal(Random(0))) != game.over
            assert list(game.asked) == sorted(game.asked)


@every_setup
def test_the_best_scores_win_and_teams_win_together(setup):
    rules = rules_of(setup.game)
    teams = rules.teams(complete(rules.options, setup.options), setup.seats)
    assert sorted(seat for team in teams for seat in team) == list(range(setup.seats))
    for position in positions_of(setup):
        view = position.game().view(None)
        best = tuple(seat for seat in position.seats if view.scores[seat] == max(view.scores))
        assert view.winners == (best if view.over else ())
        assert all(len({view.scores[seat] for seat in team}) == 1 for team in teams)


@every_setup
def test_news_and_settled_moves_only_grow(setup):
    for record in records_of(setup):
        news, settled = (), 0
        for game in record.steps():
            before, news = news, game.view(None).news
            assert news[: len(before)] == before
            assert all(event.move == game.moves for event in news[len(before) :])
            assert settled <= game.settled <= game.moves
            settled = game.settled
        assert settled == len(record.moves)


@every_setup
def test_every_move_that_is_offered_is_accepted(setup):
    for position in positions_of(setup):
        game, rng = position.game(), Random(0)
        offered = [game.deal(rng), game.automatic(), game.countdown and game.countdown.move]
        assert not game.view(None).choices()
        for seat in position.seats:
            choices = game.view(seat).choices()
            assert choices or seat not in game.asked
            assert all(move.seat == seat for move in choices)
            assert not choices or seat in game.asked or game.view(seat).chances
            if seat in position.viewers():
                offered += [*choices[:1], *rng.sample(choices, min(len(choices), 8))]
        for move in filter(None, offered):
            trial = position.game()
            trial.apply(Move.parse(str(move)))
            harness_of(setup.game).check(trial)


def garbled(moves, seats, rng):
    """One of `moves`, perhaps by the wrong seat, with the wrong verb, or with its words spoilt."""
    seat, verb, words = rng.choice(moves)
    other, at = rng.choice(moves), rng.randint(0, len(words))
    return rng.choice(
        [
            Move(seat, verb, words),
            Move(rng.choice([DEALER, *range(seats + 1), 99]), verb, words),
            Move(seat, rng.choice([other.verb, "cheat"]), words),
            Move(seat, verb, other.words),
            Move(seat, verb, words[:at]),
            Move(seat, verb, words + words[-1:]),
            Move(seat, verb, (*words[:at], rng.choice(JUNK), *words[at + 1 :])),
        ]
    )


@every_setup
def test_a_refused_move_has_words_and_changes_nothing(setup):
    rng, reasons = Random(0), set()
    elsewhere = [Move.parse(move) for move in records_of(setup)[0].moves]
    for position in positions_of(setup):
        game = position.game()
        now = [move for seat in game.asked for move in game.view(seat).choices()]
        now += filter(None, [game.deal(rng), game.countdown and game.countdown.move])
        refused = []
        for _ in range(40):
            move = garbled(rng.choice([now or elsewhere, elsewhere]), setup.seats, rng)
            try:
                game.apply(Move.parse(str(move)))
            except Refusal as refusal:
                position.assert_worded(refusal)
                reasons.add(refusal.reason)
                refused.append(move)
            else:
                harness_of(setup.game).check(game)
                game = position.game()
        for move in refused:
            with pytest.raises(Refusal):
                game.apply(Move.parse(str(move)))
        assert all_of(game, setup.seats) == all_of(position.game(), setup.seats)
    assert len(reasons) > 5


@every_setup
def test_a_refused_move_leaves_no_trace_in_the_rest_of_the_game(setup):
    rng = Random(1)
    for record in records_of(setup):
        moves = [Move.parse(move) for move in record.moves[:300]]
        game, clean = (replace(record, moves=()).replay() for _ in range(2))
        for move in moves:
            before = pickle.dumps(game)
            try:
                game.apply(garbled([move], setup.seats, rng))
                game = pickle.loads(before)
            except Refusal:
                pass
            assert game.apply(move) == clean.apply(move) == move
        assert all_of(game, setup.seats) == all_of(clean, setup.seats)


@every_setup
def test_a_record_written_and_read_in_any_letter_case_replays_to_the_same_state(setup):
    for spell in (bytes.lower, bytes.upper):
        last = positions_of(setup)[-1]
        (entry,) = read_entries(spell(json.encode(last.record)).replace(b"TRUE", b"true"))
        assert all_of(entry.record.replay(), setup.seats) == all_of(last.game(), setup.seats)


@every_setup
def test_a_prompt_survives_the_answers_of_other_seats(setup):
    for record in records_of(setup):
        steps = record.steps()
        before = dict(next(steps).asked)
        for move, game in zip(map(Move.parse, record.moves), steps, strict=True):
            for seat, prompt in game.asked.items():
                assert prompt.since <= game.moves
                together = seat != move.seat and {seat, move.seat} <= before.keys()
                if together and before[seat].kind == prompt.kind:
                    assert prompt == before[seat], (game.moves, move)
            before = dict(game.asked)


@every_setup
def test_all_views_agree_on_what_is_public(setup):
    def public(view):
        return view.moves, view.over, view.scores, view.asked, view.chances, view.news

    for position in positions_of(setup):
        game = position.game()
        assert game.view(None).asked == game.asked
        for view in (game.cards_up(), *map(game.view, position.seats)):
            assert public(view) == public(game.view(None))


@every_setup
def test_a_view_is_not_changed_by_later_moves(setup):
    records = records_of(setup)
    for position in positions_of(setup):
        game, made = position.game(), len(position.record.moves)
        views = [game.cards_up(), *map(game.view, position.viewers())]
        written = json.encode(views)
        whole = next(each for each in records if each.moves[:made] == position.record.moves)
        for move in whole.moves[made : made + 30]:
            game.apply(Move.parse(move))
        assert json.encode(views) == written
