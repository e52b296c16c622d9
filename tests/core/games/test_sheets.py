"""Score sheets: what they add up, and which rounds they refuse."""

from itertools import permutations, product

import pytest

from core.games import GAMES, SHEETS, Move, Refusal, new_game
from core.games.kuhhandel.animals import sets
from core.players import has_computers
from core.records import Record
from core.text import LANGUAGES, Translator, explain
from core.text.sheet.form import form_of, with_pick
from tests.shared import shared_records

NAMES = ("Ann", "Bo", "Cy", "Di")
SETS = "sets horse cat rooster / cow pig / donkey goat sheep dog goose"


def sheet(*moves, game="tichu_sheet", seats=4, **options):
    played = new_game(game, seats, options)
    for move in moves:
        played.apply(Move.parse(f"* {move}"))
    return played


def why_not(played, move):
    before = played.view(None)
    with pytest.raises(Refusal) as refused:
        played.apply(Move.parse(move))
    assert played.view(None) == before
    assert all(explain(refused.value, Translator(c, NAMES), before.game) for c in LANGUAGES)
    return refused.value.reason.partition("-")[2]


def test_a_sheet_is_no_game_to_play_here():
    assert {game: f"{game}_sheet" for game in GAMES} == SHEETS
    assert not any(map(has_computers, SHEETS.values()))


@pytest.mark.parametrize(
    ("words", "totals"),
    [
        ("cards 65", (65, 35)),
        ("double 1", (0, 200)),
        ("cards -10 made 3 tichu failed 0 grand", (-210, 210)),
        ("double 0 made 2 grand failed 0 tichu failed 1 tichu", (300, -100)),
    ],
)
def test_a_round_adds_up(words, totals):
    assert sheet(f"round {words}").view(None).scores == totals * 2


def test_a_round_is_stored_in_its_standard_spelling():
    move = sheet().apply(Move.parse("*  Round CARDS +05 Made 1 Tichu"))
    assert str(move) == "* round cards 5 made 1 tichu"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("* round cards 130", "cards-range"),
        ("* round cards -30", "cards-range"),
        ("* round cards 62", "cards-fives"),
        ("* round cards 50 made 0 tichu made 2 grand", "two-made"),
        ("* round cards 50 failed 0 tichu made 0 grand", "called-twice"),
        ("* round double 0 made 1 tichu", "made-against-double"),
        ("* round double 1 failed 1 tichu failed 3 grand", "both-failed"),
        ("* round cards 0" + "".join(f" failed {s} tichu" for s in range(4)), "all-failed"),
        ("* round double 2", "unreadable"),
        ("* round cards 50 double 1", "unreadable"),
        ("* round cards 50 made 4 tichu", "unreadable"),
        ("* round", "unreadable"),
        ("0 round cards 50", "move-unknown"),
        ("* correct 2 cards 50", "no-such-round"),
        ("* strike 0", "no-such-round"),
        ("* correct 1 cards 62", "cards-fives"),
    ],
)
def test_what_cannot_happen_is_refused_with_its_reason(move, reason):
    assert why_not(sheet("round cards 65"), move) == reason


def test_exactly_those_calls_are_taken_that_some_order_of_going_out_gives():
    def written(double, outcomes):
        calls = (f" {outcome} {seat} tichu" for seat, outcome in enumerate(outcomes) if outcome)
        return ("round cards 50" if double is None else f"round double {double}") + "".join(calls)

    possible = {
        written(
            first % 2 if first % 2 == second % 2 else None,
            [called and ("made" if seat == first else "failed") for seat, called in enumerate(who)],
        )
        for first, second in permutations(range(4), 2)
        for who in product((False, True), repeat=4)
    }
    taken = set()
    for double, outcomes in product((None, 0, 1), product(("", "made", "failed"), repeat=4)):
        try:
            sheet(move := written(double, outcomes))
        except Refusal:
            continue
        taken.add(move)
    assert taken == possible


def test_the_game_ends_at_the_target_unless_the_sides_are_level():
    level = sheet("round cards 50", "round cards 50", target=100)
    assert not level.over
    level.apply(Move.parse("* round cards 45"))
    assert level.view(None).winners == (1, 3)
    assert why_not(level, "* round cards 50") == "over"


def test_a_correction_changes_later_totals_and_may_take_the_end_back():
    played = sheet("round double 0", "round cards 100", target=300)
    assert played.over
    played.apply(Move.parse("* correct 1 double 1"))
    assert [line.totals for line in played.view(None).lines] == [(0, 200), (100, 200)]
    played.apply(Move.parse("* strike 1"))
    assert [(line.round, line.totals) for line in played.view(None).lines] == [(1, (100, 0))]
    assert (played.over, played.moves) == (False, 4)


def test_no_correction_leaves_a_round_after_the_end():
    played = sheet("round cards 50", "round cards 50", target=300)
    assert why_not(played, "* correct 1 double 0 made 0 tichu") == "ends-sooner"


def test_tallies_count_the_sheet_as_it_stands():
    played = sheet("round double 0 made 0 grand", "correct 1 cards 5 made 0 tichu failed 1 tichu")
    assert played.tallies()[:3] == [
        {"rounds": 1, "tichu-called": 1, "tichu-made": 1},
        {"rounds": 1, "tichu-called": 1},
        {"rounds": 1},
    ]


def test_kuhhandel_multiplies_the_sets():
    view = sheet(SETS, game="kuhhandel_sheet", seats=3).view(None)
    assert (view.scores, view.winners) == ((3300, 2900, 6500), (2,))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (f"{SETS} horse", "twice"),
        (SETS.removesuffix("goose"), "unowned"),
        (f"{SETS} yak", "animal"),
        (f"{SETS} /", "seats"),
    ],
)
def test_every_set_has_exactly_one_owner(move, reason):
    assert why_not(sheet(game="kuhhandel_sheet", seats=3), f"* {move}") == reason


def by_the_form(played, picks):
    """Enters a round with keys that the form is showing."""
    view, draft, tr = played.view(0), (), Translator("en", (*NAMES, "Ed"))
    for pick in picks:
        form = form_of(view, draft, tr)
        assert pick in [key.pick for row in (*form.answers, *form.keys) for key in row]
        draft = with_pick(view, draft, pick)
    form = form_of(view, draft, tr)
    played.apply(form.move or form_of(view, with_pick(view, draft, "repeat"), tr).move)


def picks_for(scored):
    ours, theirs = scored.sums
    if ours.sweep or theirs.sweep:
        yield f"double{int(bool(theirs.sweep))}"
    else:
        yield from ("side1", f"cards{ours.tricks + sum(part.points for part in ours.handed)}")
    for call in (*ours.calls, *theirs.calls):
        outcome, name = "made" if call.made else "failed", "grand" if call.grand else "tichu"
        yield from (f"seat{call.seat}", f"call{call.seat}{outcome}{name}")


def replayed(name):
    for fields in shared_records(name):
        kept = {key: fields[key] for key in ("game", "options", "players", "moves")}
        yield Record(**kept).replay().view(None), fields["expect"]


def verdict(played):
    view = played.view(None)
    return {"ok": True, "over": view.over, "scores": [*view.scores], "winners": [*view.winners]}


def test_peoples_games_of_tichu_reach_their_logged_totals():
    for game, logged in replayed("tichu-people"):
        played = sheet(target=game.target)
        for scored in game.sheet:
            by_the_form(played, picks_for(scored))
        assert verdict(played) == logged


def test_another_engines_games_of_kuhhandel_reach_its_scores():
    for game, logged in replayed("kuhhandel-peer"):
        played = sheet(game="kuhhandel_sheet", seats=len(game.herds))
        by_the_form(played, [p for n, h in enumerate(game.herds) for p in (f"seat{n}", *sets(h))])
        assert verdict(played) == logged
