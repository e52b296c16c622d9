"""Cards as people type them, and as the bot prints them: `3-7`, `8 🔥8`, `봉황 8`, `💣 7×4`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from core.games import Refusal
from core.games.tichu.cards import ACE, DOG, DRAGON, MAH_JONG, PHOENIX, RANKS, rank_of
from core.games.tichu.combinations import SHAPES
from core.text.tichu.labels import rank_label
from core.text.typed import blunt


class Named(NamedTuple):
    rank: int
    suit: int | None = None


class Typed(NamedTuple):
    cards: tuple[Named, ...]
    phoenix: int = 0
    """The rank that the Phoenix is said to stand for."""
    bomb: bool = False
    wish: int | None = None
    """0 if there is said to be none."""


def _meanings(words: Mapping[int, str]) -> dict[str, int]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


def _any_of(words: Mapping[str, int]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_RANKS = _meanings(
    {rank: rank_label(rank).lower() for rank in RANKS}
    | {
        10: "10 t ten",
        11: "j jack 잭",
        12: "q queen 퀸",
        13: "k king 킹",
        ACE: "a ace 에이스",
        rank_of(MAH_JONG): "1 mahjong mah sparrow 참새 마작 새 🐦",
        rank_of(DOG): "dog 개 멍멍이 🐶",
        rank_of(PHOENIX): "phoenix phx 봉황 봉 🔥",
        rank_of(DRAGON): "dragon drg 용 🐉",
    }
)
_SUITS = _meanings(dict(enumerate(("jade 옥 💚", "sword 검 🗡", "pagoda 탑 🏯", "star 별 ⭐"))))
_SETS = _meanings({2: "pair two 페어", 3: "triple three 트리플", 4: "포카드"})
_NUMBER = "(?:10|[2-9tjqka])"
_CARD = re.compile(rf"(-?)({_any_of(_SUITS)})?({_any_of(_RANKS)})(?:[×x*]([2-4]))?")
_STANDS_FOR = re.compile(rf"(?:🔥|(?:phx|phoenix|봉황)=)({_NUMBER})")
_BOMB = re.compile("💣|bomb|폭탄")
_WISH = re.compile("wish|소원")
_NO_WISH = re.compile(r"no\s*wish|소원\s*없[이음]")
_RESPELT = (
    (re.compile("[\ufe0f⚠✓💡→]"), ""),
    (re.compile("[–—~−]"), "-"),
    (re.compile(r"mah[\s-]*jongg?"), "mahjong"),
    # A label gives a special its sign and its name, and the single Phoenix its height too.
    (re.compile(r"🔥(?=phoenix|봉황)|🐦(?=mahjong|참새|1(?!0))|🐶(?=dog|개)|🐉(?=dragon|용)"), ""),
    (re.compile(rf"(phoenix|봉황|🔥) ?(?:1|{_NUMBER})(?:1⁄2|\.5|(?<=a)\+1)"), r"\1"),
    (
        re.compile(
            rf"\b(?:a )?(pair|triple|two|three)(?: of)? ({_NUMBER}|ace|king|queen|jack|ten)s\b"
        ),
        r"\1 \2",
    ),
    (re.compile(r"\b(?:play|give|the|and|to|for|of|single|straight)\b"), " "),
    (re.compile("선 넘기기|내기|내고|내서|낼[게께래]|냅니다|주기|주고|줄[게께]|드릴게"), " "),
    (
        re.compile("싱글|스트레이트|님|에게|한테|으?로|[은는을를]"),
        " ",
    ),
    (re.compile(r"[\s,.:+/!·]+"), " "),
)


def read(text: str) -> list[Typed]:
    """What the text could say. Unless it is spaced like a label, `🔥8` may be one card or two.

    >>> [len(typed.cards) for typed in read("8 🔥8")], [len(typed.cards) for typed in read("🔥88")]
    ([2], [2, 3])
    """
    words = blunt(text, (*_RANKS, "없이"))
    for pattern, simpler in _RESPELT:
        words = pattern.sub(simpler, words)
    words, bombs = _BOMB.subn("", words)
    words, wish = _wish(words)
    plain = Typed(_cards(words.replace("=", "")), 0, bombs > 0, wish)
    if not (said := _STANDS_FOR.search(words)):
        return [plain]
    rank, others = Named(_RANKS[said[1]]), [*_cards(_STANDS_FOR.sub(" ", words, count=1))]
    if "-" in words and rank in others:
        others.remove(rank)  # `2–J 🔥5`: it is one of the run.
    standing = Typed((*others, Named(rank_of(PHOENIX))), rank.rank, plain.bomb, wish)
    if tuple(sorted(named.rank for named in (*others, rank))) not in SHAPES:
        return [plain]
    return [standing] if said[0] in words.split() else [standing, plain]


def _wish(words: str) -> tuple[str, int | None]:
    if _NO_WISH.search(words):
        return _NO_WISH.sub("", words), 0
    words, *wished = _WISH.split(words, maxsplit=1)
    if not wished:
        return words, None
    ranks = [named.rank for named in _cards(wished[0])]
    if not (len(ranks) == 1 and ranks[0] in RANKS):
        raise Refusal("tichu-chat-wish-unread")
    return words, ranks[0]


def _cards(words: str) -> tuple[Named, ...]:
    size = next((size for word, size in _SETS.items() if word in words), 1)
    words = re.sub(rf"\s|{_any_of(_SETS)}", "", words)
    if _CARD.sub("", words):
        raise Refusal("tichu-chat-unread")
    cards: list[Named] = []
    for dash, suit, rank, times in _CARD.findall(words):
        card = Named(_RANKS[rank], _SUITS.get(suit))
        if dash and cards and card.rank <= ACE:
            # A run goes on as it began: in one suit, or in pairs.
            first, width = cards[-1], 1 + (cards[-2:-1] == cards[-1:])
            step = 1 if first.rank < card.rank else -1
            between = range(first.rank + step, card.rank, step) if first.rank <= ACE else ()
            cards += [Named(rank, first.suit) for rank in between for _ in range(width)]
        cards += [card] * int(times or 1)
    return tuple(cards * size if len(cards) == 1 else cards)
