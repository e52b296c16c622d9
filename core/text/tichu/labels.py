"""Cards, plays and teams as people read them. Every emoji here is one that old phones have."""

from collections.abc import Iterable

from core.games import Seat
from core.games.tichu.cards import DOG, DRAGON, MAH_JONG, PHOENIX, Card, rank_of, suit_of
from core.games.tichu.combinations import Kind, Play
from core.text.translator import Translator

SUIT_SIGNS = ("💚", "🗡️", "🏯", "⭐")
TEAM_SIGNS = ("🔷", "🔴")
SPECIALS = {
    DOG: ("🐶", "dog"),
    MAH_JONG: ("🐦", "mah-jong"),
    PHOENIX: ("🔥", "phoenix"),
    DRAGON: ("🐉", "dragon"),
}
_LONGEST_SPELT_OUT = 6


def rank_label(rank: float) -> str:
    """
    >>> rank_label(10), rank_label(12), rank_label(14.5)
    ('10', 'Q', 'A½')
    """
    whole = min(int(rank), 14)
    above = {0: "", 0.5: "½"}.get(rank - whole, "+1")
    return ("JQKA"[whole - 11] if whole > 10 else str(whole)) + above


def card_sign(card: Card) -> str:
    """As short as a card can be, in any language."""
    suit = suit_of(card)
    return SPECIALS[card][0] if suit is None else SUIT_SIGNS[suit] + rank_label(rank_of(card))


def card_label(card: Card, tr: Translator) -> str:
    name = tr(f"tichu-{SPECIALS[card][1]}") if card in SPECIALS else ""
    return card_sign(card) + name


def cards_label(cards: Iterable[Card], tr: Translator) -> str:
    return " ".join(card_label(card, tr) for card in cards)


def play_label(play: Play, tr: Translator) -> str:
    """By rank alone, since suits matter only in a straight flush: `7 7`, `3 4 🔥5 6 7`."""
    first = play.cards[0]
    if len(play.cards) == 1 and first in SPECIALS:
        return card_label(first, tr) + (f" {rank_label(play.rank)}" if first == PHOENIX else "")
    ranks = " ".join(
        (card_sign(card) if card in SPECIALS else "") + rank_label(play.counts_as(card))
        for card in play.laid_out
    )
    if not play.bomb:
        return ranks
    return f"💣 {SUIT_SIGNS[first % 4] if len(play.cards) > 4 else ''}{ranks}"


def short_label(play: Play, tr: Translator) -> str:
    """As a button has it. A long run is named by its ends: `2–J 🔥5`, `3 3–6 6`."""
    top, bottom = rank_label(play.rank), _bottom(play)
    if play.cards == (PHOENIX,):
        return card_label(PHOENIX, tr)
    if play.bomb:
        four = len(play.cards) == 4
        return f"💣 {top}×4" if four else f"💣{SUIT_SIGNS[play.cards[0] % 4]}{bottom}–{top}"
    if len(play.cards) <= _LONGEST_SPELT_OUT:
        return play_label(play, tr)
    bottom = card_sign(MAH_JONG) * (MAH_JONG in play.cards) + bottom
    ends = f"{bottom} {bottom}–{top} {top}" if play.kind is Kind.PAIRS else f"{bottom}–{top}"
    return f"{ends} {card_sign(PHOENIX)}{rank_label(play.phoenix)}" if play.phoenix else ends


def _bottom(play: Play) -> str:
    return rank_label(play.counts_as(play.laid_out[0]))


def play_name(play: Play, tr: Translator) -> str:
    """As a sentence names it: "a pair of 9s"."""
    if play.kind in (Kind.SINGLE, Kind.DOG) and play.cards[0] in SPECIALS:
        return tr("tichu-a-special", card=play_label(play, tr))
    return tr(
        f"tichu-a-{play.kind}",
        rank=rank_label(play.rank),
        bottom=_bottom(play),
        size=len(play.cards),
        ranks=" ".join(rank_label(play.counts_as(card)) for card in play.laid_out),
    )


def team_label(team: Iterable[Seat], tr: Translator) -> str:
    return " & ".join(map(tr.name, sorted(team, key=lambda seat: seat != tr.me)))


def signed(points: int) -> str:
    """
    >>> signed(100), signed(-25), signed(0)
    ('+100', '−25', '+0')
    """
    return f"{points:+,}".replace("-", "−")
