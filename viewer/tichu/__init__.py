"""Tichu in the viewer."""

from viewer import GameLayout
from viewer.tichu.layout import TichuLayout

LAYOUT: GameLayout = TichuLayout()
