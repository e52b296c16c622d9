"""Kuhhandel in the viewer."""

from viewer import GameLayout, GameLog
from viewer.kuhhandel.layout import KuhhandelLayout
from viewer.kuhhandel.log import KuhhandelLog

LAYOUT: GameLayout = KuhhandelLayout()
LOG: GameLog = KuhhandelLog()
