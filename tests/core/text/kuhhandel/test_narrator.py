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
    assert last_told(game, 0) == (
        "Bo offered more, and won a goose from you. Offers swapped: Bo got 10, you got 50"
    )
    assert last_told(game, 2).endswith("Offers swapped: Bo got 2 cards, Ann got 1 card")
    assert last_told(game, 1, "ko").startswith("내가 더 많이 걸어 Ann님의 거위 1마리를 따냈어요")


def test_a_payment_says_that_the_buy_option_was_used():
    game = kuhhandel().after("0 auction", "1 bid 30", "2 pass", "0 buy", "0 pay 50")
    assert last_told(game, 2) == "Ann kept the cow by the buy option, at 30 to Bo (1 card)"
    assert last_told(game, 1).endswith("at 30 to you, and paid 50: no change is given")


def test_only_its_loser_learns_of_a_tie_between_sealed_bids():
    game = kuhhandel(sealed=True).after("0 auction", "2 bid 30", "1 bid 30")
    ties = [[e for e in game.view(s).events if isinstance(e, events.TieLost)] for s in range(3)]
    assert ties[:2] == [[], []]
    told = NARRATOR.tell(ties[2][0], Translator("en", NAMES, 2))
    assert told.startswith("You also bid 30, and the tie went to Bo")


def test_a_move_is_credited_to_whoever_made_it():
    bid = kuhhandel().after("0 auction", "1 bid 30").view(None).events[-1]

    def told(language, names=NAMES, me=None, **seats):
        return NARRATOR.tell(bid, Translator(language, names, me, **seats))

    assert told("en", stand_in_moves={3: 1}) == "Bo’s stand-in 🤖 bid 30"
    assert told("ko", me=1, stand_in_moves={3: 1}) == "내 대타🤖가 30을 불렀어요"
    assert told("en", me=1, former_names=[(1, 3, "Di")]) == "Di bid 30"
    assert told("ko", ("Ann", "🤖두부", "Cy")) == "🤖두부가 30을 불렀어요"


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
