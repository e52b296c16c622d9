"""The cards that the app's rules are shown with."""

from core.games.tichu.cards import DOG, DRAGON, MAH_JONG, PHOENIX
from core.games.tichu.notation import read_card

_EXAMPLES = {
    "single": "7g",
    "pair": "7g 7r",
    "triple": "7g 7r 7b",
    "full-house": "7g 7r 7b 2k 2r",
    "pairs": "7g 7r 8k 8b",
    "straight": "7g 8r 9k Tb Jr",
    "four": "7g 7k 7b 7r",
    "flush": "7r 8r 9r Tr Jr",
}
EXAMPLES = {name: tuple(map(read_card, cards.split())) for name, cards in _EXAMPLES.items()}
SPECIALS = MAH_JONG, DOG, PHOENIX, DRAGON
"""In the order of their page of the rules."""
