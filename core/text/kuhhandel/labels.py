"""Animals, money and scores, as they are written."""

from collections import Counter

from core.games.kuhhandel.animals import WORTH, Animal, Herd, score, sets
from core.games.kuhhandel.events import Pile
from core.games.kuhhandel.money import Money
from core.text.translator import Translator

# Older phones have no goose and no donkey, so kin stand in: a zebra is not taken for the horse.
EMOJI = dict(zip(Animal, "🐓🦆🐈🐕🐑🐐🦓🐖🐄🐎", strict=True))


def animal_name(animal: Animal, tr: Translator) -> str:
    return tr(f"kuhhandel-animal-{animal}")


def animals(animal: Animal, count: int, tr: Translator) -> str:
    """What a trade is for: "a cow", "two geese"."""
    one, many = animal_name(animal, tr), tr(f"kuhhandel-animals-{animal}")
    return tr("kuhhandel-stake", count=count, animal=one, animals=many)


def faces(cards: Money) -> str:
    """Money cards, added up.

    >>> faces((0, 0, 10, 10, 10, 10, 50))
    '0×2 + 10×4 + 50'
    """
    return " + ".join(f"{card}×{n}" if n > 1 else str(card) for card, n in Counter(cards).items())


def pile(money: Pile, tr: Translator) -> str:
    """As much as the reader knows: "3 cards", or "60 (10 + 50)"."""
    if not money.cards:
        return tr("kuhhandel-cards", count=money.count)
    total = f"{sum(money.cards):,}"
    return total if money.count == 1 else f"{total} ({faces(money.cards)})"


def score_sum(herd: Herd) -> str:
    """The rulebook's sum.

    >>> score_sum({Animal.PIG: 4, Animal.DOG: 4, Animal.ROOSTER: 4})
    '(650 + 160 + 10) × 3 = 2,460'
    """
    worths = [f"{WORTH[animal]:,}" for animal in sets(herd)]
    if not worths:
        return "0"
    added = worths[0] if len(worths) == 1 else f"({' + '.join(worths)})"
    return f"{added} × {len(worths)} = {score(herd):,}"
