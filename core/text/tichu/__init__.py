"""Tichu in words."""

from core.text import Narrator
from core.text.tichu.narrator import TichuNarrator

NARRATOR: Narrator = TichuNarrator()
