"""Kuhhandel in words."""

from core.text import Narrator
from core.text.kuhhandel.narrator import KuhhandelNarrator

NARRATOR: Narrator = KuhhandelNarrator()
