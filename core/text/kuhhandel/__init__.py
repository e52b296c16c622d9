"""Kuhhandel in words."""

from core.text.kuhhandel.labels import EMOJI, animal_name, animals, faces, pile, score_sum
from core.text.kuhhandel.narrator import KuhhandelNarrator

__all__ = ["EMOJI", "NARRATOR", "animal_name", "animals", "faces", "pile", "score_sum"]

NARRATOR = KuhhandelNarrator()
