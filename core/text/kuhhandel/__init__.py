"""Kuhhandel in words."""

from core.text.kuhhandel.narrator import KuhhandelNarrator
from core.text.kuhhandel.things import EMOJI, animal_name, animals, faces, pile, score_sum

__all__ = ["EMOJI", "NARRATOR", "animal_name", "animals", "faces", "pile", "score_sum"]

NARRATOR = KuhhandelNarrator()
