"""Kuhhandel in the viewer."""

from viewer import GameLayout
from viewer.kuhhandel.layout import KuhhandelLayout

LAYOUT: GameLayout = KuhhandelLayout()
