"""What players type in any game: everyday answers, politeness, and each other's names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager

from core.games import Refusal, Seat
from core.text import Translator, explain

_ANSWERS = {
    "yes": "yes y ye yea yeah yep yup ok okay sure alright go send confirm 👍 👌 ⭕ "
    "네 넵 넹 넴 예 옙 응 웅 그래 좋아 좋습니다 맞아 오케이 오케 오키 콜 고 확인 보내기 "
    "ㅇ ㅇㅋ ㄱ",
    "no": "no n nope nah none no_thanks 👎 ❌ "
    "아니 아니오 아뇨 아냐 아니야 아닙니다 싫어 됐어 노 없음 없어 없습니다 "
    "안 안_사 안_살게 안_살래 ㄴ",
    "pass": "pass p skip im_out 패스 패쓰 통과 스킵 넘길게 넘어 못_내 안_내 안_낼게 안_낼래 ㅍㅅ",
    "back": "back cancel go_back never_mind nevermind 뒤로 취소 ㅊㅅ",
}
_LAUGHTER = re.compile("[ㅎㅠㅜ]+|ㅋ{2,}|(?<!ㅇ)ㅋ|\\^+|[\ufe0f\u2068\u2069\U0001f3fb-\U0001f3ff]")
_COURTESY = re.compile(
    r"^(?:i(?:['’]?ll| will)?|let['’]?s|저는|나는|전|난|그럼|그냥) |\b(?:please|pls|plz)\b"
)
_ENDING = re.compile(
    r"(?:(?:할[게께래]|해주세|해줘|해|갈[게께])요?|이에요|예요|요|하자|함"
    r"|하겠습니다|합니다|입니다|갑니다|(?:(?<=[게께래])|(?<=패스))용"
    r"|(?<=[^\u1100\s])\s*\u1100\u1100)$"  # ㄱㄱ, folded, after anything else
)
_PARTICLES = "(?:['’]s|(?:님|씨|이|아|야)?(?:한테|에게|께|랑|와|과|의|은|는)?)"
_KOREAN_NAME = re.compile("[가-힣]{1,2}([가-힣]{2})")


def folded(text: str) -> str:
    """Without laughter, and the differences of case, width and spacing that keyboards make."""
    return " ".join(unicodedata.normalize("NFKC", _LAUGHTER.sub("", text)).casefold().split())


ANSWERS = {
    folded(word.replace("_", " ")): answer
    for answer, words in _ANSWERS.items()
    for word in words.split()
}
_UNSPACED = {word.replace(" ", ""): answer for word, answer in ANSWERS.items()}


def blunt(text: str, nouns: Iterable[str] = ()) -> str:
    """Folded, and without politeness. The `nouns` keep a last 이 that could be part of 이요.

    >>> blunt("50이요~"), blunt("경매할게요ㅋㅋ"), blunt("I'll pass, please!")
    ('50', '경매', 'pass')
    >>> blunt("고양이요", ["고양이"])
    '고양이'
    """
    text = _COURTESY.sub("", folded(text)).strip(" ,.!~;")
    stem = _ENDING.sub("", text)
    if text == f"{stem}요" and not stem.endswith(tuple(noun for noun in nouns if noun[-1] == "이")):
        stem = stem.removesuffix("이")
    return stem.strip()


def answer_in(text: str) -> str:
    """`yes`, `no`, `pass` or `back`, if that is all that the text says."""
    word = re.sub(r"[\s,'’]", "", blunt(text))
    repeated = re.fullmatch(r"(.{1,4}?)\1+", word)  # ㅍㅅㅍㅅ, "ok ok"
    return _UNSPACED.get(repeated[1] if repeated else word, "")


def split_at_names(
    text: str, names: Mapping[Seat, str], reserved: Container[str] = ()
) -> list[str | Seat]:
    """The folded text in pieces, with a seat in the place of each name and its particles.

    A part of a name will do if it fits one player. A number or a `reserved` word is no name.

    >>> split_at_names("서준이한테 50, lee 10", {1: "박서준", 2: "Ann Lee"})
    ['', 1, ' 50, ', 2, ' 10']
    """
    forms = {
        form: seat
        for form, seat in _forms(names).items()
        if form and not form.isdecimal() and form not in reserved
    }
    if not forms:
        return [folded(text)]
    any_name = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    pieces = re.split(f"[🤖@]?(?<![a-z])({any_name}){_PARTICLES}(?![a-z])", folded(text))
    return [forms[piece] if n % 2 else piece for n, piece in enumerate(pieces)]


def _forms(names: Mapping[Seat, str]) -> dict[str, Seat]:
    whole = {folded(name).removeprefix("🤖"): seat for seat, name in names.items()}
    parts = defaultdict[str, set[Seat]](set)
    for name, seat in whole.items():
        for word in re.findall(r"[^\W\d_]{2,}", name):
            parts[word].add(seat)
            if given := _KOREAN_NAME.fullmatch(word):
                parts[given[1]].add(seat)
    return {part: min(seats) for part, seats in parts.items() if len(seats) == 1} | whole


@contextmanager
def saying_how_read(reading: str, tr: Translator, game: str) -> Iterator[None]:
    """A refusal in here also says how the text was read, in case that is what went wrong."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("typed-read-as", reading=reading, why=explain(refusal, tr, game)) from refusal
