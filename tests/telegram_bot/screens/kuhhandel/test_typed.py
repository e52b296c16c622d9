import pytest

from tests.core.games.kuhhandel.playing import kuhhandel
from tests.telegram_bot.screens.kuhhandel.chat import Chat

SALE = ("0 auction", "1 bid 30", "2 pass")
CHALLENGED = ("0 trade 1 cow 10",)


def chat_after(moves):
    game = kuhhandel(herds={0: "cow pig", 1: "cow", 2: "pig"}).after(*moves)
    return Chat(game, names=("Ann", "민수", "🤖Dubu"))


@pytest.mark.parametrize(
    ("moves", "texts", "move"),
    [
        ((), ["auction", "경매", "맨 위 카드 경매하기"], "0 auction"),
        (("0 auction",), ["no", "Pass on the cow", "소 경매 패스"], "1 pass"),
        (("0 auction",), ["bid 30", "소에 30 입찰", "💡 Bid 30"], "1 bid 30"),
        (SALE, ["sell", "SELL!", "팔기", "30에 팔기"], "0 sell"),
        (SALE, ["buy", "Use the buy option", "구매 옵션 쓰기"], "0 buy"),
        ((*SALE, "0 sell"), ["pay", "30", "10×3", "30 내기"], "1 pay 10 10 10"),
        (CHALLENGED, ["accept", "수락", "제안 수락"], "1 accept"),
    ],
)
def test_a_move_can_be_typed_as_people_say_it(moves, texts, move):
    for text in texts:
        chat = chat_after(moves)
        chat.type(int(move[0]), text)
        assert [str(made) for made in chat.made] == [move], text


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("민수 60", "0 trade 1 cow 10 50"),
        ("민수님에게 소 트레이드 걸기: 50 (0 + 50)", "0 trade 1 cow 0 50"),
        ("dubu 10", "0 trade 2 pig 10"),
        ("🐖 no cards", ""),
        ("pigs", ""),
    ],
)
def test_a_name_or_an_animal_starts_a_challenge_that_is_still_to_be_sent(text, move):
    chat = chat_after(())
    chat.type(0, text)
    assert (chat.made, chat.drafts[0].move) == ([], move)


@pytest.mark.parametrize(
    ("moves", "seat", "text", "cause"),
    [
        (SALE, 0, "don't sell", "is not an amount or a move"),
        (SALE, 0, "팔지 말자", "is not an amount or a move"),
        (SALE, 0, "no sell", "more than one move"),
        (SALE, 0, "sell or buy", "“or” is not"),
        (SALE, 0, "sell 100", "the price is the highest bid"),
        (("0 auction",), 1, "bid 30 for the pig", "on the table is the cow"),
        (CHALLENGED, 1, "no", "type “accept”"),
        ((), 0, "민수 pig", "that you both own"),
    ],
)
def test_talk_and_moves_that_do_not_fit_change_nothing(moves, seat, text, cause):
    chat = chat_after(moves)
    assert cause in chat.type(seat, text)
    assert not (chat.made or chat.drafts)


@pytest.mark.parametrize(
    ("moves", "texts", "made"),
    [
        (("0 auction",), ["500", "no"], []),
        (("0 auction",), ["500", "아니요", "아니요"], ["1 pass"]),
        (("0 auction",), ["500", "네"], ["1 bid 500"]),
        (("0 auction",), ["yes"], []),
        (CHALLENGED, ["yes", "counter"], []),
        (CHALLENGED, ["10", "ok"], ["1 counter 10"]),
        (CHALLENGED, ["10", "역제안"], ["1 counter 10"]),
        (CHALLENGED, ["10", "수락"], ["1 accept"]),
        ((*SALE, "0 sell"), ["네"], ["1 pay 10 10 10"]),
        ((*SALE, "0 sell"), ["50", "pay"], ["1 pay 50"]),
    ],
)
def test_yes_and_no_answer_what_the_screen_asks(moves, texts, made):
    chat = chat_after(moves)
    for text in texts:
        chat.type(1, text)
    assert [str(move) for move in chat.made] == made
