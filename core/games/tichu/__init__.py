"""Tichu, by Urs Hostettler, with its variants Tientsin and Grand Seigneur."""

from core.games.protocol import Rules
from core.games.tichu.game import Tichu
from core.games.tichu.rules import TichuRules
from core.games.tichu.view import TichuView

__all__ = ["RULES", "Tichu", "TichuView"]

RULES: Rules = TichuRules()
