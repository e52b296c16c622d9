"""Tichu in words."""

from core.text import Narrator
from core.text.tichu.labels import (
    SUIT_SIGNS,
    card_label,
    card_sign,
    cards_label,
    play_label,
    play_name,
    rank_label,
    signed,
    team_label,
)
from core.text.tichu.narrator import TichuNarrator

__all__ = [
    "NARRATOR",
    "SUIT_SIGNS",
    "card_label",
    "card_sign",
    "cards_label",
    "play_label",
    "play_name",
    "rank_label",
    "signed",
    "team_label",
]

NARRATOR: Narrator = TichuNarrator()
