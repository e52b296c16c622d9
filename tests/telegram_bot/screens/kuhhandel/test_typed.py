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


@pytest.mark.parametrize(
    ("moves", "texts", "move"),
    [
        ((), ["경매할게요", "경매요", "경매 ㄱㄱ", "경매합니다!", "let's auction"], "0 auction"),
        (
            ("0 auction",),
            [
                "ㅍㅅ",
                "패스요",
                "패스할게요ㅠㅠ",
                "ㅍㅅㅠㅠ",
                "전 패스~",
                "안 살래요",
                "I'll pass",
                "nah",
            ],
            "1 pass",
        ),
        (
            ("0 auction",),
            [
                "50이요",
                "50요",
                "50원이요",
                "오십",
                "50 갈게요",
                "50 입찰할게요",
                "I bid 50",
                "50 pls",
            ],
            "1 bid 50",
        ),
        (("0 auction",), ["ㅍㅅㅍㅅ", "패스용", "그냥 패스", "I'm out", "ㄴㄴ"], "1 pass"),
        (SALE, ["네, 팔게요", "팝니다", "팔아요ㅋㅋ", "I'll sell"], "0 sell"),
        (SALE, ["제가 살게요", "삽니다", "I’ll keep it"], "0 buy"),
        ((*SALE, "0 sell"), ["ㅇㅇ", "ㅇㅋ", "넵", "낼게요", "yep", "👍🏻"], "1 pay 10 10 10"),
        (CHALLENGED, ["수락할게요", "받을게요"], "1 accept"),
    ],
)
def test_everyday_speech_is_understood(moves, texts, move):
    test_a_move_can_be_typed_as_people_say_it(moves, texts, move)


@pytest.mark.parametrize(
    "text", ["패스?", "패스 안 해요", "50 말고", "50이요?", "ㅋㅋㅋ", "요", "I", "5십"]
)
def test_what_only_looks_like_an_answer_is_none(text):
    test_talk_and_moves_that_do_not_fit_change_nothing(("0 auction",), 1, text, "")


@pytest.mark.parametrize(
    ("others", "text", "move"),
    [
        (("박서준", "Cy"), "서준 60", "0 trade 1 cow 10 50"),
        (("박서준", "Cy"), "서준이한테 60이요", "0 trade 1 cow 10 50"),
        (("박서준", "서준"), "서준 10", "0 trade 2 pig 10"),
        (("박서준", "김서준"), "서준 10", None),
        (("Bo Lee", "Cy"), "bo's cow 10", "0 trade 1 cow 10"),
        (("Bo Lee", "Cy"), "bo cy 10", None),
    ],
)
def test_a_part_of_a_name_will_do_if_it_fits_one_player(others, text, move):
    chat = chat_after(())
    chat.names = "Ann", *others
    chat.type(0, text)
    assert [draft.move for draft in chat.drafts.values()] == [move] * bool(move)


def test_a_refusal_says_how_the_text_was_read_and_quotes_it_as_typed():
    chat = chat_after(("0 auction",))
    assert chat.type(1, "돼지 팔게요").startswith("I read that as [sell · pig].")
    for word in "ㅁㄴㅇㄹ", "HeLLo":
        assert f"“{word}”" in chat.type(1, f"50 {word}")
