"""Cards and plays as records write them: `9g`, `Tk`, `MAH`, `PHX=Q`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from core.games.errors import Illegal, Unreadable
from core.games.moves import Move, Seat
from core.games.tichu.cards import DOG, DRAGON, MAH_JONG, PHOENIX, RANKS, SUITED, Card, Cards
from core.games.tichu.combinations import Play, readings

RANK_NAMES = dict(zip(RANKS, "23456789TJQKA", strict=True))
CARD_NAMES = {card: RANK_NAMES[card // 4] + "gkbr"[card % 4] for card in SUITED}
CARD_NAMES |= {MAH_JONG: "MAH", DOG: "DOG", PHOENIX: "PHX", DRAGON: "DRG"}

_RANKS = {name: rank for rank, name in RANK_NAMES.items()}
_CARDS = {name.upper(): card for card, name in CARD_NAMES.items()}


def read_card(word: str) -> Card:
    if (card := _CARDS.get(word.upper())) is None:
        raise Unreadable("tichu-card-unknown", word=word[:20])
    return card


def read_rank(word: str) -> int:
    if (rank := _RANKS.get(word.upper())) is None:
        raise Unreadable("tichu-rank-unknown", word=word[:20])
    return rank


def read_seat(word: str) -> Seat:
    if not (word.isascii() and word.isdigit() and len(word) <= 2):
        raise Unreadable("tichu-seat-unknown", word=word[:20])
    return int(word)


def write_cards(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(map(CARD_NAMES.__getitem__, cards))


class Written(NamedTuple):
    """The words of a `play` move, not yet held to the rules."""

    cards: Cards
    phoenix: int = 0
    wish: int = 0
    partner: Seat | None = None

    def on(self, top: Play | None) -> Play:
        """The combination that it makes. A bare Phoenix takes its highest reading."""
        for play in readings(self.cards, top):
            if self.phoenix in (0, play.phoenix):
                return play
        raise Illegal("tichu-no-combination")


@lru_cache(maxsize=4096)
def read_play(words: tuple[str, ...]) -> Written:
    """Cards, and then perhaps `wish RANK` or, after the Dog, `to SEAT`."""
    phoenix, wish, partner = 0, 0, None
    if len(words) > 2 and words[-2].lower() == "wish":
        words, wish = words[:-2], read_rank(words[-1])
    elif len(words) > 2 and words[-2].lower() == "to":
        words, partner = words[:-2], read_seat(words[-1])
    cards = []
    for word in words:
        if word[:4].upper() == "PHX=":
            word, phoenix = "PHX", read_rank(word[4:])
        cards.append(read_card(word))
    return Written(tuple(sorted(cards)), phoenix, wish, partner)


@lru_cache(maxsize=4096)
def play_move(seat: Seat, play: Play, wish: int = 0, partner: Seat | None = None) -> Move:
    """Name the Dog's `partner` only where there is more than one."""
    words = [
        f"PHX={RANK_NAMES[play.phoenix]}" if card == PHOENIX and play.phoenix else CARD_NAMES[card]
        for card in play.laid_out
    ]
    if wish:
        words += "wish", RANK_NAMES[wish]
    if partner is not None:
        words += "to", str(partner)
    return Move(seat, "play", tuple(words))


def give_move(seat: Seat, cards: Iterable[Card]) -> Move:
    """The cards in the order of the seat's recipients."""
    return Move(seat, "give", write_cards(cards))


def read_deal(words: Sequence[str]) -> list[list[Card]]:
    return [[*map(read_card, hand.split())] for hand in " ".join(words).split("/")]


def deal_move(hands: Iterable[Iterable[Card]]) -> Move:
    text = " / ".join(" ".join(write_cards(hand)) for hand in hands)
    return Move(None, "deal", tuple(text.split()))
