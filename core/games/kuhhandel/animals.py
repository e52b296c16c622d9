"""The animal cards, and what they score."""

from collections.abc import Mapping
from enum import StrEnum

SET = 4
"""How many cards there are of each animal."""


class Animal(StrEnum):
    ROOSTER = "rooster"
    GOOSE = "goose"
    CAT = "cat"
    DOG = "dog"
    SHEEP = "sheep"
    GOAT = "goat"
    DONKEY = "donkey"
    PIG = "pig"
    COW = "cow"
    HORSE = "horse"


WORTH = dict(zip(Animal, (10, 40, 90, 160, 250, 350, 500, 650, 800, 1000), strict=True))
"""What the full set of each animal scores."""

DECK = tuple(animal for animal in Animal for _ in range(SET))

Herd = Mapping[Animal, int]
"""How many of each animal a player owns, dearest first. None is listed with 0."""


def dearest_first(herd: Herd) -> dict[Animal, int]:
    return {
        animal: herd[animal] for animal in sorted(herd, key=lambda a: -WORTH[a]) if herd[animal]
    }


def sets(herd: Herd) -> list[Animal]:
    return [animal for animal, count in herd.items() if count == SET]


def score(herd: Herd) -> int:
    """The sum of the finished sets, times their number.

    >>> score({Animal.PIG: 4, Animal.GOAT: 3, Animal.DOG: 4, Animal.ROOSTER: 4})
    2460
    """
    finished = sets(herd)
    return sum(WORTH[animal] for animal in finished) * len(finished)


def cards_at_stake(mine: int, theirs: int) -> int:
    """Pair against pair is traded whole. Any other trade is for one animal."""
    return 2 if mine == theirs == 2 else 1
