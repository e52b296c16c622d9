import pytest

from core.games import Refusal
from core.text import explain
from tests.core.games.tichu.positions import new, tichu
from tests.telegram_bot.screens.tichu.chat import Chat

HAND = "MAH 3b 4b 5b 6b 7b 7g 8g 8k Tg Jk Qg Kg Ar PHX"


@pytest.fixture
def chat():
    return Chat(tichu(HAND, "2g 2k", "3g 9g", "4g 9k"))


def send(chat, seat, text):
    (button,) = chat.typed(seat, text)
    return chat.press(seat, button).move


@pytest.mark.parametrize(
    ("texts", "cards"),
    [
        (
            ["8 8", "88", "8,8", " ８８ ", "8, 8!", "8 페어", "a pair of 8s", "8x2", "two 8s"],
            "8g 8k",
        ),
        (["10 j q k a", "tjqka", "10JQKA", "A K Q J 10"], "Tg Jk Qg Kg Ar"),
        (["봉황 8", "8 + Phoenix", "phx8", "8봉", "8 🔥8", "🔥8"], "8g PHX=8"),
        (["7"], "7g"),
        (["🗡️8", "검 8", "sword 8"], "8k"),
        (["ace", "에이스", "Play A", "A 내기"], "Ar"),
        (["🔥Phoenix", "Play 🔥Phoenix", "🔥봉황 1½"], "PHX"),
        (["10-A", "10~a", "A–10", "10-j-q-k-a", "10-A 스트레이트"], "Tg Jk Qg Kg Ar"),
        (["10–A 🔥Q", "10 J 🔥Q K A"], "Tg Jk PHX=Q Kg Ar"),
        (["💣🏯3–7", "bomb 34567", "💣 🏯3 4 5 6 7", "폭탄"], "3b 4b 5b 6b 7b"),
        (["1 no wish", "참새 소원 없이"], "MAH"),
        (["1 wish 8", "참새 소원 8", "Mah Jong, wish for 8"], "MAH wish 8"),
    ],
)
def test_plays_are_read_as_people_type_them(texts, cards):
    for text in texts:
        assert str(send(Chat(tichu(HAND, "2g", "3g", "4g")), 0, text)) == f"0 play {cards}"


@pytest.mark.parametrize("text", ["pass", "Pass.", "패스", "ㅍㅅ"])
def test_a_pass_can_be_typed(chat, text):
    chat.game.after("0 play Ar")
    assert str(send(chat, 1, text)) == "1 pass"


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("34567", ["Play 3 4 5 6 7", "Play 💣🏯3–7"]),
        ("🔥88", ["Play 8 🔥8", "Play 8 8 🔥8"]),
        ("10 j q k 봉황", ["Play 10 J Q K 🔥A", "Play 🔥9 10 J Q K"]),
    ],
)
def test_what_could_mean_two_things_asks_which(chat, text, labels):
    assert [button.label for button in chat.typed(0, text)] == labels


def test_a_rank_typed_after_the_mah_jong_is_its_wish(chat):
    assert send(chat, 0, "참새") is None
    assert str(send(chat, 0, "9")) == "0 play MAH wish 9"


def test_a_bomb_can_be_typed_out_of_turn(chat):
    chat.game.after("0 play 8g", "1 pass", "2 play 9g")
    assert str(send(chat, 0, "bomb")) == "0 play 3b 4b 5b 6b 7b"


def test_a_straight_that_can_only_be_played_as_a_bomb_is_asked_about():
    game = tichu("5g 6k 7k 8g 9k 2g", HAND, "3g", "4g").after("0 play 5g 6k 7k 8g 9k")
    chat = Chat(game)
    assert send(chat, 1, "34567") is None
    assert "These cards are a bomb" in chat.text(1)
    assert str(send(chat, 1, "yes")) == "1 play 3b 4b 5b 6b 7b"


@pytest.mark.parametrize("text", ["no", "no wish", "소원 없음", "아니요"])
def test_no_declines_the_wish(chat, text):
    send(chat, 0, "1")
    assert str(send(chat, 0, text)) == "0 play MAH"


@pytest.mark.parametrize("text", ["pass", "no", "패스", "No: take 6 more"])
def test_no_declines_grand_tichu(text):
    assert str(send(Chat(new().dealt()), 0, text)) == "0 draw"


def test_an_exchange_typed_with_names_follows_the_names():
    chat = Chat(new().dealt().drawn())
    a, b, c, *_ = chat.rows(0)[1]
    send(chat, 0, f"di {a}, Bo {b}, cy {c}")
    assert f"→ Bo: {b}\n→ Cy (partner): {c}\n→ Di: {a}" in chat.text(0)
    assert send(chat, 0, "yes").verb == "give"
    assert send(chat, 0, "undo").verb == "retract"


def test_a_typed_call_or_exchange_is_still_to_be_confirmed():
    chat = Chat(new().dealt().drawn())
    assert send(chat, 0, "티츄") is None
    assert ["Yes, Tichu!"] in chat.rows(0)
    a, b, c, *_ = chat.rows(0)[1]
    assert send(chat, 0, f"{c} {a} {b}") is None
    assert f"→ Bo: {c}\n→ Cy (partner): {a}\n→ Di: {b}" in chat.text(0)


def test_the_dragons_trick_is_given_by_name():
    chat = Chat(tichu("DRG 2g", "3g", "4g", "5g").after("0 play DRG").unanswered())
    chat.names = "Ann", "Bo", "Cy", "🤖Di"
    assert len(chat.typed(0, "o")) == 2
    assert str(send(chat, 0, "di")) == "0 gift 3"


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (0, "good luck", "I could not read that"),
        (0, "q?", "I could not read that"),
        (0, "", "I could not read that"),
        (0, "888", "short of 8"),
        (0, "용", "short of 🐉Dragon"),
        (0, "⭐8", "short of ⭐8"),
        (0, "💣 8 8", "no bomb in your hand"),
        (0, "yes", "No move is waiting"),
        (0, "8 10", "not a combination"),
        (0, "8 wish 9", "Only the Mah Jong"),
        (0, "1 wish", "A wish is one rank"),
        (0, "pass", "leader may not pass"),
        (0, "grand", "before you take"),
        (1, "22", "not your turn"),
        (1, "pass", "not your turn"),
        (1, "bomb", "no bomb"),
    ],
)
def test_bad_input_says_why(chat, seat, text, why):
    with pytest.raises(Refusal) as refusal:
        send(chat, seat, text)
    assert why in explain(refusal.value, chat.ctx(seat).tr, "tichu")


def refusal_of(chat, seat, text):
    with pytest.raises(Refusal) as refusal:
        send(chat, seat, text)
    return explain(refusal.value, chat.ctx(seat).tr, "tichu")


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        (["패스요", "패스할게요ㅠㅠ", "못 내요", "I pass", "skip"], "1 pass"),
        (["8이요", "8 낼게요", "8을 낼게요~", "I'll play the 8", "8 please"], "1 play 8g"),
        (["봉황이요", "🔥7½", "봉 낼게요", "phoenix 7.5"], "1 play PHX"),
        (["에이스요"], "1 play Ar"),
    ],
)
def test_everyday_speech_is_understood(texts, move):
    for text in texts:
        chat = Chat(tichu("7k 2g", HAND, "3g", "4g").after("0 play 7k"))
        assert str(send(chat, 1, text)) == move, text


@pytest.mark.parametrize("text", ["🔥8", "🔥9", "phoenix 8", "봉황=8"])
def test_a_lone_phoenix_with_a_rank_is_told_what_it_is_worth(text):
    chat = Chat(tichu("7k 2g", HAND, "3g", "4g").after("0 play 7k"))
    assert "half a rank above" in refusal_of(chat, 1, text)


def test_a_refusal_says_how_the_text_was_read(chat):
    assert refusal_of(chat, 0, "8t").startswith("I read that as [8 10].")


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (["Di {a}, {b}, {c}"], "bca"),
        (["di {a} {b} {c}"], "bca"),
        (["{a}, {b}, bo {c}"], "cab"),
        (["{a} to di, {b}, {c}"], "bca"),
        (["{a} {b} {c} for Bo"], "cab"),
        (["서준이한테 {a}, {b}, {c} 줄게요"], "bac"),
        (["di {a}", "서준 {b}", "bo {c}"], "cba"),
    ],
)
def test_an_exchange_with_some_names_follows_those(texts, order):
    chat = Chat(new().dealt().drawn(), names=("Ann", "Bo", "박서준", "Di"))
    cards = dict(zip("abc", chat.rows(0)[1], strict=False))
    for text in texts:
        send(chat, 0, text.format(**cards))
    assert "→ Bo: {}\n→ 박서준 (partner): {}\n→ Di: {}".format(*map(cards.get, order)) in chat.text(
        0
    )


@pytest.mark.parametrize("text", ["bo {}, bo {}, {}", "{} bo {} {}", "bo cy {} {} {}"])
def test_an_exchange_whose_names_are_unclear_is_refused(text):
    chat = Chat(new().dealt().drawn())
    assert "who gets which card" in refusal_of(chat, 0, text.format(*chat.rows(0)[1]))
