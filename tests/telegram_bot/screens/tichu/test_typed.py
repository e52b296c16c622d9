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
        (["8 8", "88", "8,8", " ８８ ", "8, 8!"], "8g 8k"),
        (["10 j q k a", "tjqka", "10JQKA", "A K Q J 10"], "Tg Jk Qg Kg Ar"),
        (["봉황 8", "8 + Phoenix", "phx8", "8봉"], "8g PHX=8"),
        (["7"], "7g"),
        (["🏯7", "탑 7", "pagoda 7"], "7b"),
        (["🗡️8"], "8k"),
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
        ("34567", ["Play 3 4 5 6 7", "Play 💣 🏯3 4 5 6 7"]),
        ("10 j q k 봉황", ["Play 10 J Q K 🔥A", "Play 🔥9 10 J Q K"]),
    ],
)
def test_what_could_mean_two_things_asks_which(chat, text, labels):
    assert [button.label for button in chat.typed(0, text)] == labels


def test_a_rank_typed_after_the_mah_jong_is_its_wish(chat):
    assert send(chat, 0, "참새") is None
    assert str(send(chat, 0, "9")) == "0 play MAH wish 9"


def test_a_bomb_can_be_typed_out_of_turn(chat):
    chat.game.after("0 play Ar")
    assert str(send(chat, 0, "34567")) == "0 play 3b 4b 5b 6b 7b"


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
        (0, "", "I could not read that"),
        (0, "888", "short of 8"),
        (0, "용", "short of 🐉Dragon"),
        (0, "⭐8", "short of ⭐8"),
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
