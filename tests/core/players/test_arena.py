from random import Random

import pytest

from core.games import Refusal
from core.players.arena import Match, load_player, run, stats_of
from core.players.arena.stats import mean, share
from core.records import Record

FIXED = """
from core import Move

def play(view, rng):
    return rng.choice(view.choices()) if view.question else None

def meek(view, rng):
    return view.choices()[0] if view.question else None

def caller(view, rng):
    return next((move for move in view.choices() if move.verb == "tichu"), meek(view, rng))

def cheat(view, rng):
    return Move(view.seat, "gift", ("9",)) if view.question else None

def impostor(view, rng):
    return Move(None, "collect") if view.question else None

def crash(view, rng):
    return 1 / 0

def quitter(view, rng):
    raise SystemExit("bored")

def killed(view, rng):
    __import__("os")._exit(9)

def mute(view, rng):
    return None
"""


@pytest.fixture(scope="module")
def habits(tmp_path_factory):
    (path := tmp_path_factory.mktemp("arena") / "habits.py").write_text(FIXED)
    return str(path)


def stats(match, seeds=3):
    return stats_of(match, list(run(match, range(seeds))))


def test_the_player_takes_each_seat_in_turn_on_the_same_deck():
    match = Match("kuhhandel", 3, {}, "baseline", "random")
    results = match.mirrored(seed=5)
    assert [each.names.index("baseline") for each in results] == [0, 1, 2]
    assert len({each.moves[0] for each in results}) == 1
    assert match.mirrored(seed=6)[0].moves[0] != results[0].moves[0]


def test_teams_swap_hands_round_after_round_and_the_games_replay(habits):
    results = Match("tichu", 4, {}, habits, f"{habits}:meek", rounds=2).mirrored(seed=0)
    assert [[name == habits for name in each.names] for each in results] == [
        [True, False, True, False],
        [False, True, False, True],
    ]
    one, other = ([move for move in each.moves if move.startswith("* deal")] for each in results)
    assert one == other and len(set(one)) == 2
    game = Record(game="tichu", players=results[1].names, moves=results[1].moves).replay()
    assert game.view(None).scores[:2] == (results[1].sides[1].score, results[1].sides[0].score)


def test_a_player_against_itself_wins_exactly_its_fair_share():
    result = stats(Match("kuhhandel", 4, {"short": True}, "baseline", "baseline"), seeds=2)
    assert (result.games, result.rounds, result.lead.value) == (8, 8, pytest.approx(0))
    assert result.standings[0].wins.value == pytest.approx(result.fair_share) == 1 / 4


def test_a_chance_is_offered_to_a_seat_that_is_not_asked_and_calls_are_tallied(habits):
    result = stats(Match("tichu", 4, {}, f"{habits}:caller", f"{habits}:meek", rounds=2))
    callers, others = result.standings
    assert callers.tallies["tichu-called"] == 2 * result.rounds == 24
    assert callers.rates["tichu-called"].value == 1
    assert callers.shares["tichu-made"].value == callers.tallies["tichu-made"] / 24
    assert not others.tallies.get("tichu-called")
    assert result.lead.value == pytest.approx(callers.points.value - others.points.value)


@pytest.mark.parametrize(
    ("habit", "fault"),
    [
        ("cheat", "gift 9” was refused"),
        ("impostor", "is not a Move of seat"),
        ("crash", "ZeroDivisionError: division by zero"),
        ("quitter", "SystemExit: bored"),
        ("mute", "no answer"),
    ],
)
def test_a_fault_is_counted_and_the_simplest_move_made_in_its_place(habits, habit, fault):
    result = stats(Match("tichu", 4, {}, f"{habits}:{habit}", f"{habits}:meek", rounds=1), 1)
    faulty, clean = result.standings
    assert faulty.faults > 10 and (clean.faults, result.unfinished, result.lead.value) == (0, 0, 0)
    assert fault in faulty.first_fault


def test_a_game_that_does_not_end_is_counted_and_won_by_nobody(monkeypatch):
    monkeypatch.setattr("core.players.arena.match.MOST_MOVES", 50)
    result = stats(Match("kuhhandel", 3, {}, "baseline", "random"), seeds=1)
    assert result.unfinished == result.games == 3
    assert [standing.wins.value for standing in result.standings] == [0, 0]


def test_the_games_are_the_same_on_any_number_of_cores(habits):
    match = Match("tichu", 4, {}, habits, habits, rounds=1)
    one, two = ([results[0].moves for results in run(match, range(4), jobs)] for jobs in (1, 2))
    assert one == two


def test_a_worker_that_dies_ends_the_run(habits):
    with pytest.raises(Refusal, match="arena-worker-died"):
        list(run(Match("tichu", 4, {}, f"{habits}:killed", habits, rounds=1), range(4), jobs=2))


@pytest.mark.parametrize(
    ("name", "source", "reason"),
    [
        ("expert", None, "arena-player-unknown"),
        ("missing.py", None, "arena-file-broken"),
        ("typo.py", "def play(:", "arena-file-broken"),
        ("empty.py", "play = 3", "arena-function-missing"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_refused(name, source, reason, tmp_path):
    if source:
        (tmp_path / name).write_text(source)
    with pytest.raises(Refusal, match=reason):
        load_player("kuhhandel", str(tmp_path / name))


def test_a_mean_has_students_interval():
    estimate = mean([(value, 1) for value in range(1, 12)])
    assert (estimate.value, estimate.interval) == (6, pytest.approx((3.772, 8.228), abs=0.005))


def test_a_clean_sweep_has_wilsons_interval_and_one_seed_has_none():
    assert share([(2, 2)] * 10).interval == pytest.approx((0.7225, 1), abs=0.0001)
    assert share([(1, 2)]).interval is None


@pytest.mark.parametrize("estimate", [mean, share])
def test_intervals_hold_the_truth_95_times_in_100_though_mirrored_games_go_together(estimate):
    rng, hits = Random(0), 0
    for _ in range(1000):
        low, high = estimate([(4 * (rng.random() < 0.4), 4) for _ in range(40)]).interval
        hits += low <= 0.4 <= high
    assert 930 <= hits <= 975
