"""Tichu in the chat."""

from core.games.tichu import TichuView
from telegram_bot.screens.protocol import GameScreens
from telegram_bot.screens.tichu.board import board
from telegram_bot.screens.tichu.hand import hand, peek
from telegram_bot.screens.tichu.scoring import news, standings
from telegram_bot.screens.tichu.taps import tap
from telegram_bot.screens.tichu.typed import typed


class TichuScreens:
    board = staticmethod(board)
    hand = staticmethod(hand)
    peek = staticmethod(peek)
    news = staticmethod(news)
    standings = staticmethod(standings)
    tap = staticmethod(tap)
    typed = staticmethod(typed)


SCREENS: GameScreens[TichuView] = TichuScreens()
