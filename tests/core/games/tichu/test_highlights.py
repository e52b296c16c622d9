from core.games.tichu import highlights
from core.games.tichu.events import Gave
from core.text import LANGUAGES, Translator, narrator_of
from tests.contract.test_words import assert_worded
from tests.core.games.tichu.positions import read_cards, seigneur, tichu

BOMB = "7g 7k 7b 7r"


def kinds(game, secrets=True):
    return [type(moment) for moment in game.highlights(secrets)]


def told(moment):
    """In each language. The contract's games never come to these moments."""
    readers = (Translator(language, ("Ann", "Bo", "Cy", "Di")) for language in LANGUAGES)
    words = [narrator_of("tichu").tell(moment, tr) for tr in readers]
    assert_worded(*words)
    return words


def broken_tichu():
    game = tichu("Ag 2g", BOMB, "3g", "4g 5g").after("0 tichu", "0 play Ag", f"1 play {BOMB}")
    return game.unanswered().after("2 play 3g", "3 play 4g").unanswered()


def test_the_bomb_that_broke_a_tichu_is_the_best_moment_once_the_round_is_scored():
    game = broken_tichu()
    assert not game.highlights(True)
    best = game.after("3 play 5g").highlights(False)[0]
    assert (type(best), best.move, best.seat, best.caller) == (highlights.CallBombed, 3, 1, 0)
    assert all("Ann" in words and "Bo" in words for words in told(best))


def test_a_bomb_that_was_not_played_on_the_caller_broke_nothing():
    game = tichu("DOG 2g", "3g", BOMB, "4g").after("0 tichu", "0 play DOG", f"2 play {BOMB}")
    game.unanswered().after("3 play 4g").unanswered().after("0 play 2g")
    assert highlights.BigPlay in kinds(game)
    assert highlights.CallBombed not in kinds(game)


def test_who_gave_away_a_bomb_is_told_only_where_secrets_come_out():
    game = broken_tichu().after("3 play 5g")
    game.round.history.tell(None, Gave(0, 0, 1, read_cards("7k")), to=(0, 1))
    assert highlights.GaveBomb in kinds(game)
    assert highlights.GaveBomb not in kinds(game, secrets=False)


def test_a_comeback_is_the_winners_deepest_deficit():
    game = tichu("2g 3k", "3g", "4g", "5g", target=300).after("0 play 2g", "1 play 3g", "2 pass")
    game.after("3 play 5g").dealt().after("0 grand").drawn().exchanged()
    game.round.hands[:] = map(read_cards, ("2g", "3g", "4g", "5g"))
    game.round.tricks.lead(0)
    game.after("0 play 2g", "1 pass", "2 play 4g")
    comeback = highlights.Comeback(4, (0, 2), behind=200, round=1)
    assert comeback in game.highlights(False)
    assert all("Cy" in words and "200" in words for words in told(comeback))
    assert {highlights.CallMade, highlights.Swept} < {*kinds(game)}
    assert game.tallies()[0] == {"rounds": 2, "first": 1, "grand-called": 1, "grand-made": 1}


def test_the_last_seat_is_no_wretch_before_there_are_ranks():
    game = seigneur("2g 3k", "3g 4k", "4g 5k", "5g 6k", "Ag").after("0 play 2g", "1 play 3g")
    game.after("2 play 4g", "3 play 5g", "4 play Ag").unanswered()
    game.after("0 play 3k", "1 play 4k", "2 play 5k")
    assert kinds(game) == [highlights.Quickest]
    game.round.number = 2
    assert kinds(game)[0] is highlights.Rose


def test_a_failed_call_is_tallied():
    tallies = broken_tichu().after("3 play 5g").tallies()
    assert tallies[0] == {"rounds": 1, "first": 0, "tichu-called": 1, "tichu-made": 0}
