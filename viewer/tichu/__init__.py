"""Tichu in the viewer."""

from viewer import GameLayout, GameLog
from viewer.tichu.layout import TichuLayout
from viewer.tichu.log import TichuLog

LAYOUT: GameLayout = TichuLayout()
LOG: GameLog = TichuLog()
