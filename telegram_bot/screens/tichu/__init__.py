"""Tichu in the chat."""

from telegram_bot.screens.protocol import GameScreens
from telegram_bot.screens.tichu.board import board
from telegram_bot.screens.tichu.hand import hand, peek
from telegram_bot.screens.tichu.history import log
from telegram_bot.screens.tichu.scoring import news, standings
from telegram_bot.screens.tichu.taps import tap
from telegram_bot.screens.tichu.typed import typed

SCREENS = GameScreens(board, hand, peek, news, standings, tap, typed, log)
