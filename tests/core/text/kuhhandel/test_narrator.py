import pytest

from core.games import Illegal, Move
from core.games.kuhhandel import events, highlights
from core.text import LANGUAGES, Translator
from core.text.kuhhandel import NARRATOR
from tests.core.games.kuhhandel.playing import computer_game, kuhhandel

NAMES = ("Ann", "Bo", "Cy")


def last_told(game, seat, language="en"):
    return NARRATOR.tell(game.view(seat).events[-1], Translator(language, NAMES, seat))


def test_a_trade_is_told_with_what_the_reader_saw():
    game = kuhhandel(herds={0: "goose", 1: "goose"}).after("0 trade 1 goose 0 10", "1 counter 50")
    assert last_told(game, 0) == "Bo won a goose from Ann, 50 against 10"
    assert last_told(game, 2) == "Bo won a goose from Ann, 1 card against 2 cards"


@pytest.mark.parametrize(("animal", "words"), [("cow", "소를"), ("horse", "말을")])
def test_korean_particles_follow_the_animal(animal, words):
    game = kuhhandel(top=animal).after("0 auction")
    assert last_told(game, None, "ko") == f"Ann님이 {words} 경매에 올렸어요"


def test_a_refusal_names_who_is_awaited():
    with pytest.raises(Illegal) as refusal:
        kuhhandel().after("1 auction")
    assert "Ann is choosing" in NARRATOR.explain(refusal.value, Translator("en", NAMES))


def test_advice_says_the_whole_move():
    advice = NARRATOR.phrase(Move.parse("0 trade 1 goose 0 10 50"), Translator("en", NAMES))
    assert advice == "Challenge Bo for the geese, offering 60 (0 + 10 + 50)"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_event_has_a_sentence(language):
    tr, kinds = Translator(language, NAMES), set()
    for seed, players in enumerate([["random"] * 3, ["random"] * 3, ["normal"] * 3]):
        *_, (game, _) = computer_game(players, seed, short=True, sealed=seed == 1)
        for event in (*game.view(0).events, *game.cards_up().events, *game.highlights(True)):
            assert "{" not in NARRATOR.tell(event, tr)
            kinds.add(type(event))
    modules = (events.__name__, highlights.__name__)
    assert kinds == {kind for kind in events.Event.__subclasses__() if kind.__module__ in modules}
